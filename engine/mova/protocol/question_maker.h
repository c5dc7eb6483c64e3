#pragma once

#include "mova/protocol/messages.h"

namespace movalab {

/// Comb for the many questions of one run, from the key's tables and its own. It agrees with Algebra::combine.
class QuestionMaker {
public:
    /// The key and the claimed pairs must outlive it.
    QuestionMaker(const PublicKey& key, const std::vector<Pair>& claimed, Claim claim, long rounds);

    /// `exponents` are those of S, then of all claimed pairs in a confirmation or of pair `symbol` in a denial.
    /// Requires them, and r, in range.
    [[nodiscard]] Pair make(const ZZ& r, std::span<const ZZ> exponents, std::size_t symbol);

private:
    /// r^d times the claimed pairs' powers, with the key's share joined to that.
    [[nodiscard]] Pair byPowers(const ZZ& r, std::span<const ZZ> exponents, std::size_t symbol) const;
    /// Without r. Tiny exponents leave so few combinations that tables hold them all.
    [[nodiscard]] Pair byTables(std::span<const ZZ> exponents, std::size_t symbol);

    const PublicKey& m_key;
    const std::vector<Pair>& m_claimed;
    Claim m_claim;
    bool m_hasTinyExponents;
    std::optional<PairTable> m_claimedTable;
    std::map<long, Pair> m_denialParts;
};

} // namespace movalab
