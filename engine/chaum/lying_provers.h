#pragma once

#include "chaum/prover.h"

// Signers who know the secret key and lie about a signature. Each must guess one exponent from 1 to q − 1, of which the
// questions tell him nothing. So he wins once in q − 1 runs, and no strategy does better.
//
// A liar's answer is the honest one times a factor. Both constructors throw InputError for a guess out of range.

namespace movalab::chaum {

/// Tries to confirm a false signature. The verifier expects the honest answer times (m / s^b)^e₁, so he guesses e₁. If
/// she asks again, he keeps to his guess.
class FalseConfirmer : public Prover {
public:
    /// Throws InputError if the signed message fails PublicKey::check().
    FalseConfirmer(const SecretKey& key, const SignedMessage& claimed, const ZZ& guess);

private:
    [[nodiscard]] ZZ answer(const ZZ& question, std::size_t round) const override;

    ZZ m_factor;
};

/// Tries to deny a true signature. He spoils his first answer by the factor g. The cross-check then passes only if he
/// spoils the second by g^(f₁/e₁), so he guesses f₁/e₁ modulo q.
class TrueDenier : public Prover {
public:
    TrueDenier(const SecretKey& key, const ZZ& guess);

private:
    [[nodiscard]] ZZ answer(const ZZ& question, std::size_t round) const override;

    std::array<ZZ, 2> m_factors;
};

} // namespace movalab::chaum
