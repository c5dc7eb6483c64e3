#pragma once

#include "teaching/homework/plan.h"

class QIODevice;

namespace movalab::homework {

/// Writes the sheets in Moodle's XML format: a category for each exercise, and in it a cloze question for each sheet,
/// with the worked solution as its feedback. An exercise with many right answers is left out, since Moodle could not
/// mark it. The file holds no names.
void writeMoodleQuiz(QIODevice& device, const QList<Sheet>& sheets, Progress& progress = Progress::unwatched());

} // namespace movalab::homework
