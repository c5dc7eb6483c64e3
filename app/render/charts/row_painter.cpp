#include "render/charts/row_painter.h"

#include "common/text.h"

#include <numeric>

namespace movalab::chart {
namespace {

constexpr double columnGap = 0.9 * em;
constexpr double panelGap = 1.2 * em;
constexpr double rowPadding = 0.4 * em;
constexpr double leastRowHeight = 1.2 * em;
constexpr std::size_t mostPanels = 3;
constexpr std::size_t leastRowsInPanel = 8;

double panelWidthOf(double width, std::size_t panels)
{
    return (width + panelGap) / static_cast<double>(panels) - panelGap;
}

std::size_t rowsInPanel(std::size_t rows, std::size_t panels)
{
    return std::max<std::size_t>((rows + panels - 1) / panels, 1);
}

/// A row is higher than the others if one of its cells has two lines.
double leastHeightOf(const Row& row)
{
    const bool hasTwoLines = std::ranges::any_of(row.cells, [](const QString& cell) { return cell.contains(u'\n'); });
    return hasTwoLines ? 2 * smallLineHeight + 0.1 * em : leastRowHeight;
}

/// The least height of the rows in the fullest panel.
double leastHeightOf(std::span<const Row> rows, std::size_t perPanel)
{
    double most = 0;
    double height = 0;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        height = (index % perPanel == 0 ? 0 : height) + leastHeightOf(rows[index]);
        most = std::max(most, height);
    }
    return most;
}

/// The background of a row: every second group has a faint band.
QColor backgroundOf(const Row& row, const Colours& colours)
{
    return row.group % 2 == 0 ? colours.window : colours.card;
}

} // namespace

RowPainter::RowPainter(Rows rows, FoldAction toggle)
    : m_rows(std::move(rows)),
      m_axis(m_rows.axis.value_or(Axis{})),
      m_labelRoom(m_rows),
      m_toggle(std::move(toggle)),
      m_showsArrows(m_toggle && std::ranges::any_of(m_rows.rows, [](const Row& row) { return row.fold.has_value(); })),
      m_labelWidth(sizeOfText(m_rows.heading, smallEm).width() + rowPadding)
{
    std::ranges::sort(m_rows.references, {}, &Reference::value);
    for (const Column& column : m_rows.columns) {
        m_columnWidths.push_back(sizeOfText(column.heading, smallEm).width() + columnGap);
    }
    for (const Row& row : m_rows.rows) {
        m_labelWidth = std::max(m_labelWidth, indentOf(row) + sizeOfText(row.label).width());
        for (qsizetype column = 0; column < row.cells.size(); ++column) {
            m_columnWidths[column] =
                std::max(m_columnWidths[column], sizeOfText(row.cells[column], smallEm).width() + columnGap);
        }
    }
    m_labelWidth += columnGap;
}

double RowPainter::indentOf(const Row& row) const
{
    return rowPadding + (m_showsArrows ? 0.9 * em : 0) + (row.isNested ? 0.8 * em : 0);
}

double RowPainter::leastPlotWidth() const
{
    return m_rows.axis ? m_labelRoom.leastWidth() : 0;
}

double RowPainter::leastWidth() const
{
    // A table without marks is nothing without its columns.
    const double columns = m_rows.axis ? 0 : std::reduce(m_columnWidths.begin(), m_columnWidths.end());
    return m_labelWidth + leastPlotWidth() + columns + rowPadding;
}

std::vector<Arrangement> RowPainter::arrangementsAt(double width) const
{
    std::vector<Arrangement> arrangements;
    for (std::size_t panels = 1; panels <= mostPanels; ++panels) {
        const double panelWidth = panelWidthOf(width, panels);
        const std::size_t rows = rowsInPanel(m_rows.rows.size(), panels);
        if (panels > 1 && (panelWidth < leastWidth() || rows < leastRowsInPanel)) {
            break;
        }
        // A column may not squeeze the axis down to its least length.
        const double keptForAxis = m_rows.axis ? leastPlotWidth() + 2 * em : 0;
        std::size_t columns = 0;
        for (double free = panelWidth - m_labelWidth - keptForAxis - rowPadding + 0.01;
             columns < m_columnWidths.size() && m_columnWidths[columns] <= free; ++columns) {
            free -= m_columnWidths[columns];
        }
        const double frame =
            headerHeight(geometryOf({0, panelWidth}, columns)) + (m_rows.axis ? ChartPen::horizontalAxisHeight : 0);
        const double least = frame + leastHeightOf(m_rows.rows, rows);
        arrangements.push_back(
            {panels, columns, least, least + static_cast<double>(rows) * (rows > leastRowsInPanel ? 0.25 : 0.5) * em});
    }
    return arrangements;
}

