#pragma once

#include "mova/protocol/outcome.h"
#include "teaching/games/game.h"
#include "teaching/games/hand_key.h"
#include "teaching/panel_states/game_state.h"

namespace movalab::games {

/// The student is the verifier, and chooses the coins of one question about a true claim.
///
/// With a target she must build that very u. Without one she must send a question that uses the claimed point.
class QuestionGame : public Game {
public:
    /// What the honest signer's envelope held, and what the verifier made of it.
    struct Reply {
        long v;
        mova::Outcome outcome;
    };

    QuestionGame(const GameState& state, long seed);

    void choose(const QuestionCoins& coins);
    /// Runs a confirmation of one round with the chosen coins.
    void send();

    [[nodiscard]] const QuestionCoins& coins() const { return m_coins; }
    [[nodiscard]] HandQuestion question() const { return questionFrom(m_coins, claimedColour(true)); }
    /// The reply to the present coins, if they were sent.
    [[nodiscard]] const std::optional<Reply>& reply() const { return m_reply; }

    [[nodiscard]] bool hasReachedAim() const override;
    void playModel() override;

private:
    std::optional<long> m_target;
    std::optional<bool> m_withPoint;
    HashStream m_random;
    QuestionCoins m_coins{.r = 2};
    std::optional<Reply> m_reply;
};

/// The coins with an offered r that give the unit u, with or without the claimed point. There is exactly one such set.
[[nodiscard]] QuestionCoins coinsThatGive(long u, bool withPoint);
/// What r² would have to be for the points of these coins to give the unit u. It need not be a square.
[[nodiscard]] long missingFactor(const QuestionCoins& coins, long u);
/// A random unit other than `previous`.
[[nodiscard]] long drawTarget(std::optional<long> previous);

} // namespace movalab::games
