#include "teaching/lessons/progress_store.h"

#include "teaching/lessons/course.h"

#include <QCryptographicHash>
#include <QDir>

namespace movalab::lesson {
namespace {

/// The name of a lesson's group of settings: that of a built-in lesson, or a hash of any other's path.
QString progressGroup(const QString& path)
{
    if (const std::optional<std::size_t> place = placeInCourse(path)) {
        return builtInLessons().at(*place).name;
    }
    const QByteArray digest = QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Sha256);
    return u"file-"_s + QString::fromLatin1(digest.first(8).toHex());
}

} // namespace

ProgressStore::ProgressStore(const QString& home) : m_file(QDir(home).filePath(u"progress.ini"_s), QSettings::IniFormat)
{
}

std::optional<LessonProgress> ProgressStore::load(const QString& lessonPath) const
{
    const QString group = progressGroup(lessonPath) + u'/';
    const auto value = [&](const QString& name) { return m_file.value(group + name); };
    if (!value(u"page"_s).isValid()) {
        return std::nullopt;
    }
    LessonProgress progress{static_cast<std::size_t>(std::max(value(u"page"_s).toInt(), 1) - 1),
                            value(u"finished"_s).toBool(),
                            {std::max(value(u"seed"_s).toInt(), 0)}};
    for (const QString& entry : value(u"redraws"_s).toStringList()) {
        progress.seeds.redraws[entry.section(u' ', 1)] = std::max(entry.section(u' ', 0, 0).toInt(), 0);
    }
    for (const QString& page : value(u"tasks"_s).toStringList()) {
        const QString state = value(page + u"-shown"_s).toString();
        progress.attempts[page] = {value(page + u"-answers"_s).toStringList(), state == u"hint", state == u"solution"};
    }
    return progress;
}

void ProgressStore::save(const QString& lessonPath, const LessonProgress& progress)
{
    const auto setUnlessEmpty = [this](const QString& name, const QStringList& values) {
        if (!values.isEmpty()) {
            m_file.setValue(name, values);
        }
    };
    m_file.setValue("version", 1);
    m_file.setValue("latest", placeInCourse(lessonPath) ? progressGroup(lessonPath) : lessonPath);
    m_file.beginGroup(progressGroup(lessonPath));
    m_file.remove(QString());
    m_file.setValue("page", static_cast<int>(progress.page + 1));
    m_file.setValue("finished", progress.isFinished);
    m_file.setValue("seed", static_cast<int>(progress.seeds.lesson));
    QStringList redraws;
    for (const auto& [title, count] : progress.seeds.redraws.asKeyValueRange()) {
        redraws << QString::number(count) + u' ' + title;
    }
    setUnlessEmpty(u"redraws"_s, redraws);
    setUnlessEmpty(u"tasks"_s, progress.attempts.keys());
    for (const auto& [page, attempt] : progress.attempts.asKeyValueRange()) {
        setUnlessEmpty(page + u"-answers"_s, attempt.answers);
        if (attempt.hasAskedForSolution || attempt.hasAskedForHint) {
            m_file.setValue(page + u"-shown"_s, attempt.hasAskedForSolution ? u"solution"_s : u"hint"_s);
        }
    }
    m_file.endGroup();
}

std::optional<QString> ProgressStore::latestLesson() const
{
    const QString latest = m_file.value("latest").toString();
    const auto builtIn = std::ranges::find(builtInLessons(), latest, &CourseEntry::name);
    if (builtIn != builtInLessons().end()) {
        return builtIn->path;
    }
    return QDir::isAbsolutePath(latest) && QFileInfo(latest).isFile() ? std::optional(latest) : std::nullopt;
}

} // namespace movalab::lesson
