#pragma once

#include "teaching/lessons/attempt.h"
#include "teaching/lessons/parser.h"

#include <QSettings>

namespace movalab::lesson {

/// How far a student has come in one lesson.
struct LessonProgress {
    std::size_t page = 0;
    /// Whether the last page has ever been done.
    bool isFinished = false;
    Seeds seeds{};
    /// The attempts, by the fingerprint of their page. A page that is edited or gets new numbers thus starts afresh.
    QMap<QString, Attempt> attempts{};
};

/// The file progress.ini in the program's home, which docs/reference/formats.md describes.
class ProgressStore {
public:
    explicit ProgressStore(const QString& home);

    /// Nothing if the lesson has never been opened.
    [[nodiscard]] std::optional<LessonProgress> load(const QString& lessonPath) const;
    /// Also makes this lesson the latest.
    void save(const QString& lessonPath, const LessonProgress& progress);
    /// Forgets the progress in every lesson.
    void clear() { m_file.clear(); }
    /// The path of the lesson that was open last, if it is still there.
    [[nodiscard]] std::optional<QString> latestLesson() const;

private:
    QSettings m_file;
};

} // namespace movalab::lesson
