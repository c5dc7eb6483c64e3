#include "teaching/lessons/course.h"

#include "teaching/lessons/lesson_file.h"

#include <QDir>

namespace movalab::lesson {
namespace {

std::vector<CourseEntry> entriesIn(const QDir& folder)
{
    const QFileInfoList files =
        folder.entryInfoList({u"*.movalesson"_s, u"*.md"_s}, QDir::Files, QDir::Name | QDir::IgnoreCase);
    std::vector<CourseEntry> entries;
    entries.reserve(files.size());
    for (const QFileInfo& file : files) {
        entries.push_back(entryFor(file.absoluteFilePath()));
    }
    return entries;
}

} // namespace

const std::vector<CourseEntry>& builtInLessons()
{
    static const std::vector<CourseEntry> entries = entriesIn(QDir(u":/lessons"_s));
    return entries;
}

std::optional<std::size_t> placeInCourse(const QString& path)
{
    const auto found = std::ranges::find(builtInLessons(), path, &CourseEntry::path);
    return found == builtInLessons().end() ? std::nullopt
                                           : std::optional<std::size_t>(found - builtInLessons().begin());
}

QString numberedTitle(const QString& path, const Outline& outline)
{
    const std::optional<std::size_t> place = placeInCourse(path);
    return place ? u"%1. %2"_s.arg(QString::number(*place + 1), outline.title) : outline.title;
}

QString ownLessonsFolder(const QString& home)
{
    return QDir(home).absoluteFilePath(u"lessons"_s);
}

std::vector<CourseEntry> ownLessons(const QString& home)
{
    return entriesIn(QDir(ownLessonsFolder(home)));
}

CourseEntry entryFor(const QString& path)
{
    const QFileInfo file(path);
    // The number in a built-in lesson's file name only sorts it, so that its name outlasts a change of order.
    CourseEntry entry{path, isBuiltIn(path) ? file.baseName().section(u'-', 1) : file.fileName(), {}};
    try {
        entry.outline = sectionsOf(readText(path)).outline;
    } catch (const UserError&) {
        entry.outline.title = printable(file.fileName()); // opening the lesson says what is wrong
    }
    return entry;
}

} // namespace movalab::lesson
