#include "math/residue/tuned/symbol_table.h"

#include "math/residue/quartic.h"

#include <algorithm>
#include <bit>

namespace movalab::math {
namespace {

/// Packs the fields so that a step adds the sum of remainder[j]·divisor[j] to the symbol's exponent, modulo 4.
StepClass packClass(const std::array<int, 4>& remainder, const std::array<int, 4>& divisor)
{
    StepClass packed;
    for (std::size_t j = 0; j < 4; ++j) {
        packed.asRemainder |= static_cast<std::uint64_t>(remainder.at(j) & 3) << (16 * j);
        packed.asDivisor |= static_cast<std::uint64_t>(divisor.at(j) & 3) << (16 * (3 - j));
    }
    return packed;
}

/// The classes for the quartic symbol. Write x = i^u·(1+i)^k·x′ with x′ primary; then e and f are the exponents with
/// χ_x′(i) = i^e and χ_x′(1+i) = i^f.
std::vector<StepClass> gaussianClasses()
{
    std::vector<StepClass> classes(256);
    for (long index = 1; index < 256; ++index) {
        Gaussian x{ZZ(index / 16), ZZ(index % 16)};
        const auto k = static_cast<int>(removeOnePlusI(x));
        const int u = makePrimary(x);
        const int e = logOfI(x);
        const int f = logOfOnePlusI(x);
        classes[index] = packClass({u, k, e, f}, {e, f, 2 * e - u, -k});
    }
    return classes;
}

/// The classes for the Jacobi symbol. Write x = 2^k·x′ with x′ odd. A step contributes the Hilbert symbol at 2 of its
/// remainder and its divisor.
std::vector<StepClass> rationalClasses()
{
    std::vector<StepClass> classes(16);
    for (int index = 1; index < 16; ++index) {
        const int k = std::countr_zero(static_cast<unsigned>(index));
        const int odd = index >> k;
        const int epsilon = (odd - 1) / 2;
        const int omega = (odd * odd - 1) / 8;
        classes[index] = packClass({epsilon, k, omega, 0}, {epsilon, omega, k, 0});
    }
    return classes;
}

std::span<const StepClass> classesFor(std::size_t parts)
{
    static const std::array tables{rationalClasses(), gaussianClasses()};
    return tables.at(parts - 1);
}

void writeRow(const Gaussian& value, std::size_t parts, std::span<double> row)
{
    constexpr long base = 1L << SymbolTable::digitBits;
    for (std::size_t part = 0; part < parts; ++part) {
        const ZZ& whole = part == 0 ? value.re : value.im;
        ZZ rest = NTL::abs(whole);
        long carry = 0;
        for (std::size_t place = part; rest != 0 || carry != 0; place += parts) {
            const long digit = NTL::trunc_long(rest, SymbolTable::digitBits) + carry;
            carry = digit > base / 2 ? 1 : 0;
            row[place] = static_cast<double>((digit - carry * base) * NTL::sign(whole));
            rest >>= SymbolTable::digitBits;
        }
    }
}

} // namespace

SymbolTable::SymbolTable(std::size_t partCount, const Gaussian& modulus, const Gaussian& factor, long bits)
    : parts(partCount),
      digits(std::max(NTL::NumBits(modulus.re), NTL::NumBits(modulus.im)) / digitBits + 1),
      chunks((bits + chunkBits - 1) / chunkBits),
      rowLength((digits * parts + rowBlock - 1) / rowBlock * rowBlock),
      modulusRow(rowLength),
      classes(classesFor(parts))
{
    writeRow(modulus, parts, modulusRow);
    Gaussian weight = factor;
    for (std::size_t chunk = 0; chunk < chunks; ++chunk) {
        weight = weight % modulus;
        std::vector<double> row(rowLength);
        writeRow(weight, parts, row);
        const auto isUsed = [](double entry) { return entry != 0; };
        if (denseRows.empty() && std::ranges::count_if(row, isUsed) == 1) {
            const auto entry = std::ranges::find_if(row, isUsed);
            sparseRows.push_back({static_cast<std::size_t>(entry - row.begin()), *entry});
        } else {
            denseRows.insert(denseRows.end(), row.begin(), row.end());
        }
        weight.re <<= chunkBits;
        weight.im <<= chunkBits;
    }
}

} // namespace movalab::math
