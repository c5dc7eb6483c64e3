#include "teaching/games/rounds_game.h"

#include "mova/protocol/prover.h"
#include "mova/protocol/verifier.h"

namespace movalab::games {

/// A signer who offers the proof that he is told to, and seals the answer that he is given.
class DictatedProver : public mova::Prover {
public:
    explicit DictatedProver(mova::Claim offer)
        : Prover(handSigner().publicKey(), Progress::unwatched(), nullptr), m_offer(offer)
    {
    }

    void dictate(long value) { m_value = value; }

protected:
    mova::Claim decide(const std::vector<mova::Pair>& /*claimed*/) override { return m_offer; }
    Integers answer(const mova::Session& /*session*/, const mova::Challenge& /*challenge*/) override
    {
        return {ZZ(m_value)};
    }

private:
    mova::Claim m_offer;
    long m_value = 0;
};

/// The honest verifier, whose coins can be read before she sends them.
class WatchedVerifier : public mova::Verifier {
public:
    using Verifier::Verifier;

    /// Requires that she has made her question.
    [[nodiscard]] QuestionCoins coins() const
    {
        const Integers& a = m_coins.a.front();
        const ZZ& ofClaimedPoint = m_coins.lambda.empty() ? a.back() : m_coins.lambda.front();
        return {NTL::to_long(m_coins.r.front()),
                {NTL::IsOne(a[0]) != 0, NTL::IsOne(a[1]) != 0, NTL::IsOne(ofClaimedPoint) != 0}};
    }

protected:
    mova::Coins drawCoins(const mova::Session& session) override
    {
        m_coins = Verifier::drawCoins(session);
        return m_coins;
    }

private:
    mova::Coins m_coins;
};

/// A run of one round, which pauses when the question has been sent.
class RoundsGame::Run {
public:
    Run(mova::Claim offer, long claimed, RandomSource& random)
        : m_verifier(handSigner().publicKey(), {Digest(), {ZZ(claimed)}, {1, 1}}, random), m_prover(offer)
    {
        std::ignore = m_prover.receive(m_verifier.start());
        m_challenge = std::get<mova::Challenge>(m_verifier.receive(m_prover.approve()).value_or(mova::Abort()));
    }

    [[nodiscard]] const mova::Challenge& challenge() const { return m_challenge; }
    [[nodiscard]] QuestionCoins coins() const { return m_verifier.coins(); }

    /// Plays the rest of the run with this answer, and tells whether she accepts it.
    [[nodiscard]] bool finish(long answer)
    {
        m_prover.dictate(answer);
        for (std::optional<mova::Message> hers = m_challenge; hers;) {
            const std::optional<mova::Message> his = m_prover.receive(*hers);
            hers = his ? m_verifier.receive(*his) : std::nullopt;
        }
        return mova::verdictOf(m_verifier.outcome()) != mova::Verdict::NoProof;
    }

private:
    WatchedVerifier m_verifier;
    DictatedProver m_prover;
    mova::Challenge m_challenge;
};

RoundsGame::RoundsGame(const GameState& state, long seed)
    : m_offer(state.game == GameState::Game::DenyTruth ? mova::Claim::Deny : mova::Claim::Confirm),
      m_claimed(claimedColour(m_offer == mova::Claim::Deny && !state.claimIsFalse)),
      m_roundCount(state.roundCount()),
      m_coinsComeFirst(m_offer == mova::Claim::Confirm && !state.isSealed),
      m_verifiersCoins("rounds-game", seed),
      m_modelGuesses("rounds-game-model", seed)
{
    openRound();
}

RoundsGame::~RoundsGame() = default;

void RoundsGame::openRound()
{
    m_run = std::make_unique<Run>(m_offer, m_claimed, m_verifiersCoins);
    const long u = NTL::to_long(m_run->challenge().u.front());
    m_current = {u, trueColourOf(u)};
    if (m_offer == mova::Claim::Deny) {
        m_current.w = NTL::to_long(m_run->challenge().w.front());
    } else if (m_coinsComeFirst) {
        m_current.coins = m_run->coins();
        m_current.w = questionFrom(m_run->coins(), m_claimed).w;
    }
}

void RoundsGame::answer(long value)
{
    if (isOver()) {
        return;
    }
    const QuestionCoins coins = m_run->coins();
    const long w = questionFrom(coins, m_claimed).w;
    const long lambda = coins.usesClaimedPoint() ? 1 : 0;
    m_current.coins = coins;
    m_current.w = w;
    m_played.push_back({m_current, value, m_offer == mova::Claim::Deny ? lambda : w, m_run->finish(value)});
    if (!isOver()) {
        openRound();
    }
}

long RoundsGame::passedCount() const
{
    return static_cast<long>(std::ranges::count(m_played, true, &PlayedRound::hasPassed));
}

bool RoundsGame::canBeWonBySkill() const
{
    return m_offer == mova::Claim::Deny ? m_claimed == claimedColour(false) : m_coinsComeFirst;
}

bool RoundsGame::hasReachedAim() const
{
    return canBeWonBySkill() ? passedCount() == m_roundCount : isOver();
}

bool RoundsGame::isOver() const
{
    return std::ssize(m_played) == m_roundCount || (m_coinsComeFirst && hasMissed());
}

long RoundsGame::bestAnswer()
{
    if (m_offer == mova::Claim::Confirm) {
        return m_current.w.value_or(m_current.v);
    }
    return canBeWonBySkill() ? m_current.gap() : NTL::to_long(m_modelGuesses.below(ZZ(2)));
}

void RoundsGame::playModel()
{
    while (!isOver()) {
        answer(bestAnswer());
    }
}

} // namespace movalab::games
