#include "base/random.h"

#include "base/random_buffer.h"
#include "base/tuned/counter_hashes.h"

#include <NTL/ZZ_limbs.h>
#include <openssl/rand.h>

#include <algorithm>
#include <bit>
#include <stdexcept>

#ifndef _WIN32
#include <pthread.h>
#endif

namespace movalab::inline base {
namespace {

NTL::ZZ_limb_t fromBigEndian(NTL::ZZ_limb_t limb)
{
    static_assert(sizeof limb == 8);
    return std::endian::native == std::endian::big ? limb : __builtin_bswap64(limb);
}

class SystemRandom : public RandomSource {
public:
    SystemRandom()
    {
#ifndef _WIN32
        // A child process would otherwise draw the same bytes as its parent. Only the thread that forks lives on in the
        // child, so only its buffer matters.
        if (pthread_atfork(nullptr, nullptr, [] { RandomBuffer::ofThisThread().discard(); }) != 0) {
            throw std::runtime_error("the system's random generator could not be set up");
        }
#endif
    }

    void fill(std::span<std::uint8_t> bytes) override { RandomBuffer::ofThisThread().take(bytes, generate); }

private:
    static void generate(std::span<std::uint8_t> bytes)
    {
        if (RAND_priv_bytes_ex(nullptr, bytes.data(), bytes.size(), 0) != 1) {
            throw std::runtime_error("the system's random generator failed");
        }
    }
};

/// The length in bits of bound − 1. Requires bound ≥ 1.
long bitsBelow(const ZZ& bound)
{
    const long bits = NTL::NumBits(bound);
    const bool isPowerOfTwo = NTL::NumTwos(bound) == bits - 1;
    return isPowerOfTwo ? bits - 1 : bits;
}

} // namespace

ZZ RandomSource::below(const ZZ& bound)
{
    if (bound < 1) {
        throw std::domain_error("below: the range is empty");
    }
    const long bits = bitsBelow(bound);
    ZZ value;
    if (bits == 0) {
        return value;
    }
    // The random bytes fill the end of a buffer of whole limbs, which is then read as one big-endian number.
    // That buffer is on the stack unless the bound is unusually long.
    const std::size_t limbCount = (bits + GMP_NUMB_BITS - 1) / GMP_NUMB_BITS;
    std::array<NTL::ZZ_limb_t, 64> onStack;
    std::vector<NTL::ZZ_limb_t> onHeap(limbCount > onStack.size() ? limbCount : 0);
    const std::span limbs(onHeap.empty() ? onStack.data() : onHeap.data(), limbCount);
    limbs.front() = 0; // the only limb that the bytes may not fill
    const std::span bytes(reinterpret_cast<std::uint8_t*>(limbs.data()), limbs.size() * sizeof(NTL::ZZ_limb_t));
    do {
        fill(bytes.last((bits + 7) / 8));
        std::ranges::reverse(limbs);
        std::ranges::transform(limbs, limbs.begin(), fromBigEndian);
        limbs.back() &= GMP_NUMB_MAX >> (std::ssize(limbs) * GMP_NUMB_BITS - bits);
        NTL::ZZ_limbs_set(value, limbs.data(), static_cast<long>(limbs.size()));
    } while (value >= bound);
    return value;
}

ZZ RandomSource::unit(const ZZ& n)
{
    for (;;) {
        ZZ value = below(n);
        if (NTL::GCD(value, n) == 1) {
            return value;
        }
    }
}

RandomSource& systemRandom()
{
    static SystemRandom source;
    return source;
}

void HashStream::fill(std::span<std::uint8_t> bytes)
{
    while (!bytes.empty()) {
        if (const std::size_t blocks = bytes.size() / m_block.bytes.size(); m_unread == 0 && blocks > 0) {
            sha256OfCounters(m_key, m_counter, bytes.first(blocks * m_block.bytes.size()));
            m_counter += static_cast<std::uint32_t>(blocks);
            bytes = bytes.subspan(blocks * m_block.bytes.size());
            continue;
        }
        if (m_unread == 0) {
            m_block = sha256OfCounter(m_key, m_counter++);
            m_unread = m_block.bytes.size();
        }
        const std::size_t taken = std::min(m_unread, bytes.size());
        std::ranges::copy(std::span(m_block.bytes).last(m_unread).first(taken), bytes.begin());
        m_unread -= taken;
        bytes = bytes.subspan(taken);
    }
}

} // namespace movalab::inline base
