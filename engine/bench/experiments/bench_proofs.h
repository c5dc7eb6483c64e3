#pragma once

#include "bench/workload.h"
#include "mova/protocol/verifier.h"
#include "mova/signer.h"

// What the experiments that time proofs share.

namespace movalab::bench {

/// The rounds that the parameters ask for under this key. If they ask for none, these are `usual`, or else the default
/// rounds of a live proof.
[[nodiscard]] mova::Rounds chosenRounds(const mova::SecretKey& key, const Parameters& parameters,
                                        std::optional<mova::Rounds> usual = std::nullopt);

/// A random document with a signature for which the signer will make this claim.
[[nodiscard]] mova::Inquiry drawInquiry(const mova::Signer& signer, mova::Claim claim, mova::Rounds rounds,
                                        RandomSource& random);

/// The rounds and the error of a proof, and the lengths of the signature and the key that it is about.
[[nodiscard]] Counts proofCounts(const mova::SecretKey& key, mova::Claim claim, mova::Rounds rounds,
                                 const EncodedSizes& encoded);

/// The outcome of an honest proof of this claim.
[[nodiscard]] inline mova::Outcome outcomeOfHonest(mova::Claim claim)
{
    return claim == mova::Claim::Confirm ? mova::Outcome::Confirmed : mova::Outcome::Denied;
}

} // namespace movalab::bench
