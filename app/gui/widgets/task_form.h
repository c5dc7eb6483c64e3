#pragma once

#include "gui/widgets/controls.h"
#include "teaching/walkthrough/task.h"

namespace movalab {

class FormulaView;
class Notice;

/// Fields for the numbers that a student works out. Checking them names the first wrong one.
class TaskForm : public QWidget {
    Q_OBJECT

public:
    TaskForm();

    void setTask(const Task& task);

signals:
    void solved();
    void givenUp();

private:
    /// A blank with the line edit in which it is answered.
    struct Field {
        Blank blank;
        QLineEdit* edit;
    };

    [[nodiscard]] const Field* firstWrongField() const;
    void check();
    void showHint();

    QBoxLayout* m_holder;
    QPushButton* m_check;
    QWidget* m_task = nullptr;
    std::vector<Field> m_fields;
    Notice* m_feedback;
    FormulaView* m_hint;
};

} // namespace movalab
