#pragma once

#include "base/instructions.h"

#include <bit>
#include <cstdint>

#ifdef __x86_64__
#include <immintrin.h>

// The instructions on which MontgomeryKernel runs. Each run() inlines all of its work, and so compiles it for that
// instruction set. No shared copy is left that could bring those instructions to a processor without them.

namespace movalab::math {

/// Eight lanes, on the integer instructions of AVX-512 IFMA. They read the low 52 bits of each operand. One adds the
/// low 52 bits of the 104-bit product to a 64-bit sum, and the other adds the high 52 bits.
struct IfmaMultiplier {
    using Vector [[gnu::vector_size(64)]] = std::uint64_t;
    static constexpr std::uint64_t lowBias = 0;
    static constexpr std::uint64_t highBias = 0;

    static void encode(Vector& /*digit*/) {}
    static void decode(Vector& /*digit*/) {}

    [[MOVALAB_AVX512_IFMA]] static void multiplyAdd(Vector& low, Vector& high, const Vector& a, const Vector& b)
    {
        low = Vector(_mm512_madd52lo_epu64(__m512i(low), __m512i(a), __m512i(b)));
        high = Vector(_mm512_madd52hi_epu64(__m512i(high), __m512i(a), __m512i(b)));
    }

    template <class Work>
    [[gnu::flatten, MOVALAB_AVX512_IFMA]] static void run(const Work& work)
    {
        work();
    }
};

/// Four lanes, on the floating-point instructions of AVX2 and FMA. A double holds a 52-bit digit exactly, and a fused
/// multiply-add rounds only once, so two of them give both halves of a product. They must round towards zero.
struct FmaMultiplier {
    using Vector [[gnu::vector_size(32)]] = std::uint64_t;
    // The bits of the double 2^52 + x are those of 2^52 plus x, and likewise for 2^104 + x·2^52, if x is a digit.
    static constexpr auto lowBias = std::bit_cast<std::uint64_t>(0x1p52);
    static constexpr auto highBias = std::bit_cast<std::uint64_t>(0x1p104);

    [[MOVALAB_AVX2]] static void encode(Vector& digit) { digit = Vector(__m256d(digit | lowBias) - 0x1p52); }
    [[MOVALAB_AVX2]] static void decode(Vector& digit) { digit = Vector(__m256d(digit) + 0x1p52) - lowBias; }

    [[MOVALAB_AVX2]] static void multiplyAdd(Vector& low, Vector& high, const Vector& a, const Vector& b)
    {
        // Let a·b = h·2^52 + l. Rounding drops l from the first sum, and the second sum is exactly 2^52 + l.
        const __m256d upper = _mm256_fmadd_pd(__m256d(a), __m256d(b), _mm256_set1_pd(0x1p104));
        const __m256d lower = _mm256_fmadd_pd(__m256d(a), __m256d(b), (0x1p104 + 0x1p52) - upper);
        low += Vector(lower);
        high += Vector(upper);
        // This keeps the compiler from regrouping the additions, which would take more registers than there are.
        asm("" : "+x"(low), "+x"(high));
    }

    template <class Work>
    static void run(const Work& work)
    {
        const unsigned int callers = _mm_getcsr();
        _mm_setcsr(_MM_MASK_MASK | _MM_ROUND_TOWARD_ZERO);
        runApart(work);
        _mm_setcsr(callers);
    }

private:
    /// This is never inlined, so the compiler cannot move its arithmetic across the changes of rounding.
    template <class Work>
    [[gnu::flatten, gnu::noinline, MOVALAB_AVX2]] static void runApart(const Work& work)
    {
        work();
    }
};

} // namespace movalab::math

#endif
