#pragma once

#include "teaching/homework/hand_ins.h"
#include "teaching/homework/marking.h"

namespace movalab::homework {

/// One student's result in one section.
struct SectionGrade {
    QStringList typed;
    QList<Mark> marks;
    double points = 0;
};

struct Grade {
    SheetOwner owner;
    /// Empty if the student handed nothing in.
    QList<SectionGrade> sections{};

    /// The sum, rounded to two decimals. There is none if the student handed nothing in.
    [[nodiscard]] std::optional<double> points() const;
};

/// How the students who handed in did at one blank.
struct StepTally {
    Assignment::Column column;
    long wrong = 0;
    long empty = 0;
};

/// A marked class.
struct Gradebook {
    Assignment assignment;
    /// In the order of the sheets.
    QList<Grade> grades{};
    QList<Skipped> skipped{};
    /// What the lecturer should know about the hand-ins that were marked.
    QStringList notes{};

    [[nodiscard]] long handInCount() const;
    /// The blanks of a section that carry points. A slip that is carried on counts only where it was made.
    [[nodiscard]] QList<StepTally> talliesOf(qsizetype section) const;
    /// The grades in the order of their ids, and then of their sheets.
    [[nodiscard]] QList<Grade> gradesById() const;
    /// A sentence that says how many were marked and skipped.
    [[nodiscard]] QString summary() const;
};

/// Marks whatever collectHandIns() finds at the paths.
[[nodiscard]] Gradebook markClass(const Assignment& assignment, const QStringList& paths,
                                  Progress& progress = Progress::unwatched());

/// Points with at most two decimals, such as "7" or "6.67".
[[nodiscard]] QString pointsText(double points);
/// The gradebook as CSV, with a row for each student, and a column for each section.
[[nodiscard]] QByteArray gradesCsv(const Gradebook& gradebook);

} // namespace movalab::homework
