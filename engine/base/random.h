#pragma once

#include "base/encoding.h"

namespace movalab::inline base {

/// A source of random bytes and numbers. NTL's own generator is never used, because its default seed can be guessed.
class RandomSource {
public:
    virtual ~RandomSource() = default;

    virtual void fill(std::span<std::uint8_t> bytes) = 0;

    /// Draws a uniform integer in [0, bound) by rejection sampling. Requires bound ≥ 1.
    [[nodiscard]] virtual ZZ below(const ZZ& bound);
    /// Draws a uniform unit modulo n, that is, a residue coprime to n. Requires n ≥ 2.
    [[nodiscard]] ZZ unit(const ZZ& n);

    /// Draws a random value of a FixedBytes type.
    template <class Fixed>
    [[nodiscard]] Fixed draw()
    {
        Fixed value;
        fill(value.bytes);
        return value;
    }
};

/// The operating system's generator, through OpenSSL. Any thread may use it. Each thread fetches bytes ahead
/// into a buffer of its own, which the child of a fork() does not keep.
[[nodiscard]] RandomSource& systemRandom();

/// A deterministic random source, which anyone who knows the tag and the items can reproduce. Its output is the blocks
/// SHA-256(H(tag, items…) ‖ counter); Stream(tag, items…) in docs/reference/specification.md.
class HashStream : public RandomSource {
public:
    template <class... Items>
    explicit HashStream(std::string_view tag, const Items&... items) : m_key(taggedHash(tag, items...))
    {
    }

    void fill(std::span<std::uint8_t> bytes) override;

private:
    Digest m_key;

    std::uint32_t m_counter = 0;
    Digest m_block;
    std::size_t m_unread = 0;
};

} // namespace movalab::inline base
