#pragma once

#include "gui/panels/games/game_painting.h"
#include "gui/panels/games/game_picture.h"
#include "teaching/games/dishonest_verifier_game.h"

namespace movalab::games {

/// The game in which Eve sends a document's points as her questions.
class DishonestVerifierPicture : public PictureOf<DishonestVerifierGame> {
public:
    DishonestVerifierPicture() : PictureOf({.game = GameState::Game::GetSigned}) {}

protected:
    [[nodiscard]] QString instruction() const override;
    void drawGame(Canvas& canvas, QRectF room) const override;

private:
    using Exchange = DishonestVerifierGame::Exchange;

    void drawQuestionChoices(Canvas& canvas, QRectF box) const;
    void drawExchange(Canvas& canvas, QRectF box) const;
    void drawResult(Canvas& canvas, const QRectF& box) const;
    [[nodiscard]] Tile pointTile(std::size_t index) const;
    [[nodiscard]] QString signersSpeech() const;
    [[nodiscard]] QString evesSpeech() const;
};

} // namespace movalab::games
