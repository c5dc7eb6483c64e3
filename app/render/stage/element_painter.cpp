#include "render/stage/element_painter.h"

#include "render/drawing/repeated_shape.h"
#include "render/drawing/shapes.h"
#include "render/drawing/tile_painter.h"
#include "render/formulas/formula_layout.h"
#include "text/formula/writers.h"

#include <numeric>

namespace movalab::stage {
namespace {

/// The blank between the tiles of a short strip, as a part of their height. It has room for a badge.
constexpr double tileSpacing = 0.34;

constexpr double leastEdgedPitch = 16;

bool isLong(const Strip& strip)
{
    return strip.cells.size() > Strip::mostWithFaces;
}

double formulaPixels(const Formula& shown, double height)
{
    // A sign between tiles is as large as the numbers on them.
    return formula::nodeAs<formula::Sign>(shown) ? height * 0.52 : std::clamp(height * 0.66, 16.0, 23.0);
}

QString coinText(const Coin& coin)
{
    return badgeText({coin.value});
}

void paintCoin(Canvas& canvas, const QRectF& box, const Coin& coin)
{
    const Colours& colours = canvas.colours();
    const QString text = coinText(coin);
    const double height = std::min(box.width(), box.height());
    const QRectF disc = alignedBox({std::min(box.width(), widthOf(Cell(coin), height)), height}, box);
    // A coin for 0 is hollow, so that a row of coins can be read from afar.
    const bool isSolid = coin.value && *coin.value != 0;
    const QColor hollow = coin.value ? colours.card : colours.unknown;
    QPainter& painter = canvas.painter();
    painter.setPen(QPen(coin.value ? colours.accent : colours.unknown, std::clamp(height * 0.05, 1.0, 2.0)));
    painter.setBrush(isSolid ? colours.accent : hollow);
    painter.drawRoundedRect(disc.adjusted(0.5, 0.5, -0.5, -0.5), height / 2, height / 2);
    const double largest = std::min(height * 0.6, 26.0);
    const double pixels = std::floor(largest * std::min(1.0, disc.width() * 0.8 / textWidth(text, largest, true)));
    if (pixels >= 10) {
        painter.setFont(textFont(pixels, true));
        painter.setPen(isSolid ? colours.onAccent : colours.text);
        painter.drawText(disc, Qt::AlignCenter | Qt::TextDontClip, text);
    }
}

void paintCellAfresh(Canvas& canvas, const QRectF& box, const Cell& cell)
{
    if (const auto* tile = std::get_if<Tile>(&cell)) {
        if (box.width() < 7) {
            canvas.painter().fillRect(box, canvas.colours().fillOf(tile->colour));
        } else {
            canvas.group({.box = box}, [&] { paintTile(canvas, box, *tile); });
        }
    } else if (const auto* coin = std::get_if<Coin>(&cell)) {
        paintCoin(canvas, box, *coin);
    } else if (const auto* comparison = std::get_if<Comparison>(&cell)) {
        drawLamp(canvas, box, comparison->agrees ? Lamp::Passed : Lamp::Failed);
    } else {
        canvas.card(box, canvas.colours().card, canvas.colours().text, 6);
    }
}

void paintLongStrip(const Painting& painting, const QRectF& box, const Strip& strip)
{
    const double pitch = box.width() / static_cast<double>(strip.cells.size());
    QRectF rest = box;
    QStringList descriptions;
    for (std::size_t index = 0; index < strip.cells.size(); ++index) {
        const QRectF cell = cutFromLeft(rest, pitch).adjusted(0, 0, -std::min(3.0, pitch * 0.16), 0);
        Cell shown = strip.cells[index];
        if (auto* tile = std::get_if<Tile>(&shown); tile && pitch < leastEdgedPitch) {
            tile->colour.isClaimed = false;
        }
        paintCell(painting.canvas, cell, shown);
        descriptions << descriptionOf(strip.cells[index]);
        if (strip.onClick && painting.onRequest) {
            painting.canvas.addRegion(
                {.box = cell,
                 .description = Tr::tr("%1: %2").arg(QString::number(index + 1), descriptions.last()),
                 .activate = painting.action(Request{*strip.onClick, index})});
        }
    }
    // Tiles this narrow have no dashed edges of their own, so the whole strip gets one.
    const auto* first = std::get_if<Tile>(&strip.cells.front());
    if (first && first->colour.isClaimed && pitch < leastEdgedPitch) {
        painting.canvas.painter().setPen(QPen(painting.colours().text, 1.3, Qt::DashLine));
        painting.canvas.painter().setBrush(Qt::NoBrush);
        painting.canvas.painter().drawRoundedRect(box.adjusted(-2, -2, 1, 2), 3, 3);
    }
    if (!strip.onClick || !painting.onRequest) {
        painting.canvas.addRegion({box, descriptions.join(u", ")});
    }
}

void paintShortStrip(const Painting& painting, const QRectF& box, const Strip& strip)
{
    const double squeeze = box.width() / widthOf(Element(strip), box.height());
    QRectF rest = box;
    for (std::size_t index = 0; index < strip.cells.size(); ++index) {
        const Cell& cell = strip.cells[index];
        const QRectF place = cutFromLeft(rest, widthOf(cell, box.height()) * squeeze);
        cutFromLeft(rest, tileSpacing * box.height() * squeeze);
        const auto* tile = std::get_if<Tile>(&cell);
        paintCell(painting.canvas, place, cell);
        painting.canvas.addRegion({place, descriptionOf(cell), tile ? Formula(*tile) : Formula(),
                                   strip.onClick ? painting.action(Request{*strip.onClick, index}) : nullptr});
    }
}

void paintPictogram(Canvas& canvas, const QRectF& box, Pictogram pictogram)
{
    const Colours& colours = canvas.colours();
    if (pictogram == Pictogram::Document) {
        drawSheet(canvas, box);
    } else if (pictogram == Pictogram::Dice) {
        canvas.icon(box, Icon::Dice, colours.muted);
    } else if (pictogram == Pictogram::Key) {
        canvas.icon(box, Icon::Key, colours.accent);
    } else {
        canvas.card(box, colours.secretFill, colours.secret);
        QRectF inner = box.adjusted(8, 0, -8, 0);
        canvas.icon(cutFromLeft(inner, box.height() * 0.4), Icon::Lock, colours.secret);
        canvas.formula(inner, Formula(formula::Letter{u"Hom"_s}), {box.height() * 0.44, colours.secret});
    }
}

void paintEnvelope(const Painting& painting, const QRectF& box, const Envelope& envelope)
{
    // An open envelope's flap stands above it, so the envelope itself takes only the lower part of the box.
    const QRectF body = box.adjusted(0, box.height() * (envelope.isOpen ? 0.3 : 0.08), 0, 0);
    // An envelope is sealed in the first part of a movement, and opened in the last.
    const double opened =
        envelope.isOpen ? std::clamp(painting.progress * 2 - 1, 0.0, 1.0) : std::max(1 - painting.progress * 2.5, 0.0);
    drawEnvelope(painting.canvas, body, opened);
    painting.canvas.addRegion({box, envelope.isOpen ? Tr::tr("an open envelope") : Tr::tr("a sealed envelope")});
}

} // namespace

void paintCell(Canvas& canvas, const QRectF& box, const Cell& cell)
{
    const auto* tile = std::get_if<Tile>(&cell);
    if (tile && !tile->face.isEmpty()) {
        paintCellAfresh(canvas, box, cell);
        return;
    }
    const QString fill = tile ? canvas.colours().fillOf(tile->colour).name() : QString();
    drawRepeatedShape(canvas, box, descriptionOf(cell) + fill,
                      [&cell](Canvas& target, const QRectF& place) { paintCellAfresh(target, place, cell); });
}

QString descriptionOf(const Cell& cell)
{
    if (const auto* tile = std::get_if<Tile>(&cell)) {
        return tile->face.isEmpty() ? formula::colourText(tile->colour) : formula::plainText(Formula(*tile));
    }
    if (const auto* coin = std::get_if<Coin>(&cell)) {
        return coin->value ? formula::digitsOf(*coin->value, formula::Digits::Shortened) : Tr::tr("unknown");
    }
    if (const auto* comparison = std::get_if<Comparison>(&cell)) {
        return comparison->agrees ? Tr::tr("agrees") : Tr::tr("differs");
    }
    return Tr::tr("blank");
}

double widthOf(const Cell& cell, double height)
{
    const double valuePixels = std::min(height * 0.56, 26.0);
    if (const auto* tile = std::get_if<Tile>(&cell)) {
        const double content = tile->face.isEmpty() ? textWidth(badgeText(tile->colour), valuePixels, true)
                                                    : layOut(tile->face, std::min(height * 0.68, 26.0)).width;
        return std::max(height * 1.2, content + height * 0.4);
    }
    if (const auto* coin = std::get_if<Coin>(&cell)) {
        return std::max(height, textWidth(coinText(*coin), valuePixels, true) + height * 0.5);
    }
    return std::holds_alternative<EmptyBox>(cell) ? height * 1.4 : height;
}

double widthOf(const Element& element, double height)
{
    if (const auto* shown = std::get_if<Formula>(&element)) {
        return layOut(*shown, formulaPixels(*shown, height)).width + 1;
    }
    if (const auto* strip = std::get_if<Strip>(&element)) {
        const auto count = static_cast<double>(strip->cells.size());
        if (isLong(*strip)) {
            return std::min(count * std::min(height * 0.8, 30.0), 380.0);
        }
        return std::accumulate(strip->cells.begin(), strip->cells.end(), (count - 1) * tileSpacing * height,
                               [height](double sum, const Cell& cell) { return sum + widthOf(cell, height); });
    }
    if (const auto* envelope = std::get_if<Envelope>(&element)) {
        return height * (envelope->isOpen ? 1.2 : 1.45);
    }
    const Pictogram pictogram = std::get<Pictogram>(element);
    if (pictogram == Pictogram::SecretMap) {
        return height * 1.8;
    }
    return pictogram == Pictogram::Document ? height * 0.78 : height;
}

void paintElement(const Painting& painting, const QRectF& box, const Element& element)
{
    if (const auto* shown = std::get_if<Formula>(&element)) {
        painting.canvas.formula(box, *shown, {formulaPixels(*shown, box.height()), painting.colours().text});
    } else if (const auto* strip = std::get_if<Strip>(&element)) {
        if (isLong(*strip)) {
            const double pitch = box.width() / static_cast<double>(strip->cells.size());
            paintLongStrip(painting,
                           alignedBox({box.width(), std::min(box.height(), std::max(pitch * 1.6, 24.0))}, box), *strip);
        } else {
            paintShortStrip(painting, box, *strip);
        }
    } else if (const auto* envelope = std::get_if<Envelope>(&element)) {
        paintEnvelope(painting, box, *envelope);
    } else {
        paintPictogram(painting.canvas, box, std::get<Pictogram>(element));
    }
}

std::vector<double> widthsInRow(const std::vector<Element>& elements, const QSizeF& room, double spacing)
{
    const auto givesWay = [](const Element& element) {
        return std::holds_alternative<Strip>(element) && isLong(std::get<Strip>(element));
    };
    std::vector<double> widths;
    double firm = 0;
    double yielding = 0;
    for (const Element& element : elements) {
        (givesWay(element) ? yielding : firm) += widths.emplace_back(widthOf(element, room.height()));
    }
    const double available = room.width() - spacing * (static_cast<double>(elements.size()) - 1);
    const double stripScale = yielding > 0 ? std::clamp((available - firm) / yielding, 0.15, 1.0) : 1;
    const double scale = std::min(1.0, available / std::max(firm + yielding * stripScale, 1.0));
    for (std::size_t index = 0; index < widths.size(); ++index) {
        widths[index] *= scale * (givesWay(elements[index]) ? stripScale : 1);
    }
    return widths;
}

} // namespace movalab::stage
