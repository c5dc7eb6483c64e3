#pragma once

#include "teaching/homework/files/assignment_file.h"

namespace movalab::homework {

/// The right answers as CSV, with a row for each student and a column for each blank.
[[nodiscard]] QByteArray answerKeyOf(const Assignment& assignment);

/// An empty table for the answers as CSV, whose columns are named as the sheets number the blanks.
[[nodiscard]] QByteArray answerFormOf(const Assignment& assignment);

/// Students' answers in a table with the columns of the answer key or the answer form, in any order and among any
/// others.
class AnswerTable {
public:
    /// Throws UserError unless some row names the columns. The assignment must outlive the table.
    AnswerTable(const Assignment& assignment, const Table& table);

    /// The rows below the header.
    [[nodiscard]] const QList<Table::Row>& rows() const { return m_rows; }
    /// The columns that the table lacks, as the sheets number them.
    [[nodiscard]] QStringList missingColumns() const;
    /// The number of the sheet that the row answers. Throws UserError if the row names nobody in the class, if it could
    /// be either of two students, or if its id, sheet and name disagree.
    [[nodiscard]] long sheetOf(const Table::Row& row) const;
    [[nodiscard]] Answers answersOf(const Table::Row& row) const;

private:
    [[nodiscard]] QString cellOf(const Table::Row& row, const QString& header) const;

    const Assignment& m_assignment;
    QList<Table::Row> m_rows;
    /// The place of each column, by its headerKey().
    QHash<QString, qsizetype> m_places;
    /// The place of each blank's column that the table has, by the column's name.
    QMap<QString, qsizetype> m_blankPlaces;
    QMultiHash<QString, long> m_sheetsById;
    QMultiHash<QString, long> m_sheetsByShortId;
    QMultiHash<QString, long> m_sheetsByName;
};

} // namespace movalab::homework
