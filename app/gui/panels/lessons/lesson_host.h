#pragma once

#include "common/file_watcher.h"
#include "common/job.h"
#include "hall/question.h"
#include "teaching/lessons/lesson_file.h"
#include "teaching/lessons/progress_store.h"

#include <QPointer>
#include <QWidget>

class QMenu;

namespace movalab {

class LessonEditor;
class LessonView;
class Notice;
struct PanelState;

/// Holds the lesson's view, and does all that concerns the lesson's file: it opens the file, reads it again at each
/// save, and copies, extends and exports it.
class LessonHost : public QWidget {
    Q_OBJECT

public:
    LessonHost(QString home, lesson::ProgressStore& store);

    /// Opens a built-in lesson or a file, and emits opened(). If the file has a mistake, that is shown in its place.
    void open(const QString& path);
    /// Starts a lesson of the user's own, and opens its editor. Throws UserError if the file cannot be written.
    void startLesson();
    /// Adds a page with this view to the user's own lesson that was open last, after the page that was in view. If that
    /// was a built-in lesson, it starts a new one. Throws UserError if the file has a mistake or cannot be written.
    void addViewAsPage(const PanelState& state);
    /// Returns false if an editor has unsaved changes, about which it then asks.
    [[nodiscard]] bool closeEditor();

    /// What a presenter needs besides turning pages.
    [[nodiscard]] QList<QAction*> presenterActions() const { return actions(); }
    [[nodiscard]] LessonView& view() const { return *m_view; }
    /// Whether the open lesson is a file, and not a built-in one.
    [[nodiscard]] bool hasOwnLesson() const;

signals:
    void opened();
    void courseWanted();
    void formatHelpWanted();
    /// The student wants to go on with this view in the panel itself.
    void visitWanted(const movalab::PanelState& state);
    /// The lecturer wants the room to vote on the page's question.
    void voteWanted(const movalab::hall::Question& question);

private:
    void fillMenu();
    void fillPageMenu();
    void addOwnLessonActions();
    /// Reads the file in the background, and shows it if it has no mistake.
    void reload();
    void showMistake(const QString& message);
    void goToNextLesson();
    void copyAndEdit();
    void edit(int line);
    void exportSlidesTo(bool withAnswers);

    QString m_home;
    lesson::ProgressStore& m_store;
    /// The file that is open or being opened.
    QString m_path;
    Notice* m_notice;
    QMenu* m_menu;
    QMenu* m_pageMenu;
    QAction* m_askTheRoom = nullptr;
    LessonView* m_view = nullptr;
    QPointer<LessonEditor> m_editor;
    /// The line of the mistake that is shown, or 0.
    int m_mistakeLine = 0;
    /// The index of a page that has just been added, and that the next reload is to show.
    std::optional<std::size_t> m_addedPage;
    FileWatcher m_watcher;
    Job m_loading;
    Job m_exporting;
};

} // namespace movalab
