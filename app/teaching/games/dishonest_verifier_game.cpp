#include "teaching/games/dishonest_verifier_game.h"

#include "mova/cheating/careless_provers.h"
#include "teaching/games/classroom_key.h"
#include "workflow/document.h"

namespace movalab::games {
namespace {

/// The key is the same in every play, so that a lesson can quote its numbers.
const mova::Signer& signerWhomEveAsks()
{
    static const mova::Signer signer = classroomSigner(DishonestVerifierGame::symbolCount, 1);
    return signer;
}

} // namespace

DishonestVerifierGame::DishonestVerifierGame(const GameState& state, long seed)
    : m_signer(signerWhomEveAsks()),
      m_isCareless(state.isCareless),
      m_random("dishonest-verifier-game", seed),
      m_points(key().documentPoints(wantedDigest())),
      m_colours(m_points.size())
{
}

void DishonestVerifierGame::ask(std::optional<std::size_t> point)
{
    if (m_forgeryOutcome) {
        return;
    }
    const auto makeProver = m_isCareless ? mova::makeProver<mova::NeverRebuilds> : mova::makeProver<mova::HonestProver>;
    m_prover = makeProver(m_signer, Progress::unwatched(), nullptr);

    const Digest known = digestOf(Document::text(u"Bob owes Eve 10 euros"_s));
    const mova::Request request{key().id(), known, m_signer.sign(known).symbols, {1, 1}, m_random.draw<mova::Nonce>()};
    std::ignore = m_prover->receive(request);
    const mova::Session session(key(), request, std::get<mova::Announcement>(m_prover->approve()));

    // With so small an n, coins could give one of the points by chance. That would not happen with a real key.
    mova::Coins coins;
    mova::Pair rebuilt;
    do {
        coins = session.drawCoins(m_random, Progress::unwatched());
        const auto [challenge, answer] = session.buildChallenge(coins, Progress::unwatched());
        rebuilt = {challenge.u.front(), answer.front()};
    } while (std::ranges::find(m_points, rebuilt.x) != m_points.end());

    const ZZ u = point ? m_points.at(*point) : rebuilt.x;
    std::ignore = m_prover->receive(mova::Challenge{{u}, {}});
    m_exchange = Exchange{point, u, coins, rebuilt};
}

void DishonestVerifierGame::showCoins()
{
    if (!m_exchange || m_exchange->stage != Exchange::Stage::Sealed) {
        return;
    }
    Exchange& exchange = *m_exchange;
    const mova::Message reply = m_prover->receive(exchange.coins).value_or(mova::Abort());
    const auto* opening = std::get_if<mova::Opening>(&reply);
    if (!opening) {
        exchange.stage = Exchange::Stage::BrokenOff;
        m_wasRefused = true;
        return;
    }
    exchange.stage = Exchange::Stage::Opened;
    exchange.v = opening->values.front();
    if (exchange.point) {
        m_colours.at(*exchange.point) = exchange.v;
        checkForgeryIfComplete();
    }
}

void DishonestVerifierGame::checkForgeryIfComplete()
{
    Integers symbols;
    for (const std::optional<ZZ>& colour : m_colours) {
        if (!colour) {
            return;
        }
        symbols.push_back(key().kind().symbolOf(key().domain(), *colour));
    }
    m_forgeryOutcome = checkWantedSignature(m_signer, symbols, m_random);
}

bool DishonestVerifierGame::hasReachedAim() const
{
    return m_isCareless ? m_forgeryOutcome == mova::Outcome::Confirmed : m_wasRefused;
}

void DishonestVerifierGame::playModel()
{
    for (std::size_t point = 0; point < m_points.size() && !hasReachedAim(); ++point) {
        ask(point);
        showCoins();
    }
}

} // namespace movalab::games
