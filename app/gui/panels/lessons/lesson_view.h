#pragma once

#include "teaching/lessons/reading.h"

#include <QTimer>
#include <QWidget>

class QMenu;

namespace movalab {

class LessonPane;
class LessonPanels;
struct PanelState;

/// An open lesson: its view on the left, and its page on the right. It carries out what the student does, and stores
/// the progress.
class LessonView : public QWidget {
    Q_OBJECT

public:
    /// `messages` stands above the page, and `menu` opens from its header.
    LessonView(lesson::ProgressStore& store, QWidget* messages, QMenu* menu);

    /// Opens the lesson where the student left it. A finished one opens on its first page. Throws a Mistake, as Reading
    /// does.
    void open(const lesson::LessonFile& file);
    /// Opens a stand-in for a lesson that has not been read, or cannot be. It has one empty page and no progress.
    void openStandIn(const QString& path, const QString& title);
    [[nodiscard]] bool isStandIn() const { return m_isStandIn; }
    /// Takes a new version of the open lesson. Throws a Mistake, and then keeps the old one.
    void takeEdited(const lesson::LessonFile& file);

    /// Null before the first lesson is opened.
    [[nodiscard]] const lesson::Reading* reading() const { return m_reading.get(); }
    /// What the view shows now; nothing on a page without one.
    [[nodiscard]] std::optional<PanelState> panelState() const;

    /// Shows the solution of an open task, and otherwise turns the page.
    void goOn();
    /// For a presenter's key, which must not answer a question that is still out of sight.
    void scrollOrGoOn();
    void goBack();
    void turnTo(std::size_t page);
    void startAgain();
    void focusNextStep();

signals:
    void pageShown();
    void courseWanted();
    /// The student has gone on from the last page.
    void finished();
    /// Drawing new numbers has brought a mistake in the lesson to light.
    void mistakeFound(const QString& message);

private:
    void showPage();
    void showView(const lesson::View& view);
    /// Shows and stores what has become of the page's task.
    void followAttempt();
    void answer(const QString& given);
    void checkGoal();
    /// Takes the state of a panel that has not reached the goal. A student who changes it and then stops gets the hint.
    void noticeTry(const QJsonObject& state);
    /// Changes the reading in a way that draws numbers, and shows the page afresh.
    void redraw(void (lesson::Reading::*change)());
    void storeProgress();

    lesson::ProgressStore& m_store;
    LessonPanels* m_panels;
    LessonPane* m_pane;
    std::unique_ptr<lesson::Reading> m_reading;
    bool m_isStandIn = false;
    /// The fields of the view that the panel was last given; nothing if it must be given the next one in any case.
    std::optional<QJsonObject> m_shownView;
    /// Looks at the panel while a goal is open. Asking the panel cannot miss an action, as a signal from each control
    /// could.
    QTimer m_goalWatch;
    std::optional<QJsonObject> m_lastSeenState;
    QTimer m_hintDelay;
};

} // namespace movalab