RowPainter::Geometry RowPainter::geometryOf(Span panel, std::size_t columns) const
{
    const double columnsWidth =
        std::reduce(m_columnWidths.begin(), m_columnWidths.begin() + static_cast<std::ptrdiff_t>(columns));
    const double left = panel.low + m_labelWidth;
    const double right = m_rows.axis ? panel.high - rowPadding - columnsWidth : left;
    return {panel, m_labelRoom.axisWithin({left, right}), right, columns};
}

double RowPainter::xOf(const Geometry& geometry, double value) const
{
    return std::lerp(geometry.axis.low, geometry.axis.high, m_axis.fractionOf(value));
}

bool RowPainter::referencesFitBesideHeadings(const Geometry& geometry) const
{
    return std::ranges::all_of(m_rows.references, [&](const Reference& reference) {
        return xOf(geometry, reference.value) + 0.3 * em + sizeOfText(reference.label, smallEm).width() <
               geometry.columnsLeft;
    });
}

double RowPainter::headerHeight(const Geometry& geometry) const
{
    qsizetype headingLines = 1;
    for (std::size_t column = 0; column < geometry.columns; ++column) {
        headingLines = std::max(headingLines, m_rows.columns[column].heading.count(u'\n') + 1);
    }
    const qsizetype referenceLines = std::ssize(m_rows.references);
    const qsizetype lines =
        referencesFitBesideHeadings(geometry) ? std::max(headingLines, referenceLines) : headingLines + referenceLines;
    return static_cast<double>(lines) * smallLineHeight + 0.25 * em;
}

void RowPainter::paint(const ChartPen& pen, const QRectF& box, const Arrangement& arrangement) const
{
    constexpr double mostPadding = 2.2 * em;
    const std::size_t perPanel = rowsInPanel(m_rows.rows.size(), arrangement.panels);
    const double spare = std::max(box.height() - arrangement.leastHeight, 0.0);
    const double padding = std::min(spare / static_cast<double>(perPanel), mostPadding);
    const double width = panelWidthOf(box.width(), arrangement.panels);
    std::span<const Row> rest(m_rows.rows);
    for (std::size_t panel = 0; panel < arrangement.panels; ++panel) {
        const double left = box.left() + static_cast<double>(panel) * (width + panelGap);
        const std::size_t count = std::min(perPanel, rest.size());
        paintPanel(pen, geometryOf({left, left + width}, arrangement.columns), box.top(), padding, rest.first(count));
        rest = rest.subspan(count);
    }
}

void RowPainter::paintPanel(const ChartPen& pen, const Geometry& geometry, double top, double padding,
                            std::span<const Row> rows) const
{
    const double rowsTop = top + headerHeight(geometry);
    std::vector<double> edges{rowsTop};
    for (const Row& row : rows) {
        edges.push_back(edges.back() + leastHeightOf(row) + padding);
    }
    const double rowsBottom = edges.back();
    const double right = m_rows.axis ? geometry.panel.high : geometry.panel.low + leastWidth();
    const auto boxOf = [&](std::size_t index) {
        return QRectF(QPointF(geometry.panel.low, edges[index]), QPointF(right, edges[index + 1]));
    };
    for (std::size_t first = 0, end = 0; first < rows.size(); first = end) {
        for (end = first + 1; end < rows.size() && rows[end].group == rows[first].group;) {
            ++end;
        }
        pen.canvas().card(boxOf(first).united(boxOf(end - 1)), backgroundOf(rows[first], pen.colours()), {}, 0.2 * em);
    }
    paintHeadings(pen, geometry, rowsTop - 0.2 * em);
    if (m_rows.axis) {
        pen.horizontalAxis(m_axis, {QPointF(geometry.axis.low, rowsTop), QPointF(geometry.axis.high, rowsBottom)},
                           geometry.panel);
        paintReferences(pen, geometry, top, {rowsTop, rowsBottom});
    }
    for (std::size_t index = 0; index < rows.size(); ++index) {
        pen.canvas().group(regionOf(rows[index], boxOf(index)),
                           [&] { paintRow(pen, geometry, boxOf(index), rows[index]); });
    }
}

void RowPainter::paintHeadings(const ChartPen& pen, const Geometry& geometry, double bottom) const
{
    const TextStyle style{smallEm, pen.colours().muted};
    pen.label({geometry.panel.low + rowPadding, bottom}, Qt::AlignLeft | Qt::AlignBottom, m_rows.heading, style);
    double right = geometry.columnsLeft;
    for (std::size_t column = 0; column < geometry.columns; ++column) {
        right += m_columnWidths[column];
        pen.label({right, bottom}, Qt::AlignRight | Qt::AlignBottom, m_rows.columns[column].heading, style);
    }
}

void RowPainter::paintReferences(const ChartPen& pen, const Geometry& geometry, double top, Span rows) const
{
    // Each label has a line of its own, and flies to the right of its reference unless the panel ends there.
    double y = top;
    for (const Reference& reference : m_rows.references) {
        const double x = xOf(geometry, reference.value);
        const double farthest = geometry.panel.high - sizeOfText(reference.label, smallEm).width();
        const bool flies = x + 0.3 * em <= farthest;
        pen.line(QList{QPointF(x, flies ? y + 0.1 * em : y + smallLineHeight), QPointF(x, rows.high)},
                 pen.colours().text, 0.07 * em, Dash::Dashed);
        pen.label({flies ? x + 0.3 * em : farthest, y}, Qt::AlignLeft | Qt::AlignTop, reference.label,
                  {smallEm, pen.colours().text}, pen.colours().card);
        y += smallLineHeight;
    }
}

