#include "render/stage/table_painter.h"

#include "render/stage/element_painter.h"
#include "text/formula/writers.h"

namespace movalab::stage {
namespace {

constexpr double rowLabelPixels = 16;
constexpr double rowLetterWidth = 30;
constexpr double rowSpacing = 4;

double headerHeight(const Table& table)
{
    return table.columnNames.isEmpty() ? 20 : 24;
}

double rowHeight(const Table& table, const Table::Row& row)
{
    if (std::holds_alternative<Comparison>(row.cells.front())) {
        return 24;
    }
    return table.rows.size() > 3 ? 27 : 36;
}

double labelsWidth(const Table& table)
{
    double width = 0;
    for (const Table::Row& row : table.rows) {
        width = std::max(width, textWidth(row.label, rowLabelPixels));
    }
    return width + 2 + rowLetterWidth;
}

/// The distance from one column to the next. Columns are narrower than their cells would like if there are many.
double pitchOf(const Table& table, double available)
{
    double wanted = 0;
    for (const Table::Row& row : table.rows) {
        wanted = std::max({wanted, widthOf(row.cells.front(), 36), widthOf(row.cells.back(), 36)});
    }
    return std::min(wanted + 6, available / static_cast<double>(table.rows.front().cells.size()));
}

void paintLabels(Canvas& canvas, QRectF box, const Table& table)
{
    const Qt::Alignment right = Qt::AlignRight | Qt::AlignVCenter;
    const QRectF header = cutFromTop(box, headerHeight(table));
    canvas.group({header}, [&] {
        canvas.text(header.adjusted(0, 0, -8, 0), table.columnTitle, {15, canvas.colours().accent, true, right});
    });
    for (const Table::Row& row : table.rows) {
        QRectF label = cutFromTop(box, rowHeight(table, row));
        const QRectF letter = cutFromRight(label, rowLetterWidth);
        canvas.text(label, row.label, {rowLabelPixels, canvas.colours().text, false, right});
        canvas.formula(letter, row.letter, {21, canvas.colours().text});
        cutFromTop(box, rowSpacing);
    }
}

void paintColumnHeader(Canvas& canvas, const QRectF& box, const Table& table, std::size_t column)
{
    const std::size_t number = column + 1;
    if (!table.columnNames.isEmpty() && box.width() >= 19) {
        canvas.formula(box.adjusted(-3, 0, 3, -2), table.columnNames.at(static_cast<qsizetype>(column)),
                       {std::min(19.0, box.width() * 0.72), canvas.colours().text});
    } else if (table.columnNames.isEmpty() && (box.width() >= 16 || number % (box.width() >= 4 ? 10 : 50) == 0)) {
        canvas.text(box.adjusted(-16, 0, 16, 0), QString::number(number), {12, canvas.colours().muted});
    }
}

QString columnDescription(const Table& table, std::size_t column)
{
    QStringList cells;
    for (const Table::Row& row : table.rows) {
        cells << (row.label + u' ' + descriptionOf(row.cells[column])).trimmed();
    }
    const QString name = table.columnNames.isEmpty()
                             ? QString::number(column + 1)
                             : formula::plainText(table.columnNames.at(static_cast<qsizetype>(column)));
    return Tr::tr("%1: %2").arg(table.columnTitle + u' ' + name, cells.join(u", "));
}

void paintTableColumn(const Painting& painting, QRectF box, const Table& table, std::size_t column)
{
    Canvas& canvas = painting.canvas;
    paintColumnHeader(canvas, cutFromTop(box, headerHeight(table)), table, column);
    const bool isLeftOut = !table.leftOut.empty() && table.leftOut[column];
    // The lamps light one after the other.
    const bool isLit =
        static_cast<double>(column) < painting.progress * static_cast<double>(table.rows.front().cells.size());
    for (const Table::Row& row : table.rows) {
        const Cell& cell = row.cells[column];
        const QRectF place = cutFromTop(box, rowHeight(table, row));
        const bool isFaint =
            (isLeftOut && std::holds_alternative<Tile>(cell)) || (!isLit && std::holds_alternative<Comparison>(cell));
        canvas.faded(isFaint ? 0.25 : 1, [&] { paintCell(canvas, place, cell); });
        cutFromTop(box, rowSpacing);
    }
}

} // namespace

double heightOf(const Table& table)
{
    double height = headerHeight(table) - rowSpacing;
    for (const Table::Row& row : table.rows) {
        height += rowHeight(table, row) + rowSpacing;
    }
    return height;
}

void paintTable(const Painting& painting, const QRectF& box, const Table& table)
{
    const std::size_t count = table.rows.front().cells.size();
    const double labels = labelsWidth(table);
    const double pitch = pitchOf(table, box.width() - labels);
    QRectF rest = alignedBox({labels + pitch * static_cast<double>(count), heightOf(table)}, box);
    paintLabels(painting.canvas, cutFromLeft(rest, labels), table);
    for (std::size_t column = 0; column < count; ++column) {
        const QRectF place = cutFromLeft(rest, pitch).adjusted(0, 0, -std::min(4.0, pitch * 0.13), 0);
        painting.canvas.group({.box = place,
                               .description = columnDescription(table, column),
                               .activate = table.onClick ? painting.action(Request{*table.onClick, column}) : nullptr},
                              [&] { paintTableColumn(painting, place, table, column); });
    }
}

} // namespace movalab::stage
