#include "teaching/games/guessing_game.h"

#include "mova/protocol/honest_prover.h"
#include "mova/protocol/verifier.h"
#include "storage/words.h"
#include "teaching/games/classroom_key.h"

namespace movalab::games {

GuessingGame::GuessingGame(const GameState& state, long seed)
    : m_signer(classroomSigner(state.signatureBits, seed)), m_budget(state.budget), m_random("guessing-game", seed)
{
    for (long bits = 0; bits < 1L << state.signatureBits; ++bits) {
        Integers symbols;
        for (long place = state.signatureBits - 1; place >= 0; --place) {
            symbols.emplace_back(NTL::bit(bits, place));
        }
        m_candidates.push_back({symbols, toWords(m_signer.publicKey(), symbols).value_or(QString())});
    }
}

void GuessingGame::guess(std::size_t index)
{
    Candidate& candidate = m_candidates.at(index);
    if (candidate.isAnswered() || isFound()) {
        return;
    }
    candidate.outcome = budgetLeft() > 0 ? checkWantedSignature(m_signer, candidate.symbols, m_random)
                                         : askPastTheBudget(candidate.symbols);
    m_latest = index;
}

mova::Outcome GuessingGame::askPastTheBudget(const Integers& symbols)
{
    const mova::PublicKey& key = m_signer.publicKey();
    mova::Verifier verifier(key, {wantedDigest(), symbols, mova::defaultRounds(key)}, m_random);
    mova::HonestProver prover(m_signer);
    std::ignore = prover.receive(verifier.start());
    std::ignore = verifier.receive(prover.refuse(mova::Refusal::Reason::Budget));
    return verifier.outcome();
}

long GuessingGame::budgetLeft() const
{
    return m_budget - static_cast<long>(std::ranges::count_if(m_candidates, &Candidate::isAnswered));
}

bool GuessingGame::isFound() const
{
    return latest() && latest()->outcome == mova::Outcome::Confirmed;
}

void GuessingGame::playModel()
{
    while (!hasReachedAim()) {
        guess(NTL::to_long(m_random.below(ZZ(static_cast<long>(m_candidates.size())))));
    }
}

} // namespace movalab::games
