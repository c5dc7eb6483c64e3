#pragma once

#include "chaum/verifier.h"
#include "mova/protocol/outcome.h"
#include "teaching/chaum/chaum_setup.h"

#include <QStringList>

namespace movalab {

/// A finished run of Chaum and van Antwerpen's scheme, with the secrets of both parties.
struct ChaumRun {
    ChaumSetup setup;
    chaum::SecretKey key;
    chaum::SignedMessage claimed;
    ZZ trueSignature;
    /// One round after a right answer, and two after a wrong one. Each has its answer.
    std::vector<chaum::Round> rounds;
    std::optional<chaum::CrossCheck> crossCheck;
    mova::Verdict verdict;

    [[nodiscard]] bool isSignatureTrue() const { return NTL::compare(claimed.s, trueSignature) == 0; }
    /// Whether a lying signer has got the verdict that he wanted.
    [[nodiscard]] bool isVerifierFooled() const;
};

/// Plays both parties. Throws UserError or InputError if the numbers are too long or do not fit together.
[[nodiscard]] ChaumRun playChaum(const ChaumSetup& setup);

/// The run's setup with the true signature, or else with a false one.
[[nodiscard]] ChaumSetup withSignature(const ChaumRun& run, bool isTrue);
/// The run's setup with fresh coins for the verifier, and a fresh guess for a lying signer.
[[nodiscard]] ChaumSetup withNewCoins(const ChaumRun& run, RandomSource& random);

/// What the user calls the entries of ChaumSetup::coins.
[[nodiscard]] std::array<QString, 4> chaumCoinNames();

} // namespace movalab
