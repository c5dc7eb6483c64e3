#pragma once

#include "base/instructions.h"
#include "math/residue/tuned/symbol_table.h"

#include <optional>

namespace movalab::math {

/// A residue symbol, given as an exponent k: a quartic symbol is i^k, and a Jacobi symbol is (−1)^k. It is empty if the
/// symbol is 0.
using SymbolLog = std::optional<int>;

/// Why the fast method gave up on an input and left it to the big-integer algorithm. Random inputs hardly ever cause
/// this. docs/theory/fast-symbols.md explains each reason.
enum class FallbackReason { None, OutOfRange, HugeQuotient, ZeroLowBits, LargeMatrix };

/// Computes Jacobi or quartic symbols for a fixed modulus (the symbol's lower argument), by a Euclidean algorithm that
/// batches its steps in machine words. Any x is allowed, but only those in [0, 2^bits) take the fast path. Running time
/// depends on x and on the modulus. Threads may share an object.
class FastSymbol {
public:
    /// Prepares the quartic symbol x ↦ χ_β(factor·x). Throws std::domain_error for an even β.
    [[nodiscard]] static FastSymbol quartic(const Gaussian& beta, long bits, const Gaussian& factor = {ZZ(1), ZZ()});
    /// Prepares the Jacobi symbol x ↦ (x/b). Throws std::domain_error unless b is odd and positive.
    [[nodiscard]] static FastSymbol jacobi(const ZZ& b, long bits);

    /// Selects the instruction set, which the processor must support.
    void use(Instructions instructions) { m_instructions = instructions; }

    [[nodiscard]] SymbolLog operator()(const ZZ& x) const;
    /// Computes many symbols. With AVX2 it takes four at a time, which costs far less per symbol.
    [[nodiscard]] std::vector<SymbolLog> operator()(std::span<const ZZ> xs) const;

    /// Why the fast path gives up on x, if it does. Tests use this to show that they reach every fallback.
    [[nodiscard]] FallbackReason fallbackReasonAt(const ZZ& x) const;
    /// Makes batches too long, so that tests can reach FallbackReason::LargeMatrix. No known input reaches it with
    /// batches of the usual length.
    void forceOversizedBatches() { m_table.batchShrink = 0x1p-56; }

private:
    FastSymbol(std::size_t parts, Gaussian modulus, Gaussian factor, long bits);

    template <std::size_t Lanes>
    [[nodiscard]] FallbackReason attempt(const std::array<const ZZ*, Lanes>& xs, SymbolLog* symbols) const;

    Gaussian m_modulus;
    Gaussian m_factor;
    long m_bits;
    SymbolTable m_table;
    Instructions m_instructions = bestInstructions();
};

} // namespace movalab::math
