#pragma once

#include "common/user_error.h"
#include "storage/table.h"

namespace movalab::homework {

struct Student {
    static constexpr qsizetype mostNameLength = 100;

    QString name;
    /// The id is text, so "00123" keeps its zeros. It is empty if the class list has none.
    QString id{};

    bool operator==(const Student&) const = default;
};

inline constexpr qsizetype mostStudents = 1000;

/// Where a class list keeps its students. Whatever is left empty has not been recognised, and must be asked for.
struct RosterLayout {
    /// The number of the row that names the columns, or 0 if there is none. The students are the rows below it.
    std::optional<qsizetype> headerRow{};
    /// The columns that make up a name, in their order. Columns count from 0.
    QList<qsizetype> nameColumns{};
    std::optional<qsizetype> idColumn{};
    /// Whether several columns look like the id, so that leaving it out would be a guess too.
    bool isIdAmbiguous = false;

    [[nodiscard]] bool isComplete() const { return headerRow && !nameColumns.isEmpty() && !isIdAmbiguous; }
};

/// What a lecturer says about a class list. A column is named by its header, or by its number from 1.
struct RosterChoices {
    std::optional<qsizetype> headerRow{};
    QStringList nameColumns{};
    /// "0" says that there is no id.
    std::optional<QString> idColumn{};
};

/// Follows the choices, and fills in the rest where the table leaves no doubt. Throws UserError for a column that the
/// table does not have.
[[nodiscard]] RosterLayout layoutOf(const Table& table, const RosterChoices& choices = {});

/// Each column's header, or its first entry if the table has no header row.
[[nodiscard]] QStringList columnTitles(const Table& table, const RosterLayout& layout);
/// The columns for a message, as in: 1 “Nachname”, 2 “Vorname”.
[[nodiscard]] QString columnListText(const Table& table, const RosterLayout& layout);

/// The students of the list. Requires a complete layout. Throws UserError for a row without a name, for an id that
/// occurs twice, and past a limit.
[[nodiscard]] QList<Student> studentsIn(const Table& table, const RosterLayout& layout);

} // namespace movalab::homework
