#pragma once

#include <QStringList>

namespace movalab {

/// A table as a spreadsheet saves it, or as its cells are pasted. Rows with nothing in them are left out.
struct Table {
    static constexpr qint64 mostMebibytes = 4;
    static constexpr qsizetype mostColumns = 1000;
    static constexpr qsizetype mostCells = 1'000'000;

    struct Row {
        /// The row's number as a spreadsheet shows it, counting from 1.
        qsizetype number;
        /// Each cell is one line without stray spaces. Empty cells at the end of the row are left out.
        QStringList cells;
    };

    QList<Row> rows;

    /// The number of cells in the longest row.
    [[nodiscard]] qsizetype width() const;
};

/// Reads cells that tabs, semicolons or commas separate, with or without quotes. The separator is the one that splits
/// the most rows into equally many cells. Throws UserError for an open quote, and past a limit.
[[nodiscard]] Table tableFromText(const QString& text);

/// The text of a table's file. Throws a UserError that names the file unless it is UTF-8, or UTF-16 with a byte-order
/// mark.
[[nodiscard]] QString readTableText(const QString& path);

/// A column's header in the form in which headers are compared: in lower case, and with only letters and digits.
[[nodiscard]] QString headerKey(const QString& header);

} // namespace movalab
