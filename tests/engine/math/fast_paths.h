#pragma once

#include "math/residue/tuned/fast_symbol.h"

#include <algorithm>

namespace movalab::test {

/// Whether the symbol gives `expected(x)` singly and in lanes, in portable code and with the best instructions here.
template <class Expected>
bool agreesOnEveryPath(math::FastSymbol symbol, const Integers& xs, const Expected& expected)
{
    std::vector<math::SymbolLog> wanted(xs.size());
    std::ranges::transform(xs, wanted.begin(), expected);
    for (const Instructions instructions : {Instructions::Portable, bestInstructions()}) {
        symbol.use(instructions);
        if (symbol(xs) != wanted || !std::ranges::equal(xs, wanted, {}, [&symbol](const ZZ& x) { return symbol(x); })) {
            return false;
        }
    }
    return true;
}

} // namespace movalab::test
