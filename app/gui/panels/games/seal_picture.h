#pragma once

#include "gui/panels/games/rounds_picture.h"

namespace movalab::games {

/// The game in which the signer confirms a false claim, with or without an envelope.
class SealPicture : public RoundsPicture {
public:
    SealPicture() : RoundsPicture({.game = GameState::Game::NoSeal}) {}

protected:
    [[nodiscard]] QString instruction() const override;
    void drawMessages(Canvas& canvas, const MessageRows& rows) const override;
    [[nodiscard]] Player signer() const override;
    [[nodiscard]] Player verifier() const override;
    [[nodiscard]] std::vector<TableRow> tableRows() const override;
    [[nodiscard]] Stamp stamp() const override;
};

} // namespace movalab::games
