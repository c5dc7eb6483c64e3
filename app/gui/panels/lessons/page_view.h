#pragma once

#include "teaching/lessons/reading.h"

#include <QWidget>

namespace movalab {

class TaskView;

/// The open page of a lesson, without its view: the title, the text and the task. It is built for one page, and is as
/// high as that needs. A page without a view has larger type.
class PageView : public QWidget {
public:
    explicit PageView(const lesson::Reading& reading);

    /// Null if the page has no task.
    [[nodiscard]] TaskView* task() const { return m_task; }

private:
    TaskView* m_task = nullptr;
};

/// Whether the page has no view, before its task or after it, and so gets the whole width.
[[nodiscard]] bool isFullWidth(const lesson::Reading& reading);

} // namespace movalab
