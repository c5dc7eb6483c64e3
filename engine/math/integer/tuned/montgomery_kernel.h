#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <vector>

namespace movalab::math {

/// The long multiplication and Montgomery reduction of several numbers at once, one in each lane of a vector.
/// docs/theory/fast-products.md explains the method and its bounds.
///
/// A number is an array of 52-bit digits, lowest first, and one vector holds the same digit of all the numbers. A lane
/// has 64 bits, so a column of the long multiplication can be summed without carrying.
///
/// `Multiplier` supplies what depends on the processor:
///
///     Vector                        a vector of 64-bit unsigned integers
///     encode(digit), decode(digit)  convert a digit to the form that multiplyAdd() takes, and back
///     multiplyAdd(low, high, a, b)  adds the low digit of a·b to `low`, and its high digit to `high`
///     lowBias, highBias             multiples of 2^52 that multiplyAdd() adds as well, modulo 2^64
///
/// All the numbers that the kernel takes and gives have encoded digits. Vectors are passed only by reference, since the
/// convention for passing them by value depends on the instruction set.
template <class Multiplier>
class MontgomeryKernel {
public:
    using Vector = Multiplier::Vector;
    /// A vector in memory. The compiler does not align a bare vector that is wider than the base instruction set's.
    struct alignas(sizeof(Vector)) Digit {
        Vector lanes;
    };

    static constexpr int digitBits = 52;
    static constexpr std::uint64_t digitMask = (std::uint64_t{1} << digitBits) - 1;
    /// The digits in a block. One pass multiplies a whole number by a block, which is that many rows of the long
    /// multiplication.
    static constexpr std::size_t rows = 5;
    /// A column gets at most 4·length digits and a carry, and has room for 4096 digits.
    static constexpr std::size_t mostDigits = 1000;

    /// What the reduction needs to know about the modulus, the same in every lane.
    struct Modulus {
        std::vector<Digit> n;
        std::vector<Digit> blockInverse; ///< 1/2^(digitBits·rows) mod n
        Digit negatedInverse{};          ///< −1/n mod 2^digitBits
    };

    /// Every number will have `length` digits, and the radix is R = 2^(digitBits·length).
    /// Requires a length that is a positive multiple of `rows`, and at most `mostDigits`.
    explicit MontgomeryKernel(std::size_t length) : m_length(length), m_columns(2 * length), m_biases(2 * length)
    {
        // The rows from `first` up to the last add this many low digits to a column, and as many high ones to the next.
        const auto productsIn = [length](std::size_t column, std::size_t first) {
            const std::size_t begin = std::max(first + length, column + 1) - length;
            return std::max(std::min(length, column + 1), begin) - begin;
        };
        for (std::size_t column = 0; column + 1 < 2 * length; ++column) {
            // The multiplication, the folding of blocks and the last block each add such rows.
            const std::uint64_t count =
                productsIn(column, 0) + productsIn(column, rows) + productsIn(column, length - rows);
            m_biases[column] += count * Multiplier::lowBias;
            m_biases[column + 1] += count * Multiplier::highBias;
        }
    }

    /// Sets the columns to a·b.
    [[gnu::always_inline]] void multiply(const Digit* a, const Digit* b)
    {
        const std::size_t length = m_length;
        Digit* columns = clearedColumns();
        for (std::size_t i = 0; i < length; i += rows) {
            Block factors;
            Block window;
            read(factors, a + i);
            read(window, columns + i);
            addRows(columns + i, window, factors, b, length);
        }
    }

    /// Sets the columns to a². Each product of two different digits is computed once, and doubled at the end.
    [[gnu::always_inline]] void square(const Digit* a)
    {
        const std::size_t length = m_length;
        Digit* columns = clearedColumns();
        for (std::size_t i = 0; i < length; i += rows) {
            Block factors;
            DoubleBlock sums;
            read(factors, a + i);
            read(sums, columns + 2 * i);
#pragma GCC unroll 8
            for (std::size_t j = 1; j < rows; ++j) {
#pragma GCC unroll 8
                for (std::size_t k = 0; k < j; ++k) {
                    Multiplier::multiplyAdd(sums[j + k], sums[j + k + 1], factors[k], factors[j]);
                }
            }
            Block window;
#pragma GCC unroll 8
            for (std::size_t k = 0; k < rows; ++k) {
                columns[2 * i + k].lanes = sums[k];
                window[k] = sums[rows + k];
            }
            addRows(columns + 2 * i + rows, window, factors, a + i + rows, length - i - rows);
        }
        for (std::size_t i = 0; i < length; ++i) {
            Vector low = columns[2 * i].lanes << 1U;
            Vector high = columns[2 * i + 1].lanes << 1U;
            Multiplier::multiplyAdd(low, high, a[i].lanes, a[i].lanes);
            columns[2 * i].lanes = low;
            columns[2 * i + 1].lanes = high;
        }
    }

