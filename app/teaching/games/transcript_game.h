#pragma once

#include "mova/protocol/outcome.h"
#include "teaching/games/game.h"
#include "teaching/games/hand_key.h"
#include "teaching/panel_states/game_state.h"

namespace movalab::games {

/// The student is Alice, who has no secret. She writes both parties' messages of one round that confirms a false claim.
class TranscriptGame : public Game {
public:
    /// The colour that she sealed, and what the check of the whole transcript says.
    struct Forgery {
        long sealed;
        mova::Outcome outcome;
    };

    TranscriptGame(const GameState& state, long seed);

    void choose(const QuestionCoins& coins);
    /// Writes the transcript with this colour in its envelope. The claimed point must be in the question.
    void seal(long colour);

    [[nodiscard]] const QuestionCoins& coins() const { return m_coins; }
    [[nodiscard]] HandQuestion question() const { return questionFrom(m_coins, claimedColour(false)); }
    /// The forgery with the present coins, if she has written one.
    [[nodiscard]] const std::optional<Forgery>& forgery() const { return m_forgery; }

    [[nodiscard]] bool hasReachedAim() const override;
    void playModel() override;

private:
    HashStream m_random;
    QuestionCoins m_coins{.r = 2};
    std::optional<Forgery> m_forgery;
};

} // namespace movalab::games
