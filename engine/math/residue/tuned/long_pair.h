#pragma once

#include "math/residue/tuned/chunk_sums.h"

#include <algorithm>
#include <cassert>
#include <utility>

namespace movalab::math {

/// The two long numbers a and b of the Euclidean algorithm, for each of `Width` lanes. They are kept in doubles, as
/// signed digits in base 2^27 of size at most 0.8·2^27.
template <std::size_t Parts, std::size_t Width>
class LongPair {
public:
    using Real = lanes::Types<Width>::Real;
    using Number = RingElement<Real, Parts>;
    using Pair = RingPair<Real, Parts>;

    /// The number of digits that top() reads.
    static constexpr std::size_t windowDigits = 4;

    /// The number of places that load() needs. Two more than a row hold the carries of load() and of apply().
    static std::size_t placesFor(const SymbolTable& table) { return table.rowLength / Parts + 2; }
    /// No table needs more places than this.
    static constexpr std::size_t mostPlaces = mostSymbolBits / SymbolTable::digitBits + SymbolTable::rowBlock + 3;

    /// Sets b to the modulus, and a to the table's factor times the input, reduced by the modulus. Lanes beyond the
    /// inputs repeat the last one. Requires inputs within the table's range, and places that outlive this object.
    void load(const SymbolTable& table, std::span<const ZZ> inputs, std::span<Pair> places)
    {
        m_digits = places;
        m_length = table.digits;
        sumChunkRows<Parts, Width>(table, inputs, places);
        for (std::size_t place = 0; place < m_length; ++place) {
            for (std::size_t part = 0; part < Parts; ++part) {
                m_digits[place].b[part] = Real{} + table.modulusRow[place * Parts + part];
            }
        }
        // The sum is about 18 bits longer than the modulus. One division here saves most of a batch.
        const auto [a, b] = top();
        Number q = timesConjugate(a, b, 1.0 / normOf(b));
        std::ranges::transform(q, q.begin(), lanes::rounded<Real>);
        Number excess{};
        for (Pair& digits : m_digits.first(m_length)) {
            digits.a = splitDigits(remainderOf(digits.a, digits.b, q), excess);
        }
        appendCarry({excess, {}});
    }

    [[nodiscard]] const Pair& lowestDigits() const { return m_digits[0]; }

    /// Whether top() reads every digit.
    [[nodiscard]] bool isShort() const { return m_length <= windowDigits; }

    /// Approximations of a and b from their top digits. All lanes are scaled alike, and short numbers not at all.
    [[nodiscard]] Pair top() const
    {
        Pair top{};
        for (std::size_t taken = 1; taken <= std::min(windowDigits, m_length); ++taken) {
            for (std::size_t part = 0; part < Parts; ++part) {
                top.a[part] = top.a[part] * base + m_digits[m_length - taken].a[part];
                top.b[part] = top.b[part] * base + m_digits[m_length - taken].b[part];
            }
        }
        return top;
    }

    /// Replaces a by rowA.a·a + rowA.b·b, and b likewise by rowB. For the products to be exact, it requires that the
    /// sizes of each row's parts sum to at most 1.5·2^25.
    void apply(const Pair& rowA, const Pair& rowB)
    {
        assert(isExact(rowA) && isExact(rowB));
        if constexpr (Width == 1) {
            multiplyOneLane(rowA, rowB);
        } else {
            multiplyLanes(rowA, rowB);
        }
    }

private:
    using Bits = lanes::Types<Width>::Bits;

    static constexpr double base = 1L << SymbolTable::digitBits;

    static bool isExact(const Pair& row)
    {
        Real sum{};
        for (std::size_t part = 0; part < Parts; ++part) {
            sum += lanes::larger(row.a[part], -row.a[part]) + lanes::larger(row.b[part], -row.b[part]);
        }
        return !lanes::any(lanes::isLess(Real{} + 0x1.8p25, sum));
    }

    /// Returns the low digit of `value` plus the carry from the place below, and replaces that place's `excess` by its
    /// own. A digit has room for the carry, so carries never propagate further.
    template <class Value>
    static Value splitDigit(const Value& value, Value& excess)
    {
        const Value high = value + lanes::roundingShift * base - lanes::roundingShift * base;
        return value - high + std::exchange(excess, high) * (1 / base);
    }

    static Number splitDigits(Number values, Number& excess)
    {
        for (std::size_t part = 0; part < Parts; ++part) {
            values[part] = splitDigit(values[part], excess[part]);
        }
        return values;
    }

    void multiplyLanes(const Pair& rowA, const Pair& rowB)
    {
        // The sums of a place are split in the next pass of the loop, so that the processor need not wait for them.
        Pair sums{dotProduct(rowA, m_digits[0]), dotProduct(rowB, m_digits[0])};
        Pair excess{};
        const std::span digits = m_digits.first(m_length);
        for (std::size_t place = 1; place < digits.size(); ++place) {
            digits[place - 1] = {splitDigits(sums.a, excess.a), splitDigits(sums.b, excess.b)};
            sums = {dotProduct(rowA, digits[place]), dotProduct(rowB, digits[place])};
        }
        digits.back() = {splitDigits(sums.a, excess.a), splitDigits(sums.b, excess.b)};
        appendCarry(excess);
    }

    /// With one lane, all the digits at one place make one vector.
    void multiplyOneLane(const Pair& rowA, const Pair& rowB)
    {
        using Vector = lanes::Types<2 * Parts>::Real;
        const auto ofA = __builtin_bit_cast(Vector, (Pair{rowA.a, rowB.a}));
        const auto ofB = __builtin_bit_cast(Vector, (Pair{rowA.b, rowB.b}));
        Vector excess{};
        for (Pair& digits : m_digits.first(m_length)) {
            Vector sum = ofA * digits.a[0] + ofB * digits.b[0];
            if constexpr (Parts == 2) {
                const auto timesI = [](const Vector& x) { return Vector{-x[1], x[0], -x[3], x[2]}; };
                sum = sum + timesI(ofA) * digits.a[1] + timesI(ofB) * digits.b[1];
            }
            digits = __builtin_bit_cast(Pair, splitDigit(sum, excess));
        }
        appendCarry(__builtin_bit_cast(Pair, excess));
    }

    /// Makes the excess of the top place a new place, and drops the top places that are 0 in every lane.
    void appendCarry(const Pair& excess)
    {
        for (std::size_t part = 0; part < Parts; ++part) {
            m_digits[m_length].a[part] = excess.a[part] * (1 / base);
            m_digits[m_length].b[part] = excess.b[part] * (1 / base);
        }
        ++m_length;
        while (m_length > 1 && isZero(m_digits[m_length - 1])) {
            --m_length;
        }
    }

    static bool isZero(const Pair& digits)
    {
        Bits bits{};
        for (std::size_t part = 0; part < Parts; ++part) {
            bits |= lanes::bitsOf(digits.a[part]) | lanes::bitsOf(digits.b[part]);
        }
        return !lanes::any(bits << 1U); // The shift drops the sign of −0.
    }

    std::span<Pair> m_digits;
    std::size_t m_length = 0;
};

} // namespace movalab::math
