#pragma once

#include "teaching/lessons/lesson_file.h"

#include <QImage>

namespace movalab::lesson {

/// Decodes a PNG or JPEG file. Throws UserError for any other sort, for a damaged one, and for one that is too large.
[[nodiscard]] QImage decodePicture(const QByteArray& bytes);

/// Reads a lesson and checks all of it: its text, its pictures and its views. Throws a UserError that names the file,
/// which is a Mistake if it belongs to a line.
[[nodiscard]] LessonFile readCheckedLesson(const QString& path, Progress& progress = Progress::unwatched());

} // namespace movalab::lesson
