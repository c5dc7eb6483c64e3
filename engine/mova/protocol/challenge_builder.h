#pragma once

#include "math/integer/montgomery.h"
#include "mova/protocol/messages.h"

namespace movalab::mova {

/// Computes the questions of one run whose exponents are long: the key's pairs come from its precomputed table, and the
/// powers of r and of the claimed points share their squarings. It gives the same results as Algebra::combine, only
/// faster. For d = 2 or 4, questionsInLanes() is faster still.
class ChallengeBuilder {
public:
    /// The key and the claimed pairs must outlive the builder.
    ChallengeBuilder(const PublicKey& key, const std::vector<Pair>& claimed, Claim claim);

    /// One question u with its expected value w. `exponents` starts with those of the key's pairs. Those of all claimed
    /// pairs follow in a confirmation, and that of claimed pair number `symbol` in a denial.
    /// Requires exponents in range, and a blinding factor r that is a unit.
    [[nodiscard]] Pair make(const ZZ& r, std::span<const ZZ> exponents, std::size_t symbol);

private:
    const PublicKey& m_key;
    const std::vector<Pair>& m_claimed;
    Claim m_claim;
    math::Montgomery m_montgomery;
};

} // namespace movalab::mova
