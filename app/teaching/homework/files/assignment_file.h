#pragma once

#include "storage/stored_file.h"
#include "teaching/homework/plan.h"

namespace movalab::homework {

/// All that marking needs. It is the lecturer's own, since it holds the answers. It does not hold the seed.
struct Assignment {
    struct Column {
        /// The header in a table of answers, such as "risk 2b".
        QString name;
        QString step;

        /// The blank's number on the sheet, such as "2b".
        [[nodiscard]] QString number() const { return name.section(u' ', -1); }
    };

    /// What all students' worksheets of one exercise and kind have in common.
    struct Section {
        QString id;
        QString title;
        long points;
        QList<Column> columns;
    };

    /// How one student's section is marked, with an entry for each of its columns.
    struct SectionKey {
        QList<Rule> rules;
        /// What the feedback says about a blank that was missed.
        QStringList explanations;
    };

    struct SheetKey {
        SheetOwner owner;
        QList<SectionKey> sections;
    };

    QString course;
    QList<Section> sections;
    /// Sheet number n is at the index n − 1.
    QList<SheetKey> sheets;

    [[nodiscard]] long points() const;
    [[nodiscard]] QStringList columnNames() const;
    /// The same columns as a sheet numbers them, such as "Exercise 3 (2b)".
    [[nodiscard]] QStringList printedColumnNames() const;
    /// A section's title after the number that it has on a sheet. `index` counts from 0.
    [[nodiscard]] QString numberedTitle(qsizetype index) const;
};

inline constexpr QStringView assignmentFileName = u"assignment.json";

/// Requires at least one sheet.
[[nodiscard]] Assignment assignmentOf(const QList<Sheet>& sheets);
[[nodiscard]] QByteArray assignmentJson(const Assignment& assignment);
/// Both throw UserError. The path names the homework's folder, or the file in it.
[[nodiscard]] Assignment readAssignment(const StoredFile& file);
[[nodiscard]] Assignment readAssignment(const QString& path);

} // namespace movalab::homework
