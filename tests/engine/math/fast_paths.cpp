#include "engine/math/fast_paths.h"

#include "math/residue/tuned/euclid_kernel.h"

namespace movalab::test {
namespace {

/// Whether eight lanes give the wanted symbols, wherever they do not give up. Numbers out of range are left out.
bool eightLanesAgree(const math::FastSymbol& symbol, const Integers& xs, const std::vector<math::SymbolLog>& wanted)
{
    Integers pass;
    std::vector<math::SymbolLog> wantedInPass;
    for (std::size_t k = 0; k < xs.size(); ++k) {
        if (symbol.fallbackReasonAt(xs[k]) != math::FallbackReason::OutOfRange) {
            pass.push_back(xs[k]);
            wantedInPass.push_back(wanted[k]);
        }
        if (pass.size() == math::EuclidKernel<1, 8>::capacity || (k + 1 == xs.size() && !pass.empty())) {
            if (symbolsInEightLanes(symbol.table(), pass).value_or(wantedInPass) != wantedInPass) {
                return false;
            }
            pass.clear();
            wantedInPass.clear();
        }
    }
    return true;
}

} // namespace

std::vector<Instructions> symbolInstructions()
{
    std::vector sets{Instructions::Portable, Instructions::Avx2, Instructions::Avx512};
    std::erase_if(sets, [](Instructions each) { return each > bestInstructions(); });
    return sets;
}

std::optional<std::vector<math::SymbolLog>> symbolsInEightLanes(const math::SymbolTable& table, std::span<const ZZ> xs)
{
    std::vector<math::SymbolLog> symbols(xs.size());
    const math::FallbackReason reason = table.parts == 1 ? math::EuclidKernel<1, 8>(table).run(xs, symbols)
                                                         : math::EuclidKernel<2, 8>(table).run(xs, symbols);
    return reason == math::FallbackReason::None ? std::optional(symbols) : std::nullopt;
}

bool givesOnEveryPath(math::FastSymbol symbol, const Integers& xs, const std::vector<math::SymbolLog>& wanted)
{
    for (const Instructions instructions : symbolInstructions()) {
        symbol.use(instructions);
        if (symbol(xs) != wanted || !std::ranges::equal(xs, wanted, {}, [&symbol](const ZZ& x) { return symbol(x); })) {
            return false;
        }
    }
    return eightLanesAgree(symbol, xs, wanted);
}

} // namespace movalab::test
