#pragma once

#include "teaching/homework/plan.h"

namespace movalab::homework {

/// Makes the folder with a class's sheets, tasks, solutions and all that marking needs, completely or not at all.
/// Returns whose each sheet is. Needs a QGuiApplication, but may run on any thread. Throws UserError.
QList<SheetOwner> makeHomework(const Plan& plan, const QString& path, Progress& progress = Progress::unwatched());

/// Says which of the folder's contents may go to students.
[[nodiscard]] QString handingOutText();

} // namespace movalab::homework
