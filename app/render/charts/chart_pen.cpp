#include "render/charts/chart_pen.h"

#include <QFontMetricsF>

namespace movalab::chart {
namespace {

QPolygonF outlineOf(Shape shape)
{
    switch (shape) {
    case Shape::Triangle:
        return QList<QPointF>{{0, -1.15}, {1.15, 0.85}, {-1.15, 0.85}};
    case Shape::InvertedTriangle:
        return QList<QPointF>{{0, 1.15}, {1.15, -0.85}, {-1.15, -0.85}};
    case Shape::Diamond:
        return QList<QPointF>{{0, -1.15}, {1.15, 0}, {0, 1.15}, {-1.15, 0}};
    default:
        return QList<QPointF>{{-0.85, -0.85}, {0.85, -0.85}, {0.85, 0.85}, {-0.85, 0.85}};
    }
}

Qt::PenStyle penStyleOf(Dash dash)
{
    if (dash == Dash::Solid) {
        return Qt::SolidLine;
    }
    return dash == Dash::Dashed ? Qt::DashLine : Qt::DotLine;
}

} // namespace

QSizeF sizeOfText(const QString& text, double pixels, bool isBold)
{
    return text.isEmpty() ? QSizeF(0, 0) : QFontMetricsF(textFont(pixels, isBold)).size(0, text);
}

double heightOfText(const QString& text, double width, double pixels, bool isBold)
{
    // A printer breaks lines at slightly other places than a screen does, so a little of the width is kept spare.
    const QRectF room(0, 0, 0.985 * width, 0);
    return text.isEmpty() ? 0
                          : QFontMetricsF(textFont(pixels, isBold))
                                    .boundingRect(room, Qt::TextWordWrap | Qt::TextDontClip, text)
                                    .height() +
                                2;
}

QRectF anchoredBox(QSizeF size, QPointF position, Qt::Alignment anchor)
{
    return alignedBox(size, QRectF(position, QSizeF(0, 0)), anchor);
}

std::vector<Tick> legibleTicks(const Axis& axis, double length, Qt::Orientation orientation)
{
    const auto extentOfLabel = [orientation](const Tick& tick) {
        return orientation == Qt::Horizontal ? sizeOfText(tick.label, smallEm).width() + 0.6 * em : smallLineHeight;
    };
    const auto collide = [&](const Tick& first, const Tick& second) {
        return std::abs(axis.fractionOf(second.value) - axis.fractionOf(first.value)) * length <
               (extentOfLabel(first) + extentOfLabel(second)) / 2;
    };
    for (std::size_t stride = 1;; ++stride) {
        std::vector<Tick> kept;
        for (std::size_t i = 0; i < axis.ticks.size(); i += stride) {
            kept.push_back(axis.ticks[i]);
        }
        if (std::ranges::adjacent_find(kept, collide) == kept.end()) {
            return kept;
        }
    }
}

QColor ChartPen::colourOf(Colour colour) const
{
    if (colour == Colour::Ink) {
        return colours().text;
    }
    const QColor onPaper(rgbOf(colour));
    const bool isDarkTheme = colours().card.lightness() < colours().text.lightness();
    return isDarkTheme
               ? QColor::fromHslF(onPaper.hslHueF(), onPaper.hslSaturationF(), std::max(onPaper.lightnessF(), 0.56F))
               : onPaper;
}

void ChartPen::mark(QPointF centre, const Style& style) const
{
    QPainter& painter = m_canvas.painter();
    QColor colour = colourOf(style.colour);
    if (style.shape == Shape::Stroke) {
        line(QList{centre - QPointF(0, 0.5 * em), centre + QPointF(0, 0.5 * em)}, colour, 0.12 * em);
        return;
    }
    if (style.shape == Shape::Speck) {
        colour.setAlpha(150);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawEllipse(centre, 0.12 * em, 0.12 * em);
        return;
    }
    painter.setPen(QPen(colour, 0.12 * em, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(style.isHollow ? colours().card : colour);
    if (style.shape == Shape::Circle) {
        painter.drawEllipse(centre, markRadius, markRadius);
    } else {
        painter.drawPolygon(
            QTransform::fromScale(markRadius, markRadius).map(outlineOf(style.shape)).translated(centre));
    }
}

void ChartPen::whisker(QLineF line, const QColor& colour) const
{
    const QPointF cap = line.dy() == 0 ? QPointF(0, 0.22 * em) : QPointF(0.22 * em, 0);
    m_canvas.painter().setPen(QPen(colour, 0.08 * em));
    m_canvas.painter().drawLines(
        {line, QLineF(line.p1() - cap, line.p1() + cap), QLineF(line.p2() - cap, line.p2() + cap)});
}

void ChartPen::line(const QPolygonF& points, const QColor& colour, double width, Dash dash) const
{
    m_canvas.painter().setPen(QPen(colour, width, penStyleOf(dash), Qt::FlatCap, Qt::RoundJoin));
    m_canvas.painter().drawPolyline(points);
}

void ChartPen::gridLine(QLineF line) const
{
    m_canvas.painter().setPen(QPen(colours().border, 0.05 * em));
    m_canvas.painter().drawLine(line);
}

void ChartPen::label(QPointF position, Qt::Alignment anchor, const QString& text, const TextStyle& style,
                     const QColor& backing) const
{
    const QRectF box = anchoredBox(sizeOfText(text, style.pixels, style.bold), position, anchor);
    if (backing.isValid()) {
        m_canvas.card(box.adjusted(-2, 1, 2, -1), backing, {}, 2);
    }
    // The box is widened on its free sides, so that rounding cannot break the line.
    const QRectF roomy = anchoredBox(box.size() + QSizeF(em, em), position, anchor);
    m_canvas.text(roomy, text, {style.pixels, style.colour, style.bold, anchor});
}

void ChartPen::horizontalAxis(const Axis& axis, const QRectF& plot, Span room) const
{
    const TextStyle style{smallEm, colours().muted};
    // A label that is centred at x stays within the room.
    const auto write = [&](double x, double y, const QString& text) {
        const double half = sizeOfText(text, smallEm).width() / 2;
        label({std::max(std::min(x, room.high - half), room.low + half), y}, Qt::AlignHCenter | Qt::AlignTop, text,
              style);
    };
    const auto xOf = [&](const Tick& tick) { return plot.left() + axis.fractionOf(tick.value) * plot.width(); };
    m_canvas.group({{plot.bottomLeft(), QSizeF(plot.width(), horizontalAxisHeight)}, axis.label}, [&] {
        for (const Tick& tick : axis.ticks) {
            gridLine({xOf(tick), plot.top(), xOf(tick), plot.bottom()});
        }
        line(QList{plot.bottomLeft(), plot.bottomRight()}, colours().muted, 0.06 * em);
        for (const Tick& tick : legibleTicks(axis, plot.width(), Qt::Horizontal)) {
            line(QList{QPointF(xOf(tick), plot.bottom()), QPointF(xOf(tick), plot.bottom() + 0.2 * em)},
                 colours().muted, 0.06 * em);
            write(xOf(tick), plot.bottom() + 0.25 * em, tick.label);
        }
        write(plot.center().x(), plot.bottom() + 0.35 * em + smallLineHeight, axis.label);
    });
}

} // namespace movalab::chart
