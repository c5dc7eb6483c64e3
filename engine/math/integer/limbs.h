#pragma once

#include "base/integer.h"

#include <NTL/ZZ_limbs.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <stdexcept>
#include <utility>

// Unsigned integers made of a fixed number of 64-bit words, called limbs, with the lowest limb first. Compilers make
// poor use of the carry flag in portable code, so x86-64 has inline assembly, which uses only the base instruction set.
// The sanitizer build runs the portable code.
#if defined(__x86_64__) && !defined(MOVALAB_PORTABLE_LIMBS)
#define MOVALAB_CARRY_FLAG
#endif

namespace movalab::math {

using Limb = std::uint64_t;
__extension__ using DoubleLimb = unsigned __int128;
inline constexpr int limbBits = 64;
static_assert(NTL_BITS_PER_LIMB_T == limbBits);

/// An unsigned integer of N limbs. It is copied one limb at a time, because a vector load of limbs that were just
/// stored one by one would stall the processor.
template <std::size_t N>
struct Limbs : std::array<Limb, N> {
    constexpr Limbs(Limb low = 0) : std::array<Limb, N>{low} {}
    constexpr Limbs(const Limbs& other) : Limbs(other, std::make_index_sequence<N>()) {}

    constexpr Limbs& operator=(const Limbs& other) // NOLINT(bugprone-unhandled-self-assignment): harmless here
    {
#pragma GCC unroll 32
        for (std::size_t i = 0; i < N; ++i) {
            (*this)[i] = other[i];
        }
        return *this;
    }

private:
    template <std::size_t... Index>
    constexpr Limbs(const Limbs& other, std::index_sequence<Index...> /*all*/) : std::array<Limb, N>{other[Index]...}
    {
    }
};

/// Converts an integer to N limbs. Throws std::domain_error if it is negative or does not fit.
template <std::size_t N>
[[nodiscard]] Limbs<N> limbsOf(const ZZ& value)
{
    if (value < 0 || std::cmp_greater(value.size(), N)) {
        throw std::domain_error("the number does not fit its limbs");
    }
    Limbs<N> limbs{};
    std::copy_n(NTL::ZZ_limbs_get(value), value.size(), limbs.begin());
    return limbs;
}

template <std::size_t N>
[[nodiscard]] ZZ integerOfLimbs(const Limbs<N>& limbs)
{
    std::array<NTL::ZZ_limb_t, N> words{};
    std::ranges::copy(limbs, words.begin());
    ZZ value;
    NTL::ZZ_limbs_set(value, words.data(), N);
    return value;
}

/// Extracts `count` bits of |value|, from bit `position` upwards. Requires count ≤ 31.
[[nodiscard]] inline long bitsAt(const ZZ& value, long position, long count)
{
    const long size = value.size();
    const auto word = [&](long index) { return DoubleLimb{index < size ? NTL::ZZ_limbs_get(value)[index] : 0}; };
    const DoubleLimb window = word(position / limbBits) | word(position / limbBits + 1) << limbBits;
    return static_cast<long>((window >> position % limbBits) & ((Limb{1} << count) - 1));
}

#ifdef MOVALAB_CARRY_FLAG
// These macros add or subtract three or four limbs, starting at index `at`, as one part of a longer carry chain. The
// carry enters and leaves as a mask of all zeros or all ones.
#define MOVALAB_LINK(step)                                                                                             \
    "negq %[carry]\n\t" step " %[b0], %[a0]\n\t" step " %[b1], %[a1]\n\t" step " %[b2], %[a2]\n\t"
#define MOVALAB_LINK_OUT [carry] "+&r"(carry), [a0] "+&r"(a[at]), [a1] "+&r"(a[at + 1]), [a2] "+&r"(a[at + 2])
#define MOVALAB_LINK_IN [b0] "rm"(b[at]), [b1] "rm"(b[at + 1]), [b2] "rm"(b[at + 2])
#define MOVALAB_CARRY_LINK(step)                                                                                       \
    if constexpr (N % 3 == 0) {                                                                                        \
        asm(MOVALAB_LINK(step) "sbbq %[carry], %[carry]" : MOVALAB_LINK_OUT : MOVALAB_LINK_IN : "cc");                 \
    } else {                                                                                                           \
        asm(MOVALAB_LINK(step) step " %[b3], %[a3]\n\tsbbq %[carry], %[carry]"                                         \
            : MOVALAB_LINK_OUT, [a3] "+&r"(a[at + 3])                                                                  \
            : MOVALAB_LINK_IN, [b3] "rm"(b[at + 3])                                                                    \
            : "cc");                                                                                                   \
    }
#endif

enum class Sign { Plus, Minus };

/// Computes a += b or a −= b. Returns all ones if a carry or borrow leaves the top limb, and 0 otherwise.
template <Sign Which, std::size_t N>
[[gnu::always_inline]] constexpr Limb accumulate(Limbs<N>& a, const Limbs<N>& b)
{
    static_assert(N % 3 == 0 || N % 4 == 0);
    Limb carry = 0;
#ifdef MOVALAB_CARRY_FLAG
    if (!std::is_constant_evaluated()) {
#pragma GCC unroll 8
        for (std::size_t at = 0; at < N; at += N % 3 == 0 ? 3 : 4) {
            // NOLINTNEXTLINE(bugprone-branch-clone): The check does not see that the assembly differs.
            if constexpr (Which == Sign::Plus) {
                MOVALAB_CARRY_LINK("adcq")
            } else {
                MOVALAB_CARRY_LINK("sbbq")
            }
        }
        return carry;
    }
#endif
    for (std::size_t i = 0; i < N; ++i) {
        const DoubleLimb step = DoubleLimb{b[i]} + carry;
        const DoubleLimb total = Which == Sign::Plus ? a[i] + step : a[i] - step;
        a[i] = static_cast<Limb>(total);
        carry = static_cast<Limb>(total >> limbBits) & 1U;
    }
    return 0 - carry;
}

/// Accumulates one column of a long multiplication, including the carries from the earlier columns.
class Column {
public:
    [[gnu::always_inline]] void addProduct(Limb a, Limb b)
    {
#ifdef MOVALAB_CARRY_FLAG
        asm("mulq %[b]\n\taddq %%rax, %[low]\n\tadcq %%rdx, %[middle]\n\tadcq $0, %[high]"
            : [low] "+r"(m_low), [middle] "+r"(m_middle), [high] "+r"(m_high), "+a"(a)
            : [b] "rm"(b)
            : "rdx", "cc");
#else
        add(DoubleLimb{a} * b);
#endif
    }

    [[gnu::always_inline]] void add(DoubleLimb value)
    {
        const DoubleLimb sum = (DoubleLimb{m_middle} << limbBits | m_low) + value;
        m_high += sum < value ? 1 : 0;
        m_low = static_cast<Limb>(sum);
        m_middle = static_cast<Limb>(sum >> limbBits);
    }

    [[nodiscard]] Limb digit() const { return m_low; }
    /// Moves on to the next column, and returns this one's digit.
    [[gnu::always_inline]] Limb next()
    {
        return std::exchange(m_low, std::exchange(m_middle, std::exchange(m_high, 0)));
    }

private:
    Limb m_low = 0;
    Limb m_middle = 0;
    Limb m_high = 0;
};

} // namespace movalab::math
