#include "mova/protocol/challenge_builder.h"

#include "math/integer/modular.h"

namespace movalab::mova {

ChallengeBuilder::ChallengeBuilder(const PublicKey& key, const std::vector<Pair>& claimed, Claim claim)
    : m_key(key), m_claimed(claimed), m_claim(claim), m_montgomery(key.domain().n)
{
}

Pair ChallengeBuilder::make(const ZZ& r, std::span<const ZZ> exponents, std::size_t symbol)
{
    const auto& [n, d] = m_key.domain();
    const bool additive = m_key.algebra().isAdditive();
    const std::size_t keyCount = m_key.keyPairs().size();
    std::vector<math::Power> points;
    std::vector<math::Power> values;
    ZZ sum;
    for (std::size_t j = keyCount; j < exponents.size(); ++j) {
        const Pair& pair = m_claimed[m_claim == Claim::Deny ? symbol : j - keyCount];
        points.push_back({&pair.x, &exponents[j]});
        values.push_back({&pair.y, &exponents[j]});
        sum += additive ? pair.y * exponents[j] : ZZ();
    }
    if (additive) {
        points.push_back({&r, &d});
    }
    const bool isPair = additive && points.size() == 2;
    Pair question{isPair ? ZZ(1) : math::multiplyPowers(points, n), additive ? sum : math::multiplyPowers(values, n)};
    m_key.keyTable().combineInto(question, exponents.first(keyCount));
    if (isPair) {
        math::multiplyPairInto(question.x, points[1], points[0], m_montgomery);
    }
    if (additive) {
        question.y %= d;
    }
    return question;
}

} // namespace movalab::mova