Region RowPainter::regionOf(const Row& row, const QRectF& box) const
{
    Region region{box, row.details.isEmpty() ? row.label : row.details};
    for (qsizetype column = 0; column < row.cells.size(); ++column) {
        const QString line =
            Tr::tr("%1: %2").arg(m_rows.columns[column].heading.simplified(), row.cells[column].simplified());
        if (m_rows.axis && !row.cells[column].isEmpty() && !region.description.contains(line)) {
            region.description += u'\n' + line;
        }
    }
    if (row.fold && m_toggle) {
        region.description +=
            u'\n' + (row.fold->isOpen ? Tr::tr("Click to close this row.") : Tr::tr("Click to see all its cases."));
        region.activate = [toggle = m_toggle, id = row.fold->id] { toggle(id); };
    }
    return region;
}

void RowPainter::paintRow(const ChartPen& pen, const Geometry& geometry, const QRectF& box, const Row& row) const
{
    const double y = box.center().y();
    if (row.fold && m_showsArrows) {
        const QPolygonF arrow = QList<QPointF>{{-0.13 * em, -0.27 * em}, {0.14 * em, 0}, {-0.13 * em, 0.27 * em}};
        pen.line(QTransform()
                     .rotate(row.fold->isOpen ? 90 : 0)
                     .map(arrow)
                     .translated(box.left() + rowPadding + 0.25 * em, y),
                 pen.colours().accent, 0.11 * em);
    }
    pen.label({box.left() + indentOf(row), y}, Qt::AlignLeft | Qt::AlignVCenter, row.label,
              {em, row.isNested ? pen.colours().muted : pen.colours().text});
    paintMarks(pen, geometry, box, row);
    double right = geometry.columnsLeft;
    for (std::size_t column = 0; column < geometry.columns; ++column) {
        right += m_columnWidths[column];
        pen.label({right, y}, Qt::AlignRight | Qt::AlignVCenter, row.cells.value(static_cast<qsizetype>(column)),
                  {smallEm, pen.colours().text});
    }
}

void RowPainter::paintMarks(const ChartPen& pen, const Geometry& geometry, const QRectF& box, const Row& row) const
{
    const auto at = [&](double value, const Mark& mark) {
        return QPointF(xOf(geometry, value), box.center().y() + mark.offset * box.height());
    };
    if (row.joinsMarks && row.marks.size() > 1) {
        pen.line(QList{at(row.marks.front().value, row.marks.front()), at(row.marks.back().value, row.marks.back())},
                 pen.colourOf(Colour::Grey), 0.16 * em);
    }
    const auto [before, after] = labelledMarksOf(row);
    // Two joined marks may cover each other. Each label then shows by its colour which mark it belongs to.
    const auto styleOf = [&](const Mark& mark) {
        return TextStyle{em, row.joinsMarks ? pen.colourOf(mark.style.colour) : pen.colours().text};
    };
    const QColor background = backgroundOf(row, pen.colours());
    // A label stays within its row, however far from the middle its mark is.
    const auto labelAt = [&](double value, const Mark& mark, double distance) {
        const double reach = std::max(box.height() - lineHeight, 0.0) / 2;
        return QPointF(xOf(geometry, value) + distance,
                       box.center().y() + std::clamp(mark.offset * box.height(), -reach, reach));
    };
    if (before) {
        pen.label(labelAt(extentOf(*before).low, *before, -labelDistance), Qt::AlignRight | Qt::AlignVCenter,
                  before->label, styleOf(*before), background);
    }
    if (after) {
        pen.label(labelAt(extentOf(*after).high, *after, labelDistance), Qt::AlignLeft | Qt::AlignVCenter, after->label,
                  styleOf(*after), background);
    }
    for (const Mark& mark : row.marks) {
        const QColor colour = pen.colourOf(mark.style.colour);
        const bool isBar = mark.barThickness > 0;
        if (isBar) {
            const QPointF half(0, mark.barThickness * box.height() / 2);
            pen.canvas().painter().setPen(QPen(colour, 0.08 * em));
            pen.canvas().painter().setBrush(mark.style.isHollow ? pen.colours().card : colour);
            pen.canvas().painter().drawRect(QRectF(at(0, mark) - half, at(mark.value, mark) + half));
        }
        if (mark.interval) {
            pen.whisker({at(mark.interval->low, mark), at(mark.interval->high, mark)},
                        isBar ? pen.colours().text : colour);
        }
        if (!isBar) {
            pen.mark(at(mark.value, mark), mark.style);
        }
    }
}

} // namespace movalab::chart
