#include "render/charts/curve_painter.h"

#include <array>

namespace movalab::chart {
namespace {

/// The room between the plot and the names in its margin, which the lines that lead to them cross.
constexpr double leaderLength = 2.2 * em;
constexpr double nameSpacing = 1.12 * smallEm;
/// The vertical axis is labelled above the plot, so that no text stands on its side.
constexpr double topMargin = smallLineHeight + 0.6 * em;

/// Finds places for labels beside points, such that they cover no line, no mark and no other label.
class LabelPlacer {
public:
    explicit LabelPlacer(const QRectF& room) : m_room(room) {}

    void avoid(const QRectF& box) { m_taken.push_back(box); }
    void avoid(QLineF line)
    {
        const int steps = qCeil(line.length() / (0.4 * em));
        for (int step = 1; step < steps; ++step) {
            avoid(anchoredBox({2, 2}, line.pointAt(static_cast<double>(step) / steps), Qt::AlignCenter));
        }
    }

    /// A free box of this size next to the point, if there is one. It is then taken.
    [[nodiscard]] std::optional<QRectF> place(QSizeF size, QPointF point)
    {
        constexpr std::array<QPointF, 8> directions{
            {{1, 0}, {1, -1}, {0, -1}, {1, 1}, {0, 1}, {-1, 0}, {-1, -1}, {-1, 1}}};
        for (const QPointF direction : directions) {
            const QPointF shift(direction.x() * (size.width() / 2 + 0.55 * em),
                                direction.y() * (size.height() / 2 + 0.3 * em));
            const QRectF box = anchoredBox(size, point + shift, Qt::AlignCenter);
            if (m_room.contains(box) &&
                std::ranges::none_of(m_taken, [&box](const QRectF& taken) { return taken.intersects(box); })) {
                avoid(box);
                return box;
            }
        }
        return std::nullopt;
    }

