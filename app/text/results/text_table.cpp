#include "text/results/text_table.h"

namespace movalab {

TextTable TextTable::fromRows(const QStringList& ids, const QList<QStringList>& rows)
{
    TextTable table;
    for (qsizetype index = 0; index < ids.size(); ++index) {
        Column& column = table.columns.emplace_back(Column{ids[index], rows.first().at(index)});
        for (const QStringList& row : rows.sliced(1)) {
            column.cells << row.at(index);
        }
    }
    return table;
}

QStringList TextTable::ids() const
{
    QStringList all;
    std::ranges::transform(columns, std::back_inserter(all), &Column::id);
    return all;
}

QList<QStringList> TextTable::rows() const
{
    QList<QStringList> all(rowCount() + 1);
    for (const Column& column : columns) {
        all.first() << column.heading.simplified();
        for (qsizetype row = 0; row < rowCount(); ++row) {
            all[row + 1] << column.cells[row];
        }
    }
    return all;
}

QStringList TextTable::footnotes() const
{
    QStringList all;
    for (const Column& column : columns) {
        all << column.footnotes;
    }
    all.removeAll(QString());
    all.removeDuplicates();
    return all;
}

TextTable TextTable::withoutEmptyColumns() const
{
    TextTable kept;
    std::ranges::copy_if(columns, std::back_inserter(kept.columns), [this](const Column& column) {
        return &column == &columns.front() || !std::ranges::all_of(column.cells, &QString::isEmpty);
    });
    return kept;
}

} // namespace movalab
