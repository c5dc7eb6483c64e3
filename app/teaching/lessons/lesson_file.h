#pragma once

#include "base/progress.h"
#include "teaching/lessons/sections.h"

namespace movalab::lesson {

/// All that is read from the disk for one lesson.
struct LessonFile {
    /// An absolute path. That of a built-in lesson leads into the program's resources.
    QString path;
    QString text;
    /// The bytes of each picture, by the name that the lesson gives it.
    QMap<QString, QByteArray> pictures{};
};

[[nodiscard]] bool isBuiltIn(const QString& path);

/// The text of a lesson's file. Throws a UserError that names the file if it cannot be read, is too large, or is not
/// Unicode.
[[nodiscard]] QString readText(const QString& path);
/// Reads a lesson and its pictures. Throws a Mistake that names the file, or what readText() throws.
[[nodiscard]] LessonFile readLessonFile(const QString& path);
/// Tries every view of the lesson, and its drawn numbers with several seeds. Throws a Mistake that names the file.
void tryOut(const LessonFile& file, Progress& progress = Progress::unwatched());

/// Every picture of a lesson, in the order of its pages.
[[nodiscard]] std::vector<Picture> picturesIn(const Lesson& lesson);

/// Runs `work`, and adds the file's name to any Mistake.
template <class Work>
auto inFile(const QString& path, const Work& work)
{
    try {
        return work();
    } catch (const Mistake& mistake) {
        throw mistake.inFile(path);
    }
}

} // namespace movalab::lesson
