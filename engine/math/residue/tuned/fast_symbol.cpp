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

template <std::size_t Parts, std::size_t Width>
[[gnu::flatten]] FallbackReason runPortable(const SymbolTable& table, std::span<const ZZ> xs,
                                            std::span<SymbolLog> symbols)
{
    return EuclidKernel<Parts, Width>(table).run(xs, symbols);
}

template <std::size_t Parts, std::size_t Width>
[[gnu::flatten, MOVALAB_AVX2]] FallbackReason runAvx2(const SymbolTable& table, std::span<const ZZ> xs,
                                                      std::span<SymbolLog> symbols)
{
    return EuclidKernel<Parts, Width>(table).run(xs, symbols);
}

template <std::size_t Parts, std::size_t Width>
[[gnu::flatten, MOVALAB_AVX512]] FallbackReason runAvx512(const SymbolTable& table, std::span<const ZZ> xs,
                                                          std::span<SymbolLog> symbols)
{
    return EuclidKernel<Parts, Width>(table).run(xs, symbols);
}

/// The number of doubles in a vector.
std::size_t widthOf(Instructions instructions)
{
    if (instructions >= Instructions::Avx512) {
        return 8;
    }
    return instructions >= Instructions::Avx2 ? 4 : 2;
}

template <std::size_t Parts>
auto kernelFor([[maybe_unused]] Instructions instructions, std::size_t count)
{
#ifdef __x86_64__
    // Wider vectors gain nothing for numbers that fit into one narrow vector.
    if (instructions >= Instructions::Avx512 && count > 4) {
        return runAvx512<Parts, 8>;
    }
    if (instructions >= Instructions::Avx2) {
        return count == 1 ? runAvx2<Parts, 1> : runAvx2<Parts, 4>;
    }
#endif
    return count == 1 ? runPortable<Parts, 1> : runPortable<Parts, 2>;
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

FallbackReason FastSymbol::attempt(std::span<const ZZ> xs, std::span<SymbolLog> symbols) const
{
    if (m_bits <= 0 || std::ranges::any_of(xs, [this](const ZZ& x) { return x < 0 || NTL::NumBits(x) > m_bits; })) {
        return FallbackReason::OutOfRange;
    }
    return (m_table.parts == 1 ? kernelFor<1> : kernelFor<2>)(m_instructions, xs.size())(m_table, xs, symbols);
}

SymbolLog FastSymbol::operator()(const ZZ& x) const
{
    if (SymbolLog symbol; attempt({&x, 1}, {&symbol, 1}) == FallbackReason::None) {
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
    const auto dividedUp = [](std::size_t a, std::size_t b) { return (a + b - 1) / b; };
    const std::size_t width = widthOf(m_instructions);
    std::vector<SymbolLog> symbols(xs.size());
    for (std::span rest(symbols); !rest.empty();) {
        // The groups are shared evenly among the passes, since a pass with few groups leaves the processor idle.
        const std::size_t groups = dividedUp(xs.size(), width);
        const std::size_t count = std::min(xs.size(), width * dividedUp(groups, dividedUp(groups, mostLaneGroups)));
        if (attempt(xs.first(count), rest) != FallbackReason::None) {
            std::ranges::transform(xs.first(count), rest.begin(), [this](const ZZ& x) { return (*this)(x); });
        }
        xs = xs.subspan(count);
        rest = rest.subspan(count);
    }
    return symbols;
}

FallbackReason FastSymbol::fallbackReasonAmong(std::span<const ZZ> xs) const
{
    std::vector<SymbolLog> ignored(xs.size());
    return attempt(xs, ignored);
}

std::size_t FastSymbol::capacity() const
{
    return widthOf(m_instructions) * mostLaneGroups;
}

} // namespace movalab::math
