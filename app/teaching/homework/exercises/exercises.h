#pragma once

#include "base/random.h"
#include "registry/registry.h"
#include "teaching/homework/worksheet.h"

namespace movalab::homework {

/// One sort of problem, which is set with new numbers for each student.
struct Exercise {
    QString id;
    QString title;
    QString summary;
    /// Draws the setting and the parts. The kind plays no part unless the exercise needs a key of MOVA.
    Worksheet (*draw)(const registry::KindEntry& kindEntry, RandomSource& random);
    bool needsMovaKey = true;
    bool isDefault = false;
};

/// The id of the exercise whose numbers stay the same in every release.
inline constexpr QStringView classicExerciseId = u"classic";

[[nodiscard]] const QList<Exercise>& exercises();
/// Throws UserError for an unknown id.
[[nodiscard]] const Exercise& exerciseNamed(const QString& id);

/// Draws a worksheet, and gives it its id, its title, and a point for each blank.
[[nodiscard]] Worksheet drawWorksheet(const Exercise& exercise, const registry::KindEntry& kindEntry,
                                      RandomSource& random);

// Each of these has a file of its own.

[[nodiscard]] Worksheet drawProtocolExercise(const registry::KindEntry& kindEntry, RandomSource& random);
[[nodiscard]] Worksheet drawTranscriptExercise(const registry::KindEntry& kindEntry, RandomSource& random);
[[nodiscard]] Worksheet drawForgeryExercise(const registry::KindEntry& kindEntry, RandomSource& random);
[[nodiscard]] Worksheet drawCarelessExercise(const registry::KindEntry& kindEntry, RandomSource& random);
[[nodiscard]] Worksheet drawRiskExercise(const registry::KindEntry& kindEntry, RandomSource& random);
[[nodiscard]] Worksheet drawChaumExercise(const registry::KindEntry& kindEntry, RandomSource& random);
[[nodiscard]] Worksheet drawClassicExercise(const registry::KindEntry& kindEntry, RandomSource& random);

} // namespace movalab::homework
