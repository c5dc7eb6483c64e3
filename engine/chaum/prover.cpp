#include "chaum/prover.h"

namespace movalab::chaum {

std::optional<ZZ> Prover::receive(const ZZ& question)
{
    m_hasRefused = m_hasRefused || m_answerCount == 2 || !m_key.publicKey().group().contains(question);
    if (m_hasRefused) {
        return std::nullopt;
    }
    return answer(question, m_answerCount++);
}

ZZ HonestProver::answer(const ZZ& question, std::size_t /*round*/) const
{
    return key().preimageOf(question);
}

Outcome converse(Verifier& verifier, Prover& prover)
{
    for (std::optional<ZZ> question = verifier.start(); question;) {
        const std::optional<ZZ> answer = prover.receive(*question);
        question = answer ? verifier.receive(*answer) : std::nullopt;
    }
    return verifier.outcome();
}

} // namespace movalab::chaum
