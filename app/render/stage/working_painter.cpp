#include "render/stage/working_painter.h"

#include "render/formulas/formula_lines.h"
#include "render/stage/diagram_painter.h"
#include "render/stage/table_painter.h"

namespace movalab::stage {
namespace {

/// Paints for example "‹ Round 3 of 20 ›" at the left of the box, and removes that part from it.
void paintPosition(const Painting& painting, QRectF& box, const Selection::Position& position, Request::Kind kind)
{
    const auto [index, count] = position;
    const bool isRound = kind == Request::Kind::ShowRound;
    const QString pattern = isRound ? Tr::tr("Round %1 of %2") : Tr::tr("Symbol %1 of %2");
    const QString before = isRound ? Tr::tr("Round before") : Tr::tr("Symbol before");
    const QString after = isRound ? Tr::tr("Round after") : Tr::tr("Symbol after");
    const Qt::Alignment left = Qt::AlignLeft;
    cutFromLeft(box, painting.link(box, u"←"_s, left, {kind, (index + count - 1) % count}, before).width());
    const double width = textWidth(pattern.arg(count).arg(count), 15) + 8;
    painting.canvas.text(cutFromLeft(box, width), pattern.arg(index + 1).arg(count), {15, painting.colours().muted});
    cutFromLeft(box, painting.link(box, u"→"_s, left, {kind, (index + 1) % count}, after).width() + 14);
}

void paintSelection(const Painting& painting, QRectF box, const Selection& selection)
{
    if (selection.round) {
        paintPosition(painting, box, *selection.round, Request::Kind::ShowRound);
    }
    if (selection.symbol) {
        paintPosition(painting, box, *selection.symbol, Request::Kind::ShowSymbol);
    }
    if (selection.showsNumbers == true) {
        painting.link(box, Tr::tr("Back to the overview"), Qt::AlignRight, {Request::Kind::ShowOverview});
    } else if (selection.showsNumbers == false) {
        painting.link(box, Tr::tr("Click a column for its numbers"), Qt::AlignRight, {Request::Kind::ShowNumbers});
    }
}

/// The room that the picture takes at its normal size, in a box of this width.
QSizeF pictureSize(const Working& working, double width)
{
    if (const auto* diagram = std::get_if<Diagram>(&working.picture)) {
        return sizeOf(*diagram);
    }
    const auto* table = std::get_if<Table>(&working.picture);
    return table ? QSizeF(width, heightOf(*table)) : QSizeF(0, 0);
}

constexpr double largestPictureScale = 1.25;

void paintPicture(const Painting& painting, const QRectF& box, const Working& working, double scale)
{
    paintScaled(painting.canvas, box, scale, [&](const QRectF& inner) {
        if (const auto* diagram = std::get_if<Diagram>(&working.picture)) {
            paintDiagram(painting, inner, *diagram);
        } else if (const auto* table = std::get_if<Table>(&working.picture)) {
            paintTable(painting, inner, *table);
        }
    });
}

/// Paints the formulas beside the diagram, and both larger, if the box is wide enough. Returns whether it was.
bool paintSideBySide(const Painting& painting, const QRectF& box, const Working& working)
{
    constexpr double pixels = 26;
    constexpr double spacing = 50;
    constexpr double leastLinesWidth = 440;
    const QSizeF picture = pictureSize(working, box.width());
    const double scale = std::min(largestPictureScale, box.height() / picture.height());
    const double room = box.width() - picture.width() * scale - spacing;
    if (working.lines.isEmpty() || room < leastLinesWidth) {
        return false;
    }
    const QSizeF lines = layOutLines(working.lines, pixels, room).size;
    if (lines.width() > room || lines.height() > box.height()) {
        return false;
    }
    QRectF rest = alignedBox({box.width() - room + lines.width() + 1, box.height()}, box);
    paintPicture(painting, cutFromLeft(rest, picture.width() * scale), working, scale);
    cutFromLeft(rest, spacing);
    painting.canvas.formulaLines(rest, working.lines, {pixels, painting.colours().text});
    return true;
}

void paintStacked(const Painting& painting, QRectF box, const Working& working)
{
    constexpr double pixels = 22;
    const QSizeF picture = pictureSize(working, box.width());
    const double linesHeight = layOutLines(working.lines, pixels, box.width()).size.height();
    const double spacing = working.lines.isEmpty() ? 0 : 7;
    // The picture and the formulas shrink alike when they do not fit, and only the picture grows when there is room.
    const double together = (box.height() - spacing) / (picture.height() + linesHeight);
    const double spare = (box.height() - spacing - linesHeight) / picture.height();
    const double scale =
        std::min({largestPictureScale, box.width() / picture.width(), together < 1 ? together : spare});
    cutFromTop(box, std::max(0.0, box.height() - spacing - linesHeight - picture.height() * scale) / 2);
    paintPicture(painting, cutFromTop(box, picture.height() * scale), working, scale);
    cutFromTop(box, spacing);
    painting.canvas.formulaLines(box, working.lines,
                                 {pixels, painting.colours().text, false, Qt::AlignHCenter | Qt::AlignTop});
}

} // namespace

void paintWorking(const Painting& painting, const QRectF& box, const Working& working)
{
    QRectF rest = box;
    const Selection& selection = working.selection;
    if (selection.round || selection.symbol || (selection.showsNumbers && painting.onRequest)) {
        paintSelection(painting, cutFromTop(rest, 22), selection);
    }
    if (std::holds_alternative<std::monostate>(working.picture)) {
        painting.canvas.formulaLines(rest, working.lines, {26, painting.colours().text});
    } else if (!paintSideBySide(painting, rest, working)) {
        paintStacked(painting, rest, working);
    }
}

} // namespace movalab::stage
