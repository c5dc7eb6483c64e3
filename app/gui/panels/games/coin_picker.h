#pragma once

#include "gui/panels/games/game_painting.h"

namespace movalab::games {

/// The tiles with which the student chooses the coins of a question under the By hand key.
struct CoinPicker {
    Player player;
    QuestionCoins coins;
    /// The colour that the signature claims for its point.
    long claimed;
    /// Whether the question has the colour that its tiles add up to. Otherwise it is grey, and she must add them.
    bool showsSum;
    /// Gives the action of a click that leads to these coins.
    std::function<std::function<void()>(const QuestionCoins&)> actionFor;
};

/// Draws the product with a switch for each point, and below it the squares to choose from.
void drawCoinPicker(Canvas& canvas, QRectF box, const CoinPicker& picker);

} // namespace movalab::games
