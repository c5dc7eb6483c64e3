#pragma once

#include "gui/widgets/controls.h"
#include "teaching/homework/roster.h"

#include <QTimer>

class QPlainTextEdit;
class QTreeWidget;

namespace movalab {
class Notice;
}

namespace movalab::homework {

/// Takes a class list, typed, pasted or loaded, and shows the students that it finds in it. Where the table leaves a
/// doubt, it asks for the columns.
class RosterCard : public QWidget {
    Q_OBJECT

public:
    RosterCard();

    void load(const QString& path);
    /// Throws UserError with what is still wrong or open.
    [[nodiscard]] QList<Student> students();

signals:
    void changed();

private:
    /// Reads the text again, and forgets the choices if they were made for other columns.
    void readText();
    void takeChoices();
    void showLayout(const RosterLayout& layout);
    void showStudents();

    QPlainTextEdit* m_text;
    QComboBox* m_headerRow;
    std::array<QComboBox*, 2> m_nameColumns;
    QComboBox* m_idColumn;
    QTreeWidget* m_preview;
    Notice* m_notice;
    QTimer m_readDelay;
    Table m_table;
    RosterChoices m_choices;
    QList<Student> m_students;
    /// Why there are no students, if there are none.
    QString m_obstacle;
};

} // namespace movalab::homework
