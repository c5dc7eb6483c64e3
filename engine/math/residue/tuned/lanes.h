#pragma once

#include <cstddef>
#include <cstdint>

// The few operations that EuclidKernel needs, each for a single value and for a vector of values, called lanes. They
// use the compiler's generic vectors, so the same source compiles to the instructions of the function that inlines it.

namespace movalab::math::lanes {

/// The types for `Width` lanes of 64 bits. A lane is read as a double, as bits, or as four slots of 16 bits.
template <std::size_t Width>
struct Types;

template <>
struct Types<1> {
    using Real = double;
    using Bits = std::uint64_t;
    using Slots = std::uint64_t; ///< Only the lowest slot is used, so carries into the others do no harm.
};

template <>
struct Types<2> {
    using Real [[gnu::vector_size(16)]] = double;
    using Bits [[gnu::vector_size(16)]] = std::uint64_t;
    using Slots [[gnu::vector_size(16)]] = std::uint16_t;
};

template <>
struct Types<4> {
    using Real [[gnu::vector_size(32)]] = double;
    using Bits [[gnu::vector_size(32)]] = std::uint64_t;
    using Slots [[gnu::vector_size(32)]] = std::uint16_t;
};

template <>
struct Types<8> {
    using Real [[gnu::vector_size(64)]] = double;
    using Bits [[gnu::vector_size(64)]] = std::uint64_t;
    using Slots [[gnu::vector_size(64)]] = std::uint16_t;
};

/// The number of lanes, of 8 bytes each.
template <class Value>
inline constexpr std::size_t widthOf = sizeof(Value) / 8;

template <class Real>
using BitsOf = Types<widthOf<Real>>::Bits;

/// Adding this constant to a double below 2^51 rounds it to an integer, which then stands in the low bits of the sum.
/// The trick needs round-to-nearest mode, and -ffast-math would optimise it away.
inline constexpr double roundingShift = 0x1.8p52;

/// Rounds to the nearest integer. Requires a value below 2^51 in size.
template <class Real>
Real rounded(const Real& value)
{
    return value + roundingShift - roundingShift;
}

template <class Value>
auto lane(const Value& value, std::size_t index)
{
    if constexpr (widthOf<Value> == 1) {
        return value;
    } else {
        return value[index];
    }
}

template <class Real>
BitsOf<Real> bitsOf(const Real& value)
{
    return __builtin_bit_cast(BitsOf<Real>, value);
}

/// Whether any bit of any lane is set.
template <class Bits>
bool any(const Bits& bits)
{
    if constexpr (widthOf<Bits> == 1) {
        return bits != 0;
    } else if constexpr (widthOf<Bits> == 2) {
        return (bits[0] | bits[1]) != 0;
    } else if constexpr (widthOf<Bits> == 4) {
        return any(__builtin_shufflevector(bits, bits, 0, 1) | __builtin_shufflevector(bits, bits, 2, 3));
    } else {
        return any(__builtin_shufflevector(bits, bits, 0, 1, 2, 3) | __builtin_shufflevector(bits, bits, 4, 5, 6, 7));
    }
}

/// A mask, whose lanes are all ones where a < b, and 0 elsewhere. Requires finite values, and that a is not −0.
template <class Real>
BitsOf<Real> isLess(const Real& a, const Real& b)
{
    if constexpr (widthOf<Real> == 1) {
        return a < b ? ~std::uint64_t{} : 0;
    } else if constexpr (widthOf<Real> < 8) {
        return __builtin_bit_cast(BitsOf<Real>, a < b);
    } else {
        // GCC 12 compares eight lanes one by one here, so the mask is made from the sign of the difference.
        return -(bitsOf(a - b) >> 63U);
    }
}

/// The value in the lanes where the mask is all ones, and 0 in the others.
template <class Real>
Real masked(const Real& value, const BitsOf<Real>& mask)
{
    return __builtin_bit_cast(Real, bitsOf(value) & mask);
}

template <class Real>
Real larger(const Real& a, const Real& b)
{
    if constexpr (widthOf<Real> < 8) {
        return a < b ? b : a;
    } else {
        return __builtin_bit_cast(Real, bitsOf(a) ^ ((bitsOf(a) ^ bitsOf(b)) & isLess(a, b)));
    }
}

} // namespace movalab::math::lanes
