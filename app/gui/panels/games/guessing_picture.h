#pragma once

#include "gui/panels/games/game_picture.h"
#include "teaching/games/guessing_game.h"

namespace movalab::games {

/// The game in which a forger guesses words against the signer's budget.
class GuessingPicture : public PictureOf<GuessingGame> {
public:
    GuessingPicture() : PictureOf({.game = GameState::Game::GuessWords}) {}

protected:
    [[nodiscard]] QString instruction() const override;
    void drawGame(Canvas& canvas, QRectF room) const override;

private:
    void drawCandidates(Canvas& canvas, const QRectF& box) const;
    void drawCandidate(Canvas& canvas, const QRectF& box, std::size_t index) const;
    void drawBudget(Canvas& canvas, const QRectF& box) const;
    void drawResult(Canvas& canvas, const QRectF& box) const;
    [[nodiscard]] QString signersSpeech() const;
};

} // namespace movalab::games
