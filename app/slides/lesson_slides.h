#pragma once

#include "teaching/lessons/lesson_file.h"

namespace movalab {

struct LessonSlides {
    QByteArray pdf;
    int count = 0;
};

/// Draws a lesson as 16:9 slides, each with a page and its view. With answers, a page with a task has a second slide,
/// which shows its solution. The same lesson always draws the same numbers.
///
/// This builds the window's own panels off screen and waits for their work. It needs a QApplication whose thread it
/// may block, and sets that application's look. Throws UserError if a view does not come to rest.
[[nodiscard]] LessonSlides slidesOf(const lesson::LessonFile& file, bool withAnswers);

} // namespace movalab
