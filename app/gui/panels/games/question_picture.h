#pragma once

#include "gui/panels/games/game_picture.h"
#include "teaching/games/question_game.h"

namespace movalab::games {

/// The game in which the verifier builds a question from tiles.
class QuestionPicture : public PictureOf<QuestionGame> {
public:
    QuestionPicture() : PictureOf({.game = GameState::Game::BuildQuestion}) {}

protected:
    [[nodiscard]] QString instruction() const override;
    void drawGame(Canvas& canvas, QRectF room) const override;

private:
    void drawExchange(Canvas& canvas, QRectF box) const;
    void drawReply(Canvas& canvas, const QRectF& box) const;
    void drawTargetHunt(Canvas& canvas, QRectF box, long target) const;
    void drawBothWays(Canvas& canvas, QRectF box, long target) const;
    [[nodiscard]] Formula adviceFor(long target) const;
};

} // namespace movalab::games
