#pragma once

#include "math/integer/modular.h"
#include "math/integer/montgomery.h"
#include "math/integer/tuned/montgomery_kernel.h"
#include "math/integer/tuned/montgomery_lanes.h"

#include <NTL/ZZ_limbs.h>

#include <cassert>
#include <cstring>

namespace movalab::math {

/// MontgomeryLanes in the vectors of a `Multiplier`. This class converts between NTL's 64-bit limbs and the shorter
/// digits of MontgomeryKernel, which does the arithmetic. `Multiplier::run(work)` must call `work`.
///
/// The radix is above 16n. A product of two numbers below 3n is then below 3n again, so only store() reduces it fully.
template <class Multiplier>
class VectorLanes final : public MontgomeryLanes {
public:
    /// The longest n, in bits.
    static constexpr long mostBits = 4096;

    /// Throws std::domain_error unless n is odd and above 1. Requires that n has at most `mostBits` bits.
    explicit VectorLanes(const ZZ& n)
        : m_n(n),
          m_length(lengthFor(NTL::NumBits(n))),
          m_limbCount(m_length * digitBits / GMP_NUMB_BITS + 2),
          m_limbs(m_limbCount * laneCount),
          m_number(m_limbCount),
          m_kernel(m_length),
          m_product(m_length),
          m_factor(m_length)
    {
        static_assert(lengthFor(mostBits) <= Kernel::mostDigits);
        Multiplier::run([this, inverse = negatedInverseLimb(n) & Kernel::digitMask] {
            m_modulus.negatedInverse.lanes = Vector{} + inverse;
            Multiplier::encode(m_modulus.negatedInverse.lanes);
        });
        m_modulus.n = inEveryLane(n);
        m_modulus.blockInverse = inEveryLane(invMod(NTL::power2_ZZ(blockBits), n));
    }

    [[nodiscard]] std::size_t width() const override { return laneCount; }

    [[nodiscard]] ZZ radixPower(long exponent) const override
    {
        return NTL::power2_ZZ(exponent * static_cast<long>(m_length) * digitBits) % m_n;
    }

    void load(Operands values) override { toDigits(m_product.data(), values); }

    void square() override
    {
        Multiplier::run([this] { m_kernel.square(m_product.data()); });
        reduce();
    }

    void multiplyBy(Operands factors) override
    {
        toDigits(m_factor.data(), factors);
        Multiplier::run([this] { m_kernel.multiply(m_product.data(), m_factor.data()); });
        reduce();
    }

    void store(std::span<ZZ> results) override
    {
        assert(results.size() <= laneCount);
        Multiplier::run([this] { joinDigits(m_limbs.data(), m_product.data(), m_length); });
        const std::size_t count = (m_length * digitBits + GMP_NUMB_BITS - 1) / GMP_NUMB_BITS;
        for (std::size_t lane = 0; lane < results.size(); ++lane) {
            copyLimbs(m_number.data(), 1, m_limbs.data() + lane, laneCount, count);
            NTL::ZZ_limbs_set(results[lane], m_number.data(), static_cast<long>(count));
            if (results[lane] >= m_n) {
                results[lane] %= m_n;
            }
        }
    }

private:
    using Kernel = MontgomeryKernel<Multiplier>;
    using Vector = Kernel::Vector;
    using Digit = Kernel::Digit;

    static constexpr int digitBits = Kernel::digitBits;
    static constexpr long blockBits = Kernel::rows * digitBits;
    static constexpr std::size_t laneCount = sizeof(Vector) / sizeof(mp_limb_t);
    static_assert(GMP_NUMB_BITS == 64 && laneCount <= mostLanes);

    /// The number of digits that makes the radix above 16n, in whole blocks.
    static constexpr std::size_t lengthFor(long bits) { return (bits + 4 + blockBits - 1) / blockBits * Kernel::rows; }

    void reduce()
    {
        Multiplier::run([this] { m_kernel.reduce(m_product.data(), m_modulus); });
    }

    [[nodiscard]] std::vector<Digit> inEveryLane(const ZZ& value)
    {
        std::array<const ZZ*, laneCount> copies{};
        copies.fill(&value);
        std::vector<Digit> digits(m_length);
        toDigits(digits.data(), copies);
        return digits;
    }

