#pragma once

#include "math/residue/tuned/lanes.h"
#include "math/residue/tuned/ring_element.h"
#include "math/residue/tuned/symbol_table.h"

#include <NTL/ZZ_limbs.h>

#include <algorithm>
#include <cstring>

// The first reduction of an input by the modulus: the sum of its 16-bit chunks, each times its row of a SymbolTable.

namespace movalab::math {

template <std::size_t Width>
using Chunks = std::array<typename lanes::Types<Width>::Real, mostSymbolBits / chunkBits>;

/// Writes the lowest `count` chunks of each input to its lane. Lanes beyond the inputs repeat the last one.
template <std::size_t Width>
void splitIntoChunks(std::span<const ZZ> inputs, std::size_t count, Chunks<Width>& chunks)
{
    using Real = lanes::Types<Width>::Real;
    using Bits = lanes::Types<Width>::Bits;
    constexpr std::size_t chunksPerLimb = GMP_NUMB_BITS / chunkBits;
    const std::size_t limbCount = (count + chunksPerLimb - 1) / chunksPerLimb;
    std::array<std::array<std::uint64_t, Width>, mostSymbolBits / GMP_NUMB_BITS> limbs;
    for (std::size_t lane = 0; lane < Width; ++lane) {
        const ZZ& input = inputs[std::min(lane, inputs.size() - 1)];
        const std::span own(NTL::ZZ_limbs_get(input), input.size());
        for (std::size_t j = 0; j < limbCount; ++j) {
            limbs[j][lane] = j < own.size() ? own[j] : 0;
        }
    }
    const Real shift = Real{} + lanes::roundingShift;
    for (std::size_t j = 0; j < limbCount; ++j) {
        const auto limb = __builtin_bit_cast(Bits, limbs[j]);
        for (std::size_t k = 0; k < chunksPerLimb; ++k) {
            const Bits chunk = (limb >> (k * chunkBits)) & 0xffffU;
            chunks[j * chunksPerLimb + k] = __builtin_bit_cast(Real, chunk | lanes::bitsOf(shift)) - shift;
        }
    }
}

/// Sets the member a of each place to that place's sums, which are at most 2^51 in size. Read as digits in base 2^27,
/// they are congruent to the table's factor times the input. Requires inputs within the table's range.
template <std::size_t Parts, std::size_t Width, class Real>
void sumChunkRows(const SymbolTable& table, std::span<const ZZ> inputs, std::span<RingPair<Real, Parts>> places)
{
    alignas(sizeof(Real)) Chunks<Width> chunks; // only those written are read
    splitIntoChunks<Width>(inputs, table.chunks, chunks);
    const auto sumAt = [places](std::size_t position) -> Real& { return places[position / Parts].a[position % Parts]; };

    // Each pass computes enough sums to fill the registers. With one lane, a vector holds four neighbouring entries of
    // a row; with more, it holds the same entry for each lane.
    using Vector = std::conditional_t<Width == 1, lanes::Types<4>::Real, Real>;
    using Entries = std::conditional_t<Width == 1, Vector, double>;
    constexpr std::size_t entryCount = lanes::widthOf<Entries>;
    constexpr std::size_t vectorCount = Width == 1 ? SymbolTable::rowBlock / 4 : SymbolTable::rowBlock / 2;
    for (std::size_t start = 0; start < table.rowLength; start += vectorCount * entryCount) {
        std::array<Vector, vectorCount> sums{};
        std::size_t position = start;
        for (std::size_t j = table.sparseRows.size(); j < table.chunks; ++j, position += table.rowLength) {
#pragma GCC unroll 10
            for (std::size_t k = 0; k < vectorCount; ++k) {
                Entries entries;
                std::memcpy(&entries, &table.denseRows[position + k * entryCount], sizeof entries);
                sums[k] += chunks[j] * entries;
            }
        }
#pragma GCC unroll 20
        for (std::size_t k = 0; k < vectorCount * entryCount; ++k) {
            if constexpr (Width == 1) {
                sumAt(start + k) = sums[k / entryCount][k % entryCount];
            } else {
                sumAt(start + k) = sums[k];
            }
        }
    }
    for (std::size_t j = 0; j < table.sparseRows.size(); ++j) {
        sumAt(table.sparseRows[j].position) += chunks[j] * table.sparseRows[j].value;
    }
}

} // namespace movalab::math
