#pragma once

#include "base/progress.h"
#include "teaching/homework/exercises/exercises.h"
#include "teaching/homework/roster.h"
#include "text/warnings.h"

namespace movalab::homework {

/// The lecturer's own words at the top of every sheet. Any of them may be empty.
struct Heading {
    static constexpr qsizetype mostLineLength = 100;
    static constexpr qsizetype mostInstructionsLength = 1500;

    QString course{};
    QString due{};
    QString instructions{};

    /// The texts as they were typed, without stray spaces and control characters.
    [[nodiscard]] static Heading tidied(const QString& course, const QString& due, const QString& instructions);
    /// The course and the due date on one line.
    [[nodiscard]] QString courseLine() const;
};

/// What every sheet says about the form of its answers.
[[nodiscard]] QString workingAdvice();

struct ChosenExercise {
    static constexpr long mostPoints = 1000;

    const Exercise* exercise;
    /// The points for each of its worksheets. Without them, each blank is worth one.
    std::optional<long> points{};
};

/// What a lecturer chooses in order to set homework for a class.
struct Plan {
    /// A seed that is shorter than this gets a warning.
    static constexpr qsizetype leastSafeSeedLength = 20;

    QList<Student> students;
    /// The secret phrase from which all numbers are drawn. Whoever has it can make the solutions.
    QString seed;
    std::vector<const registry::KindEntry*> kinds;
    QList<ChosenExercise> exercises;
    Heading heading{};

    /// Throws UserError if something is missing or past a limit.
    void check() const;
};

[[nodiscard]] QList<ChosenExercise> defaultExercises();
/// A warning if the seed could be found by trying, and otherwise none.
[[nodiscard]] Warnings seedWarnings(const QString& seed);

/// Ties a hand-in to the one sheet that it answers. Nobody can make another student's without the seed.
using SheetCode = FixedBytes<16, struct SheetCodeRole>;

/// Whose a sheet is.
struct SheetOwner {
    /// Counts from 1, in the order of the class list.
    long number = 0;
    Student student{};
    SheetCode code{};

    /// The number, and the id if there is one, such as "Sheet 3, ID 00125".
    [[nodiscard]] QString label() const;
    /// A file's name without its ending, such as "03-Ana-Example". The number gets as many digits as `classSize` has.
    [[nodiscard]] QString fileStem(qsizetype classSize) const;
};

/// One student's homework.
struct Sheet {
    SheetOwner owner{};
    Heading heading{};
    QList<Worksheet> worksheets{};
};

/// Makes a sheet for each student, with a worksheet for each exercise, and for each kind where it needs a key. A sheet
/// follows from the seed and its student, so adding a student at the end of the list changes no other sheet.
[[nodiscard]] QList<Sheet> drawSheets(const Plan& plan, Progress& progress = Progress::unwatched());

} // namespace movalab::homework