    void toDigits(Digit* digits, Operands values)
    {
        assert(values.size() <= laneCount);
        std::ranges::fill(m_limbs, 0);
        for (std::size_t lane = 0; lane < values.size(); ++lane) {
            const ZZ& value = *values[lane];
            assert(value >= 0 && value <= m_n);
            copyLimbs(m_limbs.data() + lane, laneCount, NTL::ZZ_limbs_get(value), 1, value.size());
        }
        std::fill(m_limbs.data() + values.size(), m_limbs.data() + laneCount, 1);
        Multiplier::run([this, digits] { splitLimbs(digits, m_limbs.data(), m_length); });
    }

    [[gnu::always_inline]] static void copyLimbs(mp_limb_t* to, std::size_t toStride, const mp_limb_t* from,
                                                 std::size_t fromStride, std::size_t count)
    {
#pragma GCC unroll 4
        for (std::size_t k = 0; k < count; ++k) {
            to[k * toStride] = from[k * fromStride];
        }
    }

    /// Cuts `length` digits out of each lane's limbs. It reads one limb beyond the one in which the last digit starts.
    [[gnu::always_inline]] static void splitLimbs(Digit* digits, const mp_limb_t* limbs, std::size_t length)
    {
        for (std::size_t k = 0; k < length; ++k) {
            const mp_limb_t* first = limbs + k * digitBits / GMP_NUMB_BITS * laneCount;
            const std::size_t shift = k * digitBits % GMP_NUMB_BITS;
            Vector low;
            Vector high;
            std::memcpy(&low, first, sizeof low);
            std::memcpy(&high, first + laneCount, sizeof high);
            // The upper limb is shifted in two steps, since a shift by 64 is undefined.
            digits[k].lanes = (low >> shift | high << 1U << (GMP_NUMB_BITS - 1 - shift)) & Kernel::digitMask;
            Multiplier::encode(digits[k].lanes);
        }
    }

    /// Packs each lane's digits into limbs, of which the last may be partly filled or empty.
    [[gnu::always_inline]] static void joinDigits(mp_limb_t* limbs, const Digit* digits, std::size_t length)
    {
        Vector limb{};
        std::size_t filled = 0;
        for (std::size_t k = 0; k < length; ++k) {
            Vector digit = digits[k].lanes;
            Multiplier::decode(digit);
            limb |= digit << filled;
            filled += digitBits;
            if (filled >= GMP_NUMB_BITS) {
                std::memcpy(limbs, &limb, sizeof limb);
                limbs += laneCount;
                filled -= GMP_NUMB_BITS;
                limb = digit >> (digitBits - filled);
            }
        }
        std::memcpy(limbs, &limb, sizeof limb);
    }

    Kernel::Modulus m_modulus;
    ZZ m_n;
    std::size_t m_length;            // the digits in a number
    std::size_t m_limbCount;         // the limbs that a conversion may touch in each lane
    std::vector<mp_limb_t> m_limbs;  // limb 0 of every lane, then limb 1 of every lane, and so on
    std::vector<mp_limb_t> m_number; // the limbs of one lane
    Kernel m_kernel;
    std::vector<Digit> m_product;
    std::vector<Digit> m_factor;
};

/// Lanes for n on this multiplier, or null if n is too long or the multiplier gets a trial product wrong. That happens
/// under an emulator that ignores the rounding mode, as Valgrind does.
template <class Multiplier>
[[nodiscard]] std::unique_ptr<MontgomeryLanes> makeVectorLanes(const ZZ& n)
{
    static const bool isExact = [] {
        const ZZ modulus = NTL::power(ZZ(3), 400);
        const ZZ x = NTL::power(ZZ(7), 220);
        VectorLanes<Multiplier> lanes(modulus);
        lanes.load(std::array{&x});
        lanes.square();
        lanes.multiplyBy(std::array{&x});
        std::array<ZZ, 1> cube;
        lanes.store(cube);
        return divides(modulus, cube[0] * lanes.radixPower(2) - x * x * x);
    }();
    if (!isExact || NTL::NumBits(n) > VectorLanes<Multiplier>::mostBits) {
        return nullptr;
    }
    return std::make_unique<VectorLanes<Multiplier>>(n);
}

} // namespace movalab::math
