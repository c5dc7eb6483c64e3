#include "render/charts/chart_painter.h"

#include "render/charts/curve_painter.h"

namespace movalab::chart {
namespace {

constexpr double titleEm = 24;
constexpr double captionEm = 15;
constexpr double outerMargin = 0.5 * em;
constexpr double sectionGap = 0.45 * em;
constexpr double legendMarkWidth = 1.1 * em;

/// The room inside the margins, in the chart's own units.
QSizeF roomOf(QSizeF size, double type)
{
    return size * em / type - QSizeF(2 * outerMargin, 2 * outerMargin);
}

double pixelsOf(double length, double type)
{
    return (length + 2 * outerMargin) * type / em;
}

} // namespace

ChartPainter::ChartPainter(Chart chart, FoldAction toggle) : m_chart(std::move(chart))
{
    if (const auto* rows = std::get_if<Rows>(&m_chart.body)) {
        m_body = std::make_unique<RowPainter>(*rows, std::move(toggle));
    } else {
        m_body = std::make_unique<CurvePainter>(std::get<Curves>(m_chart.body));
    }
}

std::vector<QPointF> ChartPainter::legendPlaces(double width) const
{
    std::vector<QPointF> places;
    QPointF next;
    for (const LegendEntry& entry : m_chart.legend) {
        const double entryWidth = legendMarkWidth + sizeOfText(entry.text, smallEm).width();
        if (next.x() > 0 && next.x() + entryWidth > width) {
            next = {0, next.y() + smallLineHeight};
        }
        places.push_back(next);
        next.rx() += entryWidth + 1.2 * em;
    }
    return places;
}

double ChartPainter::heightOfHeadings(double width) const
{
    return heightOfText(m_chart.title, width, titleEm, true) + heightOfText(m_chart.subtitle, width, smallEm);
}

double ChartPainter::heightAbove(double width) const
{
    const double texts = heightOfHeadings(width);
    const double legend = m_chart.legend.empty() ? 0 : legendPlaces(width).back().y() + smallLineHeight + sectionGap;
    return (texts > 0 ? texts + sectionGap : 0) + legend;
}

double ChartPainter::heightBelow(double width, const Arrangement& arrangement) const
{
    const double text = heightOfText(textBelow(m_chart, arrangement.columns), width, captionEm);
    return text > 0 ? text + sectionGap : 0;
}

Arrangement ChartPainter::arrangementFor(QSizeF room) const
{
    const double above = heightAbove(room.width());
    Arrangement chosen;
    for (const Arrangement& arrangement : m_body->arrangementsAt(room.width())) {
        const double frame = above + heightBelow(room.width(), arrangement);
        chosen = {arrangement.panels, arrangement.columns, arrangement.leastHeight + frame,
                  arrangement.naturalHeight + frame};
        if (chosen.leastHeight <= room.height()) {
            break;
        }
    }
    return chosen;
}

double ChartPainter::leastWidth(double type) const
{
    double width = m_body->leastWidth();
    for (const LegendEntry& entry : m_chart.legend) {
        width = std::max(width, legendMarkWidth + sizeOfText(entry.text, smallEm).width());
    }
    return pixelsOf(width, type);
}

double ChartPainter::leastHeight(double width, double type) const
{
    return pixelsOf(arrangementFor(roomOf({width, 0}, type)).leastHeight, type);
}

double ChartPainter::naturalHeight(double width, double type) const
{
    return pixelsOf(arrangementFor(roomOf({width, std::numeric_limits<float>::max()}, type)).naturalHeight, type);
}

bool ChartPainter::fits(QSizeF size, double type) const
{
    const QSizeF room = roomOf(size, type);
    return leastWidth(type) <= size.width() && arrangementFor(room).leastHeight <= room.height();
}

double ChartPainter::typeToFit(QSizeF size, double wanted, double least) const
{
    constexpr double step = 0.96;
    constexpr double leastShareForColumns = 0.74;
    std::optional<double> largest;
    for (int steps = 0; wanted * std::pow(step, steps) >= std::max(least, leastShareForColumns * largest.value_or(0));
         ++steps) {
        if (const double type = wanted * std::pow(step, steps); fits(size, type)) {
            if (columnsLeftOut(size, type).isEmpty()) {
                return type;
            }
            largest = largest.value_or(type);
        }
    }
    return largest.value_or(least);
}

QStringList ChartPainter::columnsLeftOut(QSizeF size, double type) const
{
    QStringList headings;
    if (const auto* rows = std::get_if<Rows>(&m_chart.body)) {
        for (std::size_t column = arrangementFor(roomOf(size, type)).columns; column < rows->columns.size(); ++column) {
            headings << rows->columns[column].heading.simplified();
        }
    }
    return headings;
}

void ChartPainter::paint(Canvas& canvas, QSizeF size, double type) const
{
    const QRectF room(QPointF(outerMargin, outerMargin), roomOf(size, type));
    const ChartPen pen(canvas);
    canvas.painter().save();
    canvas.painter().scale(type / em, type / em);
    const auto write = [&](double top, const QString& text, TextStyle style) {
        const double height = heightOfText(text, room.width(), style.pixels, style.bold);
        style.alignment = Qt::AlignLeft | Qt::AlignTop;
        // The text may take a line less than was kept for it. What follows then moves up.
        const QRectF covered = canvas.text({room.left(), top, room.width(), height}, text, style);
        return top + std::min(height, covered.height() + 2);
    };
    const double belowTitle = write(room.top(), m_chart.title, {titleEm, canvas.colours().text, true});
    const double belowSubtitle = write(belowTitle, m_chart.subtitle, {smallEm, canvas.colours().muted});
    const double unused = room.top() + heightOfHeadings(room.width()) - belowSubtitle;
    const QPointF legendCorner(room.left(),
                               belowSubtitle + (belowSubtitle > room.top() ? sectionGap : 0) + smallLineHeight / 2);
    const std::vector<QPointF> places = legendPlaces(room.width());
    for (std::size_t index = 0; index < places.size(); ++index) {
        const QPointF place = legendCorner + places[index];
        pen.mark(place + QPointF(0.4 * em, 0), m_chart.legend[index].style);
        pen.label(place + QPointF(legendMarkWidth, 0), Qt::AlignLeft | Qt::AlignVCenter, m_chart.legend[index].text,
                  {smallEm, canvas.colours().text});
    }
    Arrangement arrangement = arrangementFor(room.size());
    const double above = heightAbove(room.width());
    const double below = heightBelow(room.width(), arrangement);
    arrangement.leastHeight -= above + below;
    m_body->paint(pen, room.adjusted(0, above - unused, 0, -below), arrangement);
    write(room.bottom() - below + sectionGap, textBelow(m_chart, arrangement.columns),
          {captionEm, canvas.colours().muted});
    canvas.painter().restore();
}

} // namespace movalab::chart
