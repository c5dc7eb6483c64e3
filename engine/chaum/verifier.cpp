#include "chaum/verifier.h"

#include "chaum/problems.h"
#include "math/integer/decimal.h"
#include "math/integer/modular.h"

namespace movalab::chaum {
namespace {

void checkCoins(const Group& group, const Coins& coins)
{
    for (const ZZ& coin : {coins.ofSignature, coins.ofKey}) {
        if (coin < 0) {
            throw InputError(Problem::CoinNegative, math::toDigits(coin));
        }
    }
    if (math::divides(group.q(), coins.ofSignature)) {
        throw InputError(Problem::CoinIsZero, math::toDigits(coins.ofSignature), math::toDigits(group.q()));
    }
}

} // namespace

Coins Coins::draw(const Group& group, RandomSource& random)
{
    return drawForOdds(group, group.q() - 1, random);
}

Coins Coins::drawForOdds(const Group& group, const ZZ& odds, RandomSource& random)
{
    if (odds < 1 || odds >= group.q()) {
        throw std::logic_error("the group cannot give these odds");
    }
    return {random.below(odds) + 1, random.below(group.q())};
}

Verifier::Verifier(const PublicKey& key, SignedMessage claimed, std::array<Coins, 2> coins)
    : m_key(key), m_claimed(std::move(claimed)), m_coins(std::move(coins))
{
    key.check(m_claimed);
    for (const Coins& ofRound : m_coins) {
        checkCoins(key.group(), ofRound);
    }
}

ZZ Verifier::start()
{
    if (!m_rounds.empty()) {
        throw std::logic_error("the run has begun already");
    }
    return beginRound();
}

std::optional<ZZ> Verifier::receive(const ZZ& answer)
{
    if (m_rounds.empty() || m_outcome != Outcome::Unfinished) {
        return std::nullopt;
    }
    m_rounds.back().answer = answer;
    // With the answers −d and −D, a signer would deny a true signature whenever e₁ and f₁ are both even or both odd.
    if (!m_key.group().contains(answer)) {
        m_outcome = Outcome::AnswerOutsideGroup;
    } else if (m_rounds.size() == 2) {
        // A right second answer after a wrong first one fails this check too, so he never has two tries to confirm.
        const CrossCheck& check = m_crossCheck.emplace(compareAnswers({m_rounds[0].answer.value_or(ZZ()), answer}));
        m_outcome = check.sides[0] == check.sides[1] ? Outcome::Denied : Outcome::Inconsistent;
    } else if (answer == m_rounds.back().expected) {
        m_outcome = Outcome::Confirmed;
    } else {
        return beginRound();
    }
    return std::nullopt;
}

ZZ Verifier::beginRound()
{
    const Group& group = m_key.group();
    const Coins& coins = m_coins.at(m_rounds.size());
    m_rounds.push_back({coins, group.multiply(group.power(m_claimed.s, coins.ofSignature), m_key.powerOfY(coins.ofKey)),
                        group.multiply(group.power(m_claimed.m, coins.ofSignature), m_key.powerOfG(coins.ofKey))});
    return m_rounds.back().question;
}

CrossCheck Verifier::compareAnswers(const std::array<ZZ, 2>& answers) const
{
    const Group& group = m_key.group();
    CrossCheck check;
    for (std::size_t round = 0; round < 2; ++round) {
        check.stripped.at(round) = group.multiply(answers.at(round), m_key.powerOfG(-m_coins.at(round).ofKey));
        check.sides.at(round) = group.power(check.stripped.at(round), m_coins.at(1 - round).ofSignature);
    }
    return check;
}

} // namespace movalab::chaum
