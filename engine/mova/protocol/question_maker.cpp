#include "mova/protocol/question_maker.h"

#include "arith/modular.h"

namespace movalab {
namespace {

constexpr long tinyBound = 4;

} // namespace

QuestionMaker::QuestionMaker(const PublicKey& key, const std::vector<Pair>& claimed, Claim claim, long rounds)
    : m_key(key), m_claimed(claimed), m_claim(claim), m_hasTinyExponents(key.algebra().exponentBound() <= tinyBound)
{
    if (m_hasTinyExponents && claim == Claim::Confirm) {
        m_claimedTable.emplace(key.algebra(), claimed, rounds);
    }
}

Pair QuestionMaker::make(const ZZ& r, std::span<const ZZ> exponents, std::size_t symbol)
{
    const auto& [n, d] = m_key.domain();
    Pair question = m_hasTinyExponents ? byTables(exponents, symbol) : byPowers(r, exponents, symbol);
    if (m_hasTinyExponents) {
        NTL::MulMod(question.x, question.x, multiplyPowers(std::array{Power{&r, &d}}, n), n);
    }
    if (m_key.algebra().isAdditive()) {
        question.y %= d;
    }
    return question;
}

Pair QuestionMaker::byPowers(const ZZ& r, std::span<const ZZ> exponents, std::size_t symbol) const
{
    const auto& [n, d] = m_key.domain();
    const bool additive = m_key.algebra().isAdditive();
    const std::size_t keyCount = m_key.keyPairs().size();
    std::vector<Power> points;
    std::vector<Power> values;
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
    Pair question{multiplyPowers(points, n), additive ? sum : multiplyPowers(values, n)};
    m_key.keyTable().combineInto(question, exponents.first(keyCount));
    return question;
}

Pair QuestionMaker::byTables(std::span<const ZZ> exponents, std::size_t symbol)
{
    const std::size_t keyCount = m_key.keyPairs().size();
    if (m_claimedTable) {
        Pair question{ZZ(1), ZZ()};
        m_key.keyTable().combineInto(question, exponents.first(keyCount));
        m_claimedTable->combineInto(question, exponents.subspan(keyCount));
        return question;
    }
    auto code = static_cast<long>(symbol);
    for (const ZZ& exponent : exponents) {
        code = code * tinyBound + NTL::to_long(exponent);
    }
    const auto [known, isNew] = m_denialParts.try_emplace(code);
    if (isNew) {
        const Pair& pair = m_claimed[symbol];
        known->second = {multiplyPowers(std::array{Power{&pair.x, &exponents.back()}}, m_key.domain().n),
                         pair.y * exponents.back()};
        m_key.keyTable().combineInto(known->second, exponents.first(keyCount));
    }
    return known->second;
}

} // namespace movalab
