#pragma once

#include "common/job.h"
#include "gui/widgets/controls.h"
#include "teaching/homework/plan.h"

class QPlainTextEdit;

namespace movalab {
class Notice;
}

namespace movalab::homework {

class RosterCard;

/// Where a lecturer sets homework: the class, the exercises, and the words on the sheet.
class SettingPage : public QWidget {
    Q_OBJECT

public:
    SettingPage();

    void loadRoster(const QString& path);

signals:
    void made(const QString& folder);

private:
    struct ExerciseRow {
        const Exercise* exercise;
        QCheckBox* isChosen;
        QSpinBox* points;
    };

    [[nodiscard]] QWidget* makeExercisesCard();
    [[nodiscard]] QWidget* makeHeadingCard();
    /// Takes away the last result, which no longer fits the choices, and warns of a short seed.
    void noteChange();
    [[nodiscard]] Plan plan() const;
    void makeFolder();

    RosterCard* m_roster;
    QList<ExerciseRow> m_exercises;
    QList<QCheckBox*> m_kinds;
    QLineEdit* m_course;
    QLineEdit* m_due;
    QPlainTextEdit* m_instructions;
    QLineEdit* m_seed;
    Notice* m_notice;
    Job m_job;
};

} // namespace movalab::homework
