#pragma once

#include "base/bytes.h"
#include "base/integer.h"
#include "base/sha256.h"

#include <string>
#include <string_view>

namespace movalab::inline base {

/// Encodes a sequence of values as bytes, ready for hashing. Each value becomes a field made of a 4-byte length and a
/// body, so no two sequences of fields share an encoding.
class Fields {
public:
    template <class... Items>
    static Fields of(const Items&... items)
    {
        Fields fields;
        fields.m_encoded.reserve(usualLength);
        (fields.add(items), ...);
        return fields;
    }

    void add(std::string_view text);
    /// Adds an integer in its shortest big-endian form; 0 has an empty body. Requires value ≥ 0.
    void add(const ZZ& value);
    void add(long value) { add(ZZ(value)); }
    /// Adds a nested list as one field, whose body is the list's encoding.
    void add(const Fields& list) { addBody(list.m_encoded); }

    template <std::size_t Length, class Role>
    void add(const FixedBytes<Length, Role>& value)
    {
        addBody(value.bytes);
    }

    template <class Item>
    void add(const std::vector<Item>& items)
    {
        Fields list;
        for (const Item& item : items) {
            list.add(item);
        }
        add(list);
    }

    [[nodiscard]] const Bytes& encoded() const { return m_encoded; }

private:
    /// Enough bytes for a tag and a few hashes, so that those need only one allocation.
    static constexpr std::size_t usualLength = 128;

    void addBody(ByteView body);

    Bytes m_encoded;
};

/// The SHA-256 hash of the tag and the encoded items; H(tag, items…) in docs/reference/specification.md. Each use of
/// the hash has its own tag, so a hash made for one purpose cannot serve another.
template <class Result = Digest, class... Items>
[[nodiscard]] Result taggedHash(std::string_view tag, const Items&... items)
{
    return Result{sha256(Fields::of("MOVA1/" + std::string(tag), items...).encoded()).bytes};
}

/// The value as exactly `length` big-endian bytes. Requires 0 ≤ value < 256^length.
[[nodiscard]] Bytes bytesOf(const ZZ& value, long length);
[[nodiscard]] ZZ integerFrom(ByteView bigEndian);

} // namespace movalab::inline base
