#pragma once

#include "gui/panels/homework/worksheet_view.h"
#include "teaching/homework/files/task_file.h"

#include <QTimer>

namespace movalab {
class Notice;
}

namespace movalab::homework {

/// A student's own homework: it opens a task file, and saves an answer file. It knows no answers, and so checks none.
class TaskPage : public QWidget {
public:
    /// What is typed is also kept in the folder `drafts`, so that closing the window loses nothing.
    explicit TaskPage(QString drafts);
    ~TaskPage() override;

    /// Shows a task file with the answers last typed for it, or an answer file with its own.
    void open(const StoredFile& file);

private:
    void chooseTask();
    /// The draft that was written last, or an empty path if there is none.
    [[nodiscard]] QString lastDraft() const;
    void showWork(const StudentWork& work);
    void showProgress();
    [[nodiscard]] QString draftPath(const Sheet& sheet) const;
    void keepDraft();
    void saveAnswers();

    QString m_drafts;
    StudentWork m_work;
    QString m_openedFolder;
    QWidget* m_invitation;
    QWidget* m_task;
    QLabel* m_title;
    QLabel* m_progress;
    QPushButton* m_save;
    WorksheetView* m_view;
    Notice* m_notice;
    QTimer m_draftDelay;
};

} // namespace movalab::homework
