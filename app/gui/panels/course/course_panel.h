#pragma once

#include "common/file_watcher.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/panel.h"
#include "teaching/lessons/course.h"
#include "teaching/lessons/progress_store.h"

namespace movalab {

/// The opening panel. It says what an undeniable signature is, and shows the course and the user's own lessons as
/// cards.
class CoursePanel : public Panel {
    Q_OBJECT

public:
    CoursePanel(QString home, lesson::ProgressStore& store);

    void setPresenting(bool presenting) override;

signals:
    void exampleRequested();
    void lessonRequested(const QString& path);
    void newLessonRequested();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    /// The lesson that was open last if it is unfinished, and otherwise the next unfinished one of the course.
    [[nodiscard]] std::optional<QString> nextLesson() const;
    [[nodiscard]] QLayout* makeGrid(const std::vector<lesson::CourseEntry>& entries);
    [[nodiscard]] QWidget* makeCards();
    [[nodiscard]] QLayout* makeOwnLessons();
    void askToForgetProgress();
    void refresh();

    QString m_home;
    lesson::ProgressStore& m_store;
    QString m_next;
    QPushButton* m_continue;
    QBoxLayout* m_cardHolder;
    QWidget* m_cards = nullptr;
    FileWatcher m_ownLessonsWatcher;
};

} // namespace movalab
