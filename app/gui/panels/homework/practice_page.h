#pragma once

#include "gui/panels/homework/worksheet_view.h"

namespace movalab {
class Notice;
}

namespace movalab::homework {

/// Sets random exercises like those on the homework sheets, and checks the answers at once.
class PracticePage : public QWidget {
public:
    PracticePage();

    void drawProblem();

protected:
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] QList<Mark> marks() const;
    /// Ticks the parts that are right, and returns the first blank that is not, or −1.
    qsizetype showTicks();
    void check();
    void showHint();
    /// Enter moves on through a part, and checks the work at its last blank.
    void goOnFrom(qsizetype index);

    QComboBox* m_exercise;
    QComboBox* m_kind;
    QPushButton* m_check;
    QPushButton* m_showMe;
    WorksheetView* m_view;
    Notice* m_feedback;
    FormulaView* m_hint;
    Worksheet m_worksheet;
};

} // namespace movalab::homework
