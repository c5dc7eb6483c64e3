#pragma once

#include "teaching/games/game.h"
#include "teaching/games/hand_key.h"
#include "teaching/panel_states/game_state.h"

namespace movalab::games {

/// The student is the signer, and answers the honest verifier round by round: with λ in a denial, and with a colour in
/// a confirmation. Each round is a whole run of the protocol, so that its result is known at once.
class RoundsGame : public Game {
public:
    /// What the signer knows of a round.
    struct Round {
        long u = 0;
        /// The true colour of u.
        long v = 0;
        /// The colour that u has if the claim is true, once she has sent it or her coins.
        std::optional<long> w{};
        /// In a denial, λ says whether the claimed point went in.
        std::optional<QuestionCoins> coins{};

        /// The gap w − v modulo 2. Requires that w is known.
        [[nodiscard]] long gap() const { return (w.value_or(v) + 2 - v) % 2; }
    };
    struct PlayedRound : Round {
        long answer = 0;
        /// The answer that she was waiting for.
        long expected = 0;
        bool hasPassed = false;
    };

    RoundsGame(const GameState& state, long seed);
    ~RoundsGame() override;

    /// Answers the open round with 0 or 1.
    void answer(long value);

    [[nodiscard]] long claimed() const { return m_claimed; }
    [[nodiscard]] long roundCount() const { return m_roundCount; }
    /// The round that awaits an answer, or the last one if the game is over.
    [[nodiscard]] const Round& current() const { return m_current; }
    [[nodiscard]] const std::vector<PlayedRound>& played() const { return m_played; }
    [[nodiscard]] long passedCount() const;
    [[nodiscard]] bool hasMissed() const { return passedCount() < std::ssize(m_played); }
    /// Whether what he sees tells him the answer. Otherwise any answer passes a round with a chance of one half.
    [[nodiscard]] bool canBeWonBySkill() const;

    [[nodiscard]] bool hasReachedAim() const override;
    [[nodiscard]] bool isOver() const override;
    void playModel() override;

private:
    class Run;

    void openRound();
    [[nodiscard]] long bestAnswer();

    mova::Claim m_offer;
    long m_claimed;
    long m_roundCount;
    bool m_coinsComeFirst;
    HashStream m_verifiersCoins;
    HashStream m_modelGuesses;
    std::unique_ptr<Run> m_run;
    Round m_current;
    std::vector<PlayedRound> m_played;
};

} // namespace movalab::games
