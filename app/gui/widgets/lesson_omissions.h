#pragma once

#include "gui/widgets/panel.h"

// A lesson's own panel does without whatever reaches a file or leads to another panel.

namespace movalab {

/// Marks a widget that applyLessonOmissions() takes out of its panel, and returns it.
QWidget* omitInLesson(QWidget* widget);

/// Takes the marked widgets out of the panel for good, and with them the presenter's keys. They stay alive, but showing
/// one has no effect any more.
void applyLessonOmissions(Panel& panel);

} // namespace movalab
