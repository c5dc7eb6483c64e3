#pragma once

#include "mova/protocol/outcome.h"
#include "mova/signer.h"
#include "teaching/games/game.h"
#include "teaching/panel_states/game_state.h"

namespace movalab::games {

/// The student is a forger, who asks the honest signer about one possible signature after another until he refuses.
/// The game itself never computes the true signature.
class GuessingGame : public Game {
public:
    struct Candidate {
        Integers symbols;
        QString word;
        /// How the request about it ended. It is Unfinished if there was none.
        mova::Outcome outcome = mova::Outcome::Unfinished;

        [[nodiscard]] bool isAnswered() const { return mova::verdictOf(outcome) != mova::Verdict::NoProof; }
    };

    GuessingGame(const GameState& state, long seed);

    /// Sends a request about this candidate, unless he has answered one already or the signature is found.
    void guess(std::size_t index);

    /// Every signature that the key allows, in counting order.
    [[nodiscard]] const std::vector<Candidate>& candidates() const { return m_candidates; }
    /// The candidate of the latest request, or null.
    [[nodiscard]] const Candidate* latest() const { return m_latest ? &m_candidates[*m_latest] : nullptr; }
    [[nodiscard]] long budgetLeft() const;
    [[nodiscard]] bool isFound() const;

    [[nodiscard]] bool hasReachedAim() const override { return isFound() || budgetLeft() == 0; }
    void playModel() override;

private:
    [[nodiscard]] mova::Outcome askPastTheBudget(const Integers& symbols);

    mova::Signer m_signer;
    long m_budget;
    HashStream m_random;
    std::vector<Candidate> m_candidates;
    std::optional<std::size_t> m_latest;
};

} // namespace movalab::games
