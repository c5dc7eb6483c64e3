#pragma once

#include <QStringList>

#include <vector>

namespace movalab {

/// A table of texts, kept by columns so that a user can choose among them. The first column names the rows.
struct TextTable {
    struct Column {
        QString id;
        QString heading;
        QStringList cells{};
        /// Whether the table makes no sense without this column. The others are shown where there is room.
        bool isEssential = true;
        QStringList footnotes{};
    };

    std::vector<Column> columns;

    /// A table whose first row holds the headings. `ids` names its columns.
    [[nodiscard]] static TextTable fromRows(const QStringList& ids, const QList<QStringList>& rows);

    [[nodiscard]] qsizetype rowCount() const { return columns.front().cells.size(); }
    [[nodiscard]] QStringList ids() const;
    /// The headings, each on one line, and then the cells row by row.
    [[nodiscard]] QList<QStringList> rows() const;
    [[nodiscard]] QStringList footnotes() const;
    /// The table without the columns that have no text in any cell. It keeps the first.
    [[nodiscard]] TextTable withoutEmptyColumns() const;
};

} // namespace movalab