    /// Like place(), but where nothing is free it takes the box above the point, within the room.
    [[nodiscard]] QRectF insist(QSizeF size, QPointF point)
    {
        QRectF above = anchoredBox(size, point - QPointF(0, 0.5 * em), Qt::AlignHCenter | Qt::AlignBottom);
        above.moveLeft(std::max(std::min(above.left(), m_room.right() - size.width()), m_room.left()));
        above.moveTop(std::max(above.top(), m_room.top()));
        const QRectF box = place(size, point).value_or(above);
        avoid(box);
        return box;
    }

private:
    QRectF m_room;
    std::vector<QRectF> m_taken;
};

bool isNamed(const Curve& curve)
{
    return !curve.name.isEmpty() && !curve.points.empty();
}

void avoidCurve(LabelPlacer& placer, const QList<QPointF>& places, bool hasLine)
{
    for (qsizetype index = 0; index < places.size(); ++index) {
        placer.avoid(anchoredBox({1.8 * markRadius, 1.8 * markRadius}, places[index], Qt::AlignCenter));
        if (hasLine && index > 0) {
            placer.avoid(QLineF(places[index - 1], places[index]));
        }
    }
}

} // namespace

CurvePainter::CurvePainter(Curves curves)
    : m_curves(std::move(curves)), m_namedCurves(std::ranges::count_if(m_curves.curves, isNamed))
{
    m_namedShortCurves = std::ranges::count_if(
        m_curves.curves, [this](const Curve& curve) { return isNamed(curve) && endsEarly(curve, m_curves.x); });
    for (const Tick& tick : m_curves.y.ticks) {
        m_leftMargin = std::max(m_leftMargin, sizeOfText(tick.label, smallEm).width() + 0.5 * em);
    }
    for (const Curve& curve : m_curves.curves) {
        if (isNamedInMargin(curve)) {
            ++m_namesInMargin;
            m_rightMargin = std::max(m_rightMargin, leaderLength + sizeOfText(curve.name, smallEm).width());
        }
    }
}

bool CurvePainter::isNamedInMargin(const Curve& curve) const
{
    constexpr std::size_t mostNamesInPlot = 6;
    if (!isNamed(curve) || m_namedCurves == 1) {
        return false;
    }
    return m_namedShortCurves > mostNamesInPlot || !endsEarly(curve, m_curves.x);
}

double CurvePainter::leastWidth() const
{
    return m_leftMargin + 13 * em + m_rightMargin;
}

std::vector<Arrangement> CurvePainter::arrangementsAt(double width) const
{
    const double frame = topMargin + ChartPen::horizontalAxisHeight;
    const double least = std::max(6 * em, static_cast<double>(m_namesInMargin) * nameSpacing - em);
    const double natural = std::clamp(0.45 * (width - m_leftMargin - m_rightMargin), 11 * em, 22 * em);
    return {{1, 0, frame + least, frame + std::max(1.15 * least, natural)}};
}

QPointF CurvePainter::placeOf(const QRectF& plot, double x, double y) const
{
    return {plot.left() + m_curves.x.fractionOf(x) * plot.width(),
            plot.bottom() - m_curves.y.fractionOf(y) * plot.height()};
}

void CurvePainter::paint(const ChartPen& pen, const QRectF& box, const Arrangement& /*arrangement*/) const
{
    const QRectF plot = box.adjusted(m_leftMargin, topMargin, -m_rightMargin, -ChartPen::horizontalAxisHeight);
    paintVerticalAxis(pen, plot, box.left());
    pen.horizontalAxis(m_curves.x, plot, {box.left(), box.right()});
    nameInMargin(pen, plot);
    for (const Curve& curve : m_curves.curves) {
        paintCurve(pen, plot, curve);
    }
    labelInPlot(pen, plot);
}

void CurvePainter::paintVerticalAxis(const ChartPen& pen, const QRectF& plot, double left) const
{
    const TextStyle style{smallEm, pen.colours().muted};
    pen.canvas().group({{left, plot.top(), m_leftMargin, plot.height()}, m_curves.y.label}, [&] {
        pen.label({left, plot.top() - topMargin}, Qt::AlignLeft | Qt::AlignTop, m_curves.y.label, style);
        for (const Tick& tick : legibleTicks(m_curves.y, plot.height(), Qt::Vertical)) {
            const double y = placeOf(plot, m_curves.x.range.low, tick.value).y();
            pen.gridLine({plot.left(), y, plot.right(), y});
            pen.label({plot.left() - 0.4 * em, y}, Qt::AlignRight | Qt::AlignVCenter, tick.label, style);
        }
    });
}

void CurvePainter::paintCurve(const ChartPen& pen, const QRectF& plot, const Curve& curve) const
{
    const QColor colour = pen.colourOf(curve.style.colour);
    QPolygonF places;
    for (const Point& point : curve.points) {
        places << placeOf(plot, point.x, point.y);
    }
    if (curve.hasLine) {
        pen.line(places, colour, 0.13 * em, curve.style.dash);
    }
    for (qsizetype index = 0; index < places.size(); ++index) {
        const Point& point = curve.points[index];
        if (point.interval) {
            pen.whisker({placeOf(plot, point.x, point.interval->low), placeOf(plot, point.x, point.interval->high)},
                        colour);
        }
        if (curve.hasMarks) {
            pen.mark(places[index], curve.style);
        }
        if (!point.details.isEmpty()) {
            pen.canvas().addRegion({anchoredBox({em, em}, places[index], Qt::AlignCenter), point.details});
        }
    }
}

void CurvePainter::nameInMargin(const ChartPen& pen, const QRectF& plot) const
{
    std::vector<std::pair<QPointF, const Curve*>> ends;
    for (const Curve& curve : m_curves.curves) {
        if (isNamedInMargin(curve)) {
            ends.emplace_back(placeOf(plot, curve.points.back().x, curve.points.back().y), &curve);
        }
    }
    std::ranges::sort(ends, {}, [](const auto& end) { return std::pair(end.first.y(), end.second); });
    std::vector<double> heights;
    std::ranges::transform(ends, std::back_inserter(heights), [](const auto& end) { return end.first.y(); });
    heights = spreadApart(heights, nameSpacing, {plot.top() - 0.5 * em, plot.bottom()});
    for (std::size_t index = 0; index < ends.size(); ++index) {
        const auto& [end, curve] = ends[index];
        const QPointF name(plot.right() + leaderLength, heights[index]);
        pen.line(QList{end, QPointF(plot.right(), end.y()), name - QPointF(0.7 * em, 0)},
                 pen.colourOf(curve->style.colour), 0.05 * em, Dash::Dotted);
        if (curve->hasMarks) {
            pen.mark(name - QPointF(0.7 * em, 0), curve->style);
        }
        pen.label(name, Qt::AlignLeft | Qt::AlignVCenter, curve->name, {smallEm, pen.colours().text});
    }
}

void CurvePainter::labelInPlot(const ChartPen& pen, const QRectF& plot) const
{
    const auto needsPlace = [this](const Curve& curve) {
        return (isNamed(curve) && !isNamedInMargin(curve)) ||
               !std::ranges::all_of(curve.points, &QString::isEmpty, &Point::label);
    };
    if (std::ranges::none_of(m_curves.curves, needsPlace)) {
        return;
    }
    LabelPlacer placer(plot.adjusted(0, -0.5 * em, 0, 0));
    for (const Curve& curve : m_curves.curves) {
        QList<QPointF> places;
        std::ranges::transform(curve.points, std::back_inserter(places),
                               [&](const Point& point) { return placeOf(plot, point.x, point.y); });
        avoidCurve(placer, places, curve.hasLine);
    }
    for (const Curve& curve : m_curves.curves) {
        if (isNamed(curve) && !isNamedInMargin(curve)) {
            // A lone name stands beside the middle of its curve, where the plot has the most room.
            const Point& point = m_namedCurves == 1 ? curve.points[curve.points.size() / 2] : curve.points.back();
            const QRectF box = placer.insist(sizeOfText(curve.name, smallEm, true), placeOf(plot, point.x, point.y));
            pen.label(box.center(), Qt::AlignCenter, curve.name, {smallEm, pen.colours().text, true},
                      pen.colours().card);
        }
    }
    for (const Curve& curve : m_curves.curves) {
        for (const Point& point : curve.points) {
            const std::optional<QRectF> box =
                point.label.isEmpty() ? std::nullopt
                                      : placer.place(sizeOfText(point.label, smallEm), placeOf(plot, point.x, point.y));
            if (box) {
                pen.label(box->center(), Qt::AlignCenter, point.label, {smallEm, pen.colours().muted});
            }
        }
    }
}

} // namespace movalab::chart
