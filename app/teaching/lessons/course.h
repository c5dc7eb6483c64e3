#pragma once

#include "teaching/lessons/lesson.h"

namespace movalab::lesson {

/// A lesson as the course lists it.
struct CourseEntry {
    QString path;
    /// For a built-in lesson, its name on the command line, such as "confirming". Otherwise the file's name.
    QString name;
    /// It has no pages if the file has no title or no page.
    Outline outline;
};

/// The files in resources/lessons, in the order of their names.
[[nodiscard]] const std::vector<CourseEntry>& builtInLessons();
/// The place of a built-in lesson in the course, counting from 0.
[[nodiscard]] std::optional<std::size_t> placeInCourse(const QString& path);
/// The title, after its number if the lesson is built in.
[[nodiscard]] QString numberedTitle(const QString& path, const Outline& outline);

[[nodiscard]] QString ownLessonsFolder(const QString& home);
/// The lessons in that folder, in the order of their names.
[[nodiscard]] std::vector<CourseEntry> ownLessons(const QString& home);
/// The entry for any lesson's file, even one that cannot be read.
[[nodiscard]] CourseEntry entryFor(const QString& path);

} // namespace movalab::lesson
