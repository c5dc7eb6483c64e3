#pragma once

#include "teaching/lessons/lesson_file.h"

// The changes that the program itself makes to a lecturer's lessons. All of them throw UserError if a file cannot be
// written.

namespace movalab::lesson {

/// Writes a copy of the lesson and its pictures into the folder of the user's own lessons, and gives its path. No
/// file is replaced.
[[nodiscard]] QString copyToOwnLessons(const LessonFile& file, const QString& home);
/// Starts a lesson in that folder, and gives its path. Its one page has this view, or else shows how to set a task.
[[nodiscard]] QString startOwnLesson(const QJsonObject& view, const QString& home);

struct ExtendedLesson {
    QString text;
    int newPageLine;
};

/// The lesson's text with a new page after page `after`, which counts from 0. The other pages keep their views. Throws
/// a Mistake if the lesson has one, or would be too long.
[[nodiscard]] ExtendedLesson withViewAsPage(const QString& text, std::size_t after, const QJsonObject& view);

} // namespace movalab::lesson
