#include "gui/panels/games/coin_picker.h"

#include "render/drawing/boxes.h"
#include "text/formula/builders.h"
#include "text/formula/writers.h"

namespace movalab::games {
namespace {

/// A factor of the product has a caption, its tile, and a line below that.
struct FactorBoxes {
    QRectF caption;
    QRectF tile;
    QRectF foot;
};

FactorBoxes factorBoxesOf(const QRectF& box)
{
    QRectF rest = box.adjusted(2, 4, -2, -4);
    const QRectF caption = cutFromTop(rest, 22);
    const QRectF foot = cutFromBottom(rest, 26);
    return {caption, alignedBox({66, std::min(rest.height() - 12, 62.0)}, rest.translated(0, -2)), foot};
}

void drawInOutSwitch(Canvas& canvas, const QRectF& box, bool isIn)
{
    const Colours& colours = canvas.colours();
    QRectF rest = alignedBox({70, 20}, box);
    const QRectF track = cutFromLeft(rest, 36);
    canvas.card(track, isIn ? colours.accent : colours.muted, {}, 10);
    canvas.card(alignedBox({16, 16}, track.adjusted(2, 0, -2, 0), isIn ? Qt::AlignRight : Qt::AlignLeft), colours.card,
                {}, 8);
    canvas.text(rest.adjusted(6, 0, 6, 0), isIn ? Tr::tr("in", "a point's switch") : Tr::tr("out", "a point's switch"),
                {15, isIn ? colours.accent : colours.muted, true, alignedLeft});
}

/// What a click on a point's switch does, with %1 in place of the point.
QString pointSwitchPattern(std::size_t index, bool isIn)
{
    if (index == claimedPointIndex) {
        return isIn ? Tr::tr("Take out the claimed point %1") : Tr::tr("Put in the claimed point %1");
    }
    return isIn ? Tr::tr("Take out the key point %1") : Tr::tr("Put in the key point %1");
}

void drawPointSwitch(Canvas& canvas, const QRectF& box, const CoinPicker& picker, std::size_t index)
{
    const bool isIn = picker.coins.uses.at(index);
    QuestionCoins switched = picker.coins;
    switched.uses.at(index) = !isIn;
    const Tile tile = handPointTile(index, picker.claimed);
    const QString caption = index == claimedPointIndex ? Tr::tr("claimed point") : Tr::tr("key point");
    const QString description = pointSwitchPattern(index, isIn).arg(formula::plainText(Formula(tile)));
    drawChoice(canvas, box, {description, picker.actionFor(switched), isIn}, [&] {
        const FactorBoxes boxes = factorBoxesOf(box);
        canvas.text(boxes.caption, caption, {15, canvas.colours().muted});
        canvas.faded(isIn ? 1 : 0.4, [&] { canvas.tile(boxes.tile, tile); });
        drawInOutSwitch(canvas, boxes.foot, isIn);
    });
}

void drawSquareChoices(Canvas& canvas, QRectF box, const CoinPicker& picker)
{
    const TextStyle style{19, canvas.colours().text};
    const QRectF labels = cutFromLeft(box, 30);
    const auto upperPart = [](QRectF whole) { return cutFromTop(whole, whole.height() * 0.44); };
    const auto lowerPart = [](QRectF whole) { return cutFromBottom(whole, whole.height() * 0.58); };
    const double width = box.width() / static_cast<double>(offeredBlinders().size());
    for (const long r : offeredBlinders()) {
        const QRectF cell = cutFromLeft(box, width).adjusted(2.5, 0, -2.5, 0);
        const bool isChosen = r == picker.coins.r;
        const QString description =
            (isChosen ? Tr::tr("r = %1, with the square %2, chosen") : Tr::tr("r = %1, with the square %2"))
                .arg(r)
                .arg(squareOf(r));
        drawChoice(canvas, cell, {description, picker.actionFor({r, picker.coins.uses}), isChosen}, [&] {
            // Every square has the colour 0, so the tiles go without the badge that would crowd them.
            const QRectF square = lowerPart(cell).adjusted(5, 2, -5, -5);
            canvas.formula(upperPart(cell), formula::number(r), style);
            canvas.card(square, canvas.colours().fillOf(colourOf(0)), {}, 6);
            canvas.formula(square, formula::number(squareOf(r)), {21, canvas.colours().inkOf(colourOf(0))});
        });
    }
    canvas.formula(upperPart(labels), formula::letter(u"r"_s), style);
    canvas.formula(lowerPart(labels), formula::power(formula::letter(u"r"_s), formula::number(2)), style);
}

void drawFixedFactor(Canvas& canvas, const QRectF& box, const QString& caption, const Tile& tile, const Formula& foot)
{
    const FactorBoxes boxes = factorBoxesOf(box);
    canvas.text(boxes.caption, caption, {15, canvas.colours().muted});
    canvas.tile(boxes.tile, tile);
    canvas.formula(boxes.foot, foot, {19, canvas.colours().text});
}

} // namespace

void drawCoinPicker(Canvas& canvas, QRectF box, const CoinPicker& picker)
{
    using namespace formula;
    const QRectF squares = cutFromBottom(box, std::clamp(box.height() * 0.32, 62.0, 76.0));
    cutFromBottom(box, 12);
    const QRectF player = cutFromLeft(box, std::clamp(box.width() * 0.15, 124.0, 170.0));

    // The line has five places with a sign between each two: the square, the three points, and the question.
    constexpr double signWidth = 24;
    const QRectF line = alignedBox({std::min(box.width(), 780.0), std::min(box.height(), 140.0)}, box);
    const double width = (line.width() - 4 * signWidth) / 5;
    const auto place = [&](std::size_t index) {
        return QRectF(line.left() + static_cast<double>(index) * (width + signWidth), line.top(), width, line.height());
    };
    for (std::size_t index = 0; index < handPointCount; ++index) {
        drawPointSwitch(canvas, place(index + 1), picker, index);
    }
    drawSquareChoices(canvas, squares, picker);

    const HandQuestion question = questionFrom(picker.coins, picker.claimed);
    const HomValue colour = picker.showsSum ? colourOf(question.w, picker.coins.usesClaimedPoint()) : colourOf({});
    drawFixedFactor(canvas, place(0), Tr::tr("square"), {number(squareOf(picker.coins.r)), colourOf(0)},
                    equation({letter(u"r"_s), number(picker.coins.r)}));
    drawFixedFactor(canvas, place(4), Tr::tr("question u"), {number(question.u), colour},
                    modulo(number(handModulus())));
    for (std::size_t index = 0; index <= handPointCount; ++index) {
        const QRectF sign(place(index).right(), line.top(), signWidth, line.height() - 8);
        canvas.group({sign}, [&] {
            canvas.formula(sign, plainSign(index < handPointCount ? u'·' : u'≡'), {28, canvas.colours().text});
        });
    }
    drawPlayer(canvas, alignedBox({player.width(), 90}, player), picker.player);
}

} // namespace movalab::games
