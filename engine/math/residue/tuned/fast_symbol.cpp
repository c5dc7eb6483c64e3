#include "math/residue/tuned/fast_symbol.h"

#include "math/residue/jacobi.h"
#include "math/residue/quartic.h"
#include "math/residue/tuned/euclid_kernel.h"

#include <algorithm>
#include <stdexcept>

namespace movalab::math {
namespace {

// gnu::flatten inlines the whole kernel, so each function below gets its own copy for its own instruction set. No
// shared copy is left that could bring AVX2 instructions into the portable path.

template <std::size_t Parts, std::size_t Lanes>
[[gnu::flatten]] FallbackReason runPortable(const SymbolTable& table, const std::array<const ZZ*, Lanes>& xs,
                                            SymbolLog* symbols)
{
    return EuclidKernel<Parts, Lanes>(table).run(xs, symbols);
}

template <std::size_t Parts, std::size_t Lanes>
[[gnu::flatten, MOVALAB_AVX2]] FallbackReason runAvx2(const SymbolTable& table, const std::array<const ZZ*, Lanes>& xs,
                                                      SymbolLog* symbols)
{
    return EuclidKernel<Parts, Lanes>(table).run(xs, symbols);
}

/// A modulus too long for the kernel gets no table, and so no x is in range.
long usableBits(const Gaussian& modulus, long bits)
{
    return NTL::NumBits(norm(modulus)) > 2 * mostSymbolBits ? 0 : std::min(bits, mostSymbolBits);
}

} // namespace

FastSymbol::FastSymbol(std::size_t parts, Gaussian modulus, Gaussian factor, long bits)
    : m_modulus(std::move(modulus)),
      m_factor(std::move(factor)),
      m_bits(usableBits(m_modulus, bits)),
      m_table(parts, m_modulus, m_factor, m_bits)
{
    if (!isOdd(m_modulus) || (parts == 1 && m_modulus.re < 0)) {
        throw std::domain_error("a residue symbol needs an odd lower argument");
    }
}

FastSymbol FastSymbol::quartic(const Gaussian& beta, long bits, const Gaussian& factor)
{
    return {2, beta, factor, bits};
}

FastSymbol FastSymbol::jacobi(const ZZ& b, long bits)
{
    return {1, {b, ZZ()}, {ZZ(1), ZZ()}, bits};
}

template <std::size_t Lanes>
FallbackReason FastSymbol::attempt(const std::array<const ZZ*, Lanes>& xs, SymbolLog* symbols) const
{
    if (m_bits <= 0 || std::ranges::any_of(xs, [this](const ZZ* x) { return *x < 0 || NTL::NumBits(*x) > m_bits; })) {
        return FallbackReason::OutOfRange;
    }
    if (m_instructions >= Instructions::Avx2) {
        return (m_table.parts == 1 ? runAvx2<1, Lanes> : runAvx2<2, Lanes>)(m_table, xs, symbols);
    }
    return (m_table.parts == 1 ? runPortable<1, Lanes> : runPortable<2, Lanes>)(m_table, xs, symbols);
}

SymbolLog FastSymbol::operator()(const ZZ& x) const
{
    if (SymbolLog symbol; attempt<1>({&x}, &symbol) == FallbackReason::None) {
        return symbol;
    }
    if (m_table.parts == 2) {
        return quarticBasic(m_factor * Gaussian{x, ZZ()}, m_modulus);
    }
    const int jacobi = jacobiGmp(x, m_modulus.re);
    return jacobi == 0 ? std::nullopt : SymbolLog(jacobi == 1 ? 0 : 1);
}

std::vector<SymbolLog> FastSymbol::operator()(std::span<const ZZ> xs) const
{
    constexpr std::size_t width = 4;
    std::vector<SymbolLog> symbols(xs.size() + width);
    for (std::size_t first = 0; first < xs.size(); first += width) {
        const std::size_t last = std::min(first + width, xs.size()) - 1;
        const auto at = [&](std::size_t lane) { return &xs[std::min(first + lane, last)]; };
        // Without AVX2, four lanes are no faster than four separate symbols.
        const bool together = last > first && m_instructions >= Instructions::Avx2;
        if (!together || attempt<width>({at(0), at(1), at(2), at(3)}, &symbols[first]) != FallbackReason::None) {
            for (std::size_t k = first; k <= last; ++k) {
                symbols[k] = (*this)(xs[k]);
            }
        }
    }
    symbols.resize(xs.size());
    return symbols;
}

FallbackReason FastSymbol::fallbackReasonAt(const ZZ& x) const
{
    SymbolLog ignored;
    return attempt<1>({&x}, &ignored);
}

} // namespace movalab::math
