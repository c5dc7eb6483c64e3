#pragma once

#include "math/residue/tuned/fast_symbol.h"

#include <algorithm>

namespace movalab::test {

/// The instruction sets that have a kernel for symbols, as far as they may be used here.
std::vector<Instructions> symbolInstructions();

/// Runs the AVX-512 kernel's source, with its eight lanes, as portable code. Returns nothing if the kernel gives up.
/// Requires from 1 to 32 numbers within the table's range.
std::optional<std::vector<math::SymbolLog>> symbolsInEightLanes(const math::SymbolTable& table, std::span<const ZZ> xs);

/// Whether the symbol gives `wanted` singly and in lanes, with each of symbolInstructions() and in eight portable
/// lanes.
bool givesOnEveryPath(math::FastSymbol symbol, const Integers& xs, const std::vector<math::SymbolLog>& wanted);

/// The same, where `expected(x)` is the symbol of x.
template <class Expected>
bool agreesOnEveryPath(const math::FastSymbol& symbol, const Integers& xs, const Expected& expected)
{
    std::vector<math::SymbolLog> wanted(xs.size());
    std::ranges::transform(xs, wanted.begin(), expected);
    return givesOnEveryPath(symbol, xs, wanted);
}

} // namespace movalab::test
