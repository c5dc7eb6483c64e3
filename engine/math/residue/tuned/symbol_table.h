#pragma once

#include "math/residue/gaussian.h"

#include <array>
#include <cstdint>
#include <span>

// The tables that FastSymbol computes once for each modulus. docs/theory/fast-symbols.md derives the method.

namespace movalab::math {

inline constexpr int chunkBits = 16;
inline constexpr long mostSymbolBits = 8192;

/// What a number's residue modulo 16 contributes to the symbol in a Euclidean step, both as the step's remainder and as
/// its divisor. The fields are packed so that the step's exponent is the top 16 bits of one 64-bit product,
/// remainder.asRemainder · divisor.asDivisor.
struct StepClass {
    std::uint64_t asRemainder = 0;
    std::uint64_t asDivisor = 0;
};

/// One entry of a row of the SymbolTable.
struct RowEntry {
    std::size_t position;
    double value;
};

/// The precomputed data for one modulus. For the Jacobi symbol, numbers are in Z and have one part; for the quartic
/// symbol, they are in Z[i] and have two.
struct SymbolTable {
    static constexpr int digitBits = 27;
    static constexpr std::size_t rowBlock = 20;

    /// Prepares for the symbols of factor·x modulo `modulus`, for ordinary integers x in [0, 2^bits). Requires an odd
    /// modulus, and that neither its length nor `bits` exceeds mostSymbolBits. With one part, the factor and the
    /// modulus must be ordinary integers, and the modulus must be positive.
    SymbolTable(std::size_t partCount, const Gaussian& modulus, const Gaussian& factor, long bits);

    std::size_t parts;
    std::size_t digits;
    std::size_t chunks;
    /// The number of entries in a row: digits·parts, rounded up to a multiple of rowBlock.
    std::size_t rowLength;
    /// The modulus as a row. A row holds a number's signed digits in base 2^27, lowest first, with the parts of each
    /// digit next to each other.
    std::vector<double> modulusRow;
    /// The input's 16-bit chunk j has a row that is factor·2^(16j), reduced by the modulus. With a factor of 1, the
    /// first rows need no reduction and have only one entry that is not 0. Those are kept as that entry.
    std::vector<RowEntry> sparseRows;
    /// The rows of the remaining chunks.
    std::vector<double> denseRows;
    /// The StepClass of every residue modulo 16. The index has four bits for each part, with the real part on top.
    std::span<const StepClass> classes;
};

} // namespace movalab::math
