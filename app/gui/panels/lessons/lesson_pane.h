#pragma once

#include "gui/widgets/panel.h"
#include "teaching/lessons/reading.h"

class QBoxLayout;
class QLabel;
class QMenu;
class QProgressBar;
class QPushButton;

namespace movalab {

class PageView;
class TaskView;

/// The words of a lesson, with its one counter and its one forward button. It stands beside the lesson's view.
class LessonPane : public Panel {
    Q_OBJECT

public:
    /// `messages` stands above the page, and `menu` opens from the pane's header.
    LessonPane(QWidget* messages, QMenu* menu);

    void showPage(const lesson::Reading& reading);
    /// Shows how the task of the page that is open stands now.
    void showAttempt(const lesson::Reading& reading);
    void showSlip(const QString& reason);
    /// Gives the focus to the field for the answer, or else to the forward button.
    void focusNextStep();

    /// At a high zoom the pane is only as wide as its buttons, to leave room for the view beside it.
    [[nodiscard]] QSize sizeHint() const override;

signals:
    void forwardWanted();
    void backWanted();
    void courseWanted();
    void answered(const QString& given);
    void hintWanted();
    void anotherTryWanted();

private:
    [[nodiscard]] TaskView* task() const;
    void fitPageWidth();
    /// Moves the focus from a control that may be about to go away to the forward button.
    void releaseFocus();

    QLabel* m_lessonTitle;
    QLabel* m_counter;
    QProgressBar* m_bar;
    QBoxLayout* m_pageRow;
    PageView* m_page = nullptr;
    QPushButton* m_back;
    QPushButton* m_forward;
};

} // namespace movalab
