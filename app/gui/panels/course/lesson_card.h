#pragma once

#include "teaching/lessons/course.h"
#include "teaching/lessons/progress_store.h"

#include <QAbstractButton>

namespace movalab {

/// A lesson on the course's page: its number and title, and how far the student has come in it.
class LessonCard : public QAbstractButton {
public:
    LessonCard(const lesson::CourseEntry& entry, const std::optional<lesson::LessonProgress>& progress, bool isNext);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_number;
    QString m_title;
    QString m_status;
    bool m_isFinished;
    /// The share of its pages that the student has passed.
    double m_share = 0;
    /// Whether Continue leads to this lesson.
    bool m_isNext;
};

} // namespace movalab
