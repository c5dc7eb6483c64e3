#pragma once

#include "gui/widgets/panel.h"
#include "storage/stored_file.h"

namespace movalab {

class Tabs;

namespace homework {
class MarkingPage;
class SettingPage;
class TaskPage;
} // namespace homework

/// Exercises to work by hand. A student practises and does their own task here, and a lecturer sets and marks a
/// class's.
class HomeworkPanel : public Panel {
public:
    /// `home` is the folder that keeps what a student has typed.
    explicit HomeworkPanel(const QString& home);

    /// Shows a task file or an answer file.
    void openStudentWork(const StoredFile& file);
    void openAssignment(const QString& path);
    /// Gives dropped files to the page in view, and returns whether it takes such files.
    [[nodiscard]] bool takeDropped(const QStringList& paths);

private:
    homework::TaskPage* m_task;
    homework::SettingPage* m_setting;
    homework::MarkingPage* m_marking;
    Tabs* m_tabs = nullptr;
};

} // namespace movalab
