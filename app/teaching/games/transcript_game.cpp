#include "teaching/games/transcript_game.h"

#include "mova/protocol/conversation.h"

namespace movalab::games {

TranscriptGame::TranscriptGame(const GameState& /*state*/, long seed) : m_random("transcript-game", seed) {}

void TranscriptGame::choose(const QuestionCoins& coins)
{
    if (coins != m_coins) {
        m_coins = coins;
        m_forgery.reset();
    }
}

void TranscriptGame::seal(long colour)
{
    if (!m_coins.usesClaimedPoint()) {
        return;
    }
    const mova::PublicKey& key = handSigner().publicKey();
    const mova::Request request{key.id(), Digest(), {ZZ(claimedColour(false))}, {1, 1}, m_random.draw<mova::Nonce>()};
    const mova::Announcement announcement{mova::Claim::Confirm, m_random.draw<mova::Nonce>()};
    const mova::Session session(key, request, announcement);

    const mova::Coins coins{{ZZ(m_coins.r)}, {m_coins.exponents()}, {}};
    const mova::Challenge challenge{{ZZ(question().u)}, {}};
    const mova::Opening opening{{ZZ(colour)}, m_random.draw<mova::Salt>()};
    const mova::Commitment envelope{session.commitmentTo(opening)};
    m_forgery = {colour, mova::judgeTranscript(key, {request, announcement, challenge, envelope, coins, opening})};
}

bool TranscriptGame::hasReachedAim() const
{
    return m_forgery && m_forgery->outcome == mova::Outcome::Confirmed;
}

void TranscriptGame::playModel()
{
    choose({4, {true, false, true}}); // the coins of the By hand example
    seal(question().w);
}

} // namespace movalab::games
