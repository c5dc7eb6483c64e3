#include "mova/protocol/verifier.h"

namespace movalab::mova {

Verifier::Verifier(const PublicKey& key, const Inquiry& inquiry, RandomSource& random, Progress& progress, StepLog* log)
    : m_key(key),
      m_random(random),
      m_progress(progress),
      m_recorder(Role::Verifier, log),
      m_request{key.id(), inquiry.digest, inquiry.symbols, inquiry.rounds, random.draw<Nonce>()}
{
    checkRequest(key, m_request);
}

Message Verifier::start()
{
    return m_recorder.send(Action::Request, m_request);
}

std::optional<Message> Verifier::receive(const Message& message)
{
    if (m_outcome != Outcome::Unfinished) {
        return std::nullopt;
    }
    if (const auto* announcement = std::get_if<Announcement>(&message); announcement && !m_session) {
        return challenge(*announcement);
    }
    if (const auto* commitment = std::get_if<Commitment>(&message); commitment && m_session && !m_commitment) {
        m_commitment = *commitment;
        return m_recorder.send(Action::Reveal, std::exchange(m_coins, {}));
    }
    if (const auto* opening = std::get_if<Opening>(&message); opening && m_session && m_commitment) {
        m_outcome = m_session->judge(*m_commitment, *opening, m_answer);
    } else if (std::holds_alternative<Refusal>(message)) {
        m_outcome = Outcome::Refused;
    } else if (std::holds_alternative<Abort>(message)) {
        m_outcome = Outcome::Aborted;
    } else {
        m_outcome = Outcome::Malformed;
        return m_recorder.send(Action::Check, Abort{});
    }
    m_recorder.did(Action::Check);
    return std::nullopt;
}

std::vector<Pair> Verifier::claimedPairsFor(const PublicKey& key, const Request& request) const
{
    return key.claimedPairs(request.digest, request.symbols);
}

Coins Verifier::drawCoins(const Session& session)
{
    return session.drawCoins(m_random, m_progress);
}

std::optional<Verifier::Plan> Verifier::plan(const Session& session)
{
    Coins coins = drawCoins(session);
    Session::Questions questions = session.buildChallenge(coins, m_progress);
    return Plan{std::move(coins), std::move(questions)};
}

Message Verifier::challenge(const Announcement& announcement)
{
    const Session& session =
        m_session.emplace(m_key, m_request, announcement.claim, announcement.nonce, claimedPairsFor(m_key, m_request));
    std::optional<Plan> planned = plan(session);
    if (!planned) {
        m_outcome = Outcome::Aborted;
        return m_recorder.send(Action::Challenge, Abort{});
    }
    m_coins = std::move(planned->coins);
    m_answer = std::move(planned->questions.answer);

    if (!m_coins.r.empty()) {
        m_recorder.learn(Quantity::Blinders, m_coins.r);
    }
    m_recorder.learn(Quantity::Exponents, m_coins.a);
    if (!m_answer.empty()) {
        m_recorder.learn(session.claim() == Claim::Confirm ? Quantity::Expected : Quantity::Lambda, m_answer);
    }
    return m_recorder.send(Action::Challenge, std::move(planned->questions.challenge));
}

} // namespace movalab::mova
