#pragma once

#include "teaching/lessons/course.h"

#include <QSize>

namespace movalab::test {

/// Plays a built-in lesson to its end in a new window, in the language in use, and gives a wrong answer before each
/// right one. It uses the projector if `projector` is a valid size. It returns a line for each thing that went wrong.
///
/// Each of the `facts` has a page's title, the accessible name of a widget, and a text that the widget must show once
/// the page's task is done.
[[nodiscard]] QStringList flawsOfLesson(const lesson::CourseEntry& entry, QSize projector, QList<QStringList> facts);

} // namespace movalab::test