    /// Sets `result` to a number that is congruent to t/R modulo n and below t/R + 2n, where t is the product that
    /// multiply() or square() has just left in the columns. Requires that this bound is at most R.
    [[gnu::always_inline]] void reduce(Digit* result, const Modulus& modulus)
    {
        const std::size_t length = m_length;
        Digit* columns = m_columns.data();
        const std::uint64_t* biases = m_biases.data();
        Vector carry{};
        // A low block is folded away: it moves up by one block, and is multiplied by the inverse of that move.
        for (std::size_t i = 0; i + rows < length; i += rows) {
            Block block;
#pragma GCC unroll 8
            for (std::size_t k = 0; k < rows; ++k) {
                takeDigit(block[k], columns[i + k].lanes, biases[i + k], carry);
            }
            Block window;
            read(window, columns + i + rows);
            addRows(columns + i + rows, window, block, modulus.blockInverse.data(), length);
        }
        clearLastBlock(columns + length - rows, biases + length - rows, modulus, carry);
        for (std::size_t k = 0; k < length; ++k) {
            takeDigit(result[k].lanes, columns[length + k].lanes, biases[length + k], carry);
        }
    }

private:
    // The loops over these arrays are unrolled, so that the arrays can stay in registers.
    using Block = std::array<Vector, rows>;
    using DoubleBlock = std::array<Vector, 2 * rows>;

    [[gnu::always_inline]] Digit* clearedColumns()
    {
        std::memset(m_columns.data(), 0, m_columns.size() * sizeof(Digit));
        return m_columns.data();
    }

    template <std::size_t Count>
    [[gnu::always_inline]] static void read(std::array<Vector, Count>& vectors, const Digit* digits)
    {
#pragma GCC unroll 16
        for (std::size_t k = 0; k < Count; ++k) {
            vectors[k] = digits[k].lanes;
        }
    }

    /// Adds the carry to a finished column, and splits the sum into a digit and the next carry.
    [[gnu::always_inline]] static void takeDigit(Vector& digit, const Vector& column, std::uint64_t bias, Vector& carry)
    {
        constexpr bool isBiased = Multiplier::lowBias != 0 || Multiplier::highBias != 0;
        const Vector sum = column - (isBiased ? bias : 0) + carry;
        carry = sum >> digitBits;
        digit = sum & digitMask;
        Multiplier::encode(digit);
    }

    /// Adds the product of `factors` and the `count` digits of b to count + rows columns. `window` stands in for the
    /// first columns. It slides along, so that each column is read and written only once.
    [[gnu::always_inline]] static void addRows(Digit* columns, Block& window, const Block& factors, const Digit* b,
                                               std::size_t count)
    {
        for (std::size_t first = 0; first < count; first += rows) {
#pragma GCC unroll 8
            for (std::size_t step = 0; step < rows; ++step) {
                const std::size_t j = first + step;
                const Vector digit = b[j].lanes;
                Vector entering = columns[j + rows].lanes;
#pragma GCC unroll 8
                for (std::size_t k = 0; k < rows; ++k) {
                    Vector& next = k + 1 < rows ? window[(step + k + 1) % rows] : entering;
                    Multiplier::multiplyAdd(window[(step + k) % rows], next, factors[k], digit);
                }
                columns[j].lanes = window[step];
                window[step] = entering;
            }
        }
#pragma GCC unroll 8
        for (std::size_t k = 0; k < rows; ++k) {
            columns[count + k].lanes = window[k];
        }
    }

    /// Adds the multiple of n that makes the digits of the first block zero. Folding this block too would leave a
    /// result that is one block too long.
    [[gnu::always_inline]] void clearLastBlock(Digit* columns, const std::uint64_t* biases, const Modulus& modulus,
                                               Vector& carry) const
    {
        const Digit* n = modulus.n.data();
        Block quotients;
        DoubleBlock sums;
        read(sums, columns);
#pragma GCC unroll 8
        for (std::size_t j = 0; j < rows; ++j) {
            Vector digit = (sums[j] + carry) & digitMask;
            Multiplier::encode(digit);
            Vector low{};
            Vector unused{};
            Multiplier::multiplyAdd(low, unused, digit, modulus.negatedInverse.lanes);
            quotients[j] = low & digitMask;
            Multiplier::encode(quotients[j]);
#pragma GCC unroll 8
            for (std::size_t k = 0; k < rows; ++k) {
                Multiplier::multiplyAdd(sums[j + k], sums[j + k + 1], quotients[j], n[k].lanes);
            }
            takeDigit(unused, sums[j], biases[j], carry);
        }
        Block window;
#pragma GCC unroll 8
        for (std::size_t k = 0; k < rows; ++k) {
            window[k] = sums[rows + k];
        }
        addRows(columns + rows, window, quotients, n + rows, m_length - rows);
    }

    std::size_t m_length;
    std::vector<Digit> m_columns;
    std::vector<std::uint64_t> m_biases; // for each column, all the bias of one multiplication and its reduction
};

} // namespace movalab::math
