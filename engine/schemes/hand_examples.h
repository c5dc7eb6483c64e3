#pragma once

#include "mova/secret_key.h"

namespace movalab {

/// A statement small enough to check on a blackboard, with the verifier's coins for its first round.
struct HandExample {
    Trapdoor trapdoor;
    GivenPoints points;
    long falseSymbol;
    /// In the order that the verifier draws them: r and a, after λ in a denial.
    std::vector<long> confirmationCoins;
    std::vector<long> denialCoins;
};

[[nodiscard]] HandExample legendreByHand();
[[nodiscard]] HandExample quarticPiByHand();
[[nodiscard]] HandExample quarticPiSigmaByHand();
[[nodiscard]] HandExample dlogByHand();
[[nodiscard]] HandExample rsaByHand();

/// A verifier's coins for the blackboard: the given ones, then small ones from a fixed stream.
class HandCoins : public HashStream {
public:
    explicit HandCoins(std::vector<long> first) : HashStream("hand-coins"), m_first(std::move(first)) {}

    [[nodiscard]] ZZ below(const ZZ& bound) override;

private:
    std::vector<long> m_first;
    std::size_t m_drawn = 0;
};

} // namespace movalab
