#pragma once

#include "common/job.h"
#include "gui/widgets/controls.h"
#include "teaching/homework/gradebook.h"

class QPlainTextEdit;
class QTreeWidget;

namespace movalab {
class Notice;
}

namespace movalab::homework {

class TallPicture;

/// Where a lecturer marks what a class has handed in. It marks again whenever the homework or the answers change.
class MarkingPage : public QWidget {
public:
    MarkingPage();

    /// The path names the folder that was made with the sheets, or its assignment file.
    void setAssignment(const QString& path);
    /// Takes each path as the homework if it is one, and otherwise as answers to add.
    void takePaths(const QStringList& paths);

private:
    void mark();
    void showGradebook(std::optional<Gradebook> gradebook);
    void saveResults();

    QString m_assignment;
    QStringList m_handIns;
    std::optional<Gradebook> m_gradebook;
    QLabel* m_assignmentLabel;
    QLabel* m_handInsLabel;
    QTreeWidget* m_grades;
    QPlainTextEdit* m_remarks;
    TallPicture* m_chart;
    QWidget* m_results;
    QPushButton* m_save;
    Notice* m_notice;
    Job m_job;
};

} // namespace movalab::homework
