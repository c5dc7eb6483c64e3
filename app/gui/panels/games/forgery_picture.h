#pragma once

#include "gui/panels/games/game_picture.h"
#include "teaching/games/transcript_game.h"

namespace movalab::games {

/// The game in which Alice forges a transcript.
class ForgeryPicture : public PictureOf<TranscriptGame> {
public:
    ForgeryPicture() : PictureOf({.game = GameState::Game::ForgeTranscript}) {}

protected:
    [[nodiscard]] QString instruction() const override;
    void drawGame(Canvas& canvas, QRectF room) const override;

private:
    enum class Part { Question, Envelope, Coins, Opening };

    void drawSealChoices(Canvas& canvas, const QRectF& box) const;
    void drawBothOrders(Canvas& canvas, QRectF box) const;
    void drawPart(Canvas& canvas, const QRectF& box, Part part, std::size_t position) const;
    void drawResult(Canvas& canvas, const QRectF& box) const;
};

} // namespace movalab::games
