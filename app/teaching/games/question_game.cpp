#include "teaching/games/question_game.h"

#include "mova/protocol/conversation.h"
#include "mova/protocol/honest_prover.h"
#include "mova/protocol/steered_verifier.h"

namespace movalab::games {

QuestionGame::QuestionGame(const GameState& state, long seed)
    : m_target(state.target), m_withPoint(state.withPoint), m_random("question-game", seed)
{
    // The first coins must not be the answer already.
    if (question().u == m_target) {
        m_coins.r = 1;
    }
}

void QuestionGame::choose(const QuestionCoins& coins)
{
    if (coins != m_coins) {
        m_coins = coins;
        m_reply.reset();
    }
}

void QuestionGame::send()
{
    mova::SteeredVerifier verifier(handSigner().publicKey(), {Digest(), {ZZ(claimedColour(true))}, {1, 1}}, m_random);
    verifier.choose({{.r = ZZ(m_coins.r), .a = m_coins.exponents()}});
    mova::HonestProver prover(handSigner());
    const mova::Messages messages = mova::converse(verifier, prover);
    m_reply = {NTL::to_long(std::get<mova::Opening>(messages.back()).values.front()), verifier.outcome()};
}

bool QuestionGame::hasReachedAim() const
{
    const bool usesPoint = m_coins.usesClaimedPoint();
    if (m_target) {
        return question().u == *m_target && usesPoint == m_withPoint.value_or(usesPoint);
    }
    return usesPoint && m_reply && m_reply->outcome == mova::Outcome::Confirmed;
}

void QuestionGame::playModel()
{
    if (m_target) {
        choose(coinsThatGive(*m_target, m_withPoint.value_or(true)));
        return;
    }
    choose({4, {true, false, true}}); // the coins of the By hand example
    send();
}

QuestionCoins coinsThatGive(long u, bool withPoint)
{
    for (const bool first : {false, true}) {
        for (const bool second : {false, true}) {
            QuestionCoins coins{.uses = {first, second, withPoint}};
            const auto r = std::ranges::find(offeredBlinders(), missingFactor(coins, u), squareOf);
            if (r != offeredBlinders().end()) {
                coins.r = *r;
                return coins;
            }
        }
    }
    throw std::logic_error("the key's points and the squares give every unit");
}

long missingFactor(const QuestionCoins& coins, long u)
{
    const long points = questionFrom({1, coins.uses}, claimedColour(true)).u;
    return u * NTL::InvMod(points, handModulus()) % handModulus();
}

long drawTarget(std::optional<long> previous)
{
    for (;;) {
        if (const long target = NTL::to_long(systemRandom().unit(ZZ(handModulus()))); target != previous) {
            return target;
        }
    }
}

} // namespace movalab::games
