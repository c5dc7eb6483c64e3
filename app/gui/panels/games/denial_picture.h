#pragma once

#include "gui/panels/games/rounds_picture.h"

namespace movalab::games {

/// The game in which the signer denies a claim, and must name the verifier's λ.
class DenialPicture : public RoundsPicture {
public:
    DenialPicture() : RoundsPicture({.game = GameState::Game::DenyTruth}) {}

protected:
    [[nodiscard]] QString instruction() const override;
    void drawMessages(Canvas& canvas, const MessageRows& rows) const override;
    [[nodiscard]] Player signer() const override;
    [[nodiscard]] Player verifier() const override;
    [[nodiscard]] std::vector<TableRow> tableRows() const override;
    [[nodiscard]] Stamp stamp() const override;
};

} // namespace movalab::games
