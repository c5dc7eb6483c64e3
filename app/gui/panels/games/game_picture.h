#pragma once

#include "gui/widgets/drawings/filling_picture.h"
#include "gui/widgets/drawings/motion.h"
#include "teaching/games/game.h"
#include "teaching/panel_states/game_state.h"

namespace movalab::games {

/// Shows one game, passes the student's clicks to it, and remembers whether it has ever been solved.
///
/// A picture draws what can be clicked before anything that changes. The keyboard then stays on its choice from one
/// move to the next.
class GamePicture : public FillingPicture {
    Q_OBJECT

public:
    /// Starts the game, or shows a model play if the state is solved. The play on the screen stays if the state is
    /// the present one.
    void showState(const GameState& state);
    /// Starts again with new coins for the opponent.
    void playAgain();
    /// Replaces the play on the screen by a model play.
    void showModelPlay();

    [[nodiscard]] const GameState& state() const { return m_state; }
    [[nodiscard]] bool isOver() const { return game().isOver(); }

signals:
    void changed();

protected:
    explicit GamePicture(const GameState& state);

    virtual void begin(long seed) = 0;
    [[nodiscard]] virtual Game& game() const = 0;
    /// The one line that says what to do.
    [[nodiscard]] virtual QString instruction() const = 0;
    virtual void drawGame(Canvas& canvas, QRectF room) const = 0;
    void draw(Canvas& canvas, const QRectF& room) const final;

    /// The action for a region that makes this move and then shows its result.
    [[nodiscard]] std::function<void()> moveBy(std::function<void()> move) const;
    /// How far the result of the latest move has arrived, from 0 to 1.
    [[nodiscard]] double arrival() const { return m_motion.progress(); }
    [[nodiscard]] long seed() const { return m_seed; }

private:
    void followGame();

    GameState m_state;
    long m_seed;
    Motion m_motion{this};
    /// Drawing is const, and gets its way to change the picture from here.
    std::function<void()> m_afterMove;
};

/// A picture of a game with these rules.
template <class Rules>
class PictureOf : public GamePicture {
protected:
    explicit PictureOf(const GameState& state) : GamePicture(state), m_game(std::make_unique<Rules>(state, seed())) {}

    void begin(long newSeed) override { m_game = std::make_unique<Rules>(state(), newSeed); }
    [[nodiscard]] Rules& game() const final { return *m_game; }

private:
    std::unique_ptr<Rules> m_game;
};

} // namespace movalab::games
