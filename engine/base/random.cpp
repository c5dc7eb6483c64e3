#include "base/random.h"

#include <openssl/rand.h>

#include <algorithm>
#include <stdexcept>

namespace movalab {
namespace {

class SystemRandom : public RandomSource {
public:
    void fill(std::span<std::uint8_t> bytes) override
    {
        if (RAND_priv_bytes_ex(nullptr, bytes.data(), bytes.size(), 0) != 1) {
            throw std::runtime_error("the system's random generator failed");
        }
    }
};

} // namespace

ZZ RandomSource::below(const ZZ& bound)
{
    if (bound < 1) {
        throw std::domain_error("below: the range is empty");
    }
    const long bits = NTL::NumBits(bound - 1);
    const long length = (bits + 7) / 8;
    Bytes bytes(length);
    ZZ value;
    if (bits == 0) {
        return value;
    }
    do {
        fill(bytes);
        std::ranges::reverse(bytes); // the stream is big-endian, NTL little-endian
        NTL::ZZFromBytes(value, bytes.data(), length);
        NTL::trunc(value, value, bits);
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
        if (m_unread == 0) {
            m_block = m_hash.update(m_key.bytes).update(bigEndian32(m_counter++)).finish();
            m_unread = m_block.bytes.size();
        }
        const std::size_t taken = std::min(m_unread, bytes.size());
        std::ranges::copy(std::span(m_block.bytes).last(m_unread).first(taken), bytes.begin());
        m_unread -= taken;
        bytes = bytes.subspan(taken);
    }
}

} // namespace movalab
