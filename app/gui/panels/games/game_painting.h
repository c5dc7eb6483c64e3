#pragma once

#include "mova/protocol/step_log.h"
#include "render/drawing/shapes.h"
#include "teaching/games/hand_key.h"

// The pieces that the games' pictures share.

namespace movalab::games {

inline constexpr Qt::Alignment alignedLeft = Qt::AlignLeft | Qt::AlignVCenter;

/// One of the two colours of a Legendre key, or grey if it is not known.
[[nodiscard]] HomValue colourOf(std::optional<long> value, bool isClaimed = false);
/// A tile that shows only a colour, for use in a formula.
[[nodiscard]] Formula colourTile(long value, bool isClaimed = false);
/// The tile of one of the three points that a question under the By hand key may use.
[[nodiscard]] Tile handPointTile(std::size_t index, long claimed);
/// The product that these coins give, with a tile for r² and one for each point that goes in.
[[nodiscard]] Formula productOf(const QuestionCoins& coins, long claimed);
/// For example "1 in 1024" or "4 in 1,048,576".
[[nodiscard]] QString chanceText(long favourable, long possible);

/// The parts of a picture: a card above, and a card below whose right end is kept for the result.
struct GameCards {
    QRectF upper;
    QRectF lower;
    QRectF result;
};
/// Draws the two cards, and returns the room inside them. The upper one gets this share of the height.
GameCards drawCards(Canvas& canvas, QRectF room, double upperShare);

struct Player {
    mova::Role role;
    QString name;
    bool wearsMask = false;
    QString speech{};
    /// What only this party knows, under the heading `secretsTitle`.
    QString secretsTitle{};
    QList<Formula> secrets{};
};
/// Draws a figure with its name, and below it what it says and what it keeps secret.
void drawPlayer(Canvas& canvas, QRectF box, const Player& player);

/// The signer stands on the left, the verifier on the right, and their messages pass between them.
struct StageColumns {
    QRectF signer;
    QRectF messages;
    QRectF verifier;
};
[[nodiscard]] StageColumns stageColumnsOf(QRectF box);
/// Draws a label over an arrow that leaves the sender. Returns the room for the message's content.
QRectF drawMessageArrow(Canvas& canvas, QRectF box, const QString& label, mova::Role sender);
/// The box of a message's content on its way from the sender. It is in its place when `arrival` is 1.
[[nodiscard]] QRectF travelling(const QRectF& content, mova::Role sender, double arrival);

/// Something to click. Without an action it is drawn faded, unless it is the chosen one.
struct Choice {
    QString description;
    std::function<void()> action{};
    bool isChosen = false;
};
/// Draws a button's face, on which `drawContent` then paints.
void drawChoice(Canvas& canvas, const QRectF& box, const Choice& choice, const std::function<void()>& drawContent);
/// Draws a choice that shows a formula, after an envelope if the answer is sealed.
void drawAnswerChoice(Canvas& canvas, const QRectF& box, const Choice& choice, const Formula& answer, bool isSealed);
/// Draws a filled button whose text is the choice's description.
void drawMoveButton(Canvas& canvas, const QRectF& box, const Choice& choice);

/// How a game stands, shown where its stamp will land.
struct Standing {
    QString heading;
    QString figure;
    QString remark;
};
void drawStanding(Canvas& canvas, const QRectF& box, const Standing& standing);

/// Draws a sheet of paper with the text that Eve wants signed.
void drawWantedDocument(Canvas& canvas, QRectF box);

} // namespace movalab::games
