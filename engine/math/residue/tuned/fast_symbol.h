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
enum class FallbackReason { None, OutOfRange, HugeQuotient };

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
    /// Computes many symbols side by side in vector lanes, which costs far less per symbol.
    [[nodiscard]] std::vector<SymbolLog> operator()(std::span<const ZZ> xs) const;

    /// Why the fast path gives up on x, if it does. Tests use this to show that they reach every fallback.
    [[nodiscard]] FallbackReason fallbackReasonAt(const ZZ& x) const { return fallbackReasonAmong({&x, 1}); }
    /// The same for numbers that are computed side by side. Requires from 1 to capacity() of them.
    [[nodiscard]] FallbackReason fallbackReasonAmong(std::span<const ZZ> xs) const;
    /// The most numbers that the selected instructions take side by side.
    [[nodiscard]] std::size_t capacity() const;
    /// Lets tests run kernels of any width on this modulus.
    [[nodiscard]] const SymbolTable& table() const { return m_table; }

private:
    FastSymbol(std::size_t parts, Gaussian modulus, Gaussian factor, long bits);

    /// Runs the kernel once. Requires from 1 to capacity() numbers.
    [[nodiscard]] FallbackReason attempt(std::span<const ZZ> xs, std::span<SymbolLog> symbols) const;

    Gaussian m_modulus;
    Gaussian m_factor;
    long m_bits;
    SymbolTable m_table;
    Instructions m_instructions = bestInstructions();
};

} // namespace movalab::math
