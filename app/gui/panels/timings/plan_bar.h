#pragma once

#include "bench/runner.h"
#include "gui/widgets/choice_box.h"
#include "gui/widgets/controls.h"

class QLineEdit;
class QListWidget;

namespace movalab {

/// The controls that say what to measure.
class PlanBar : public QWidget {
    Q_OBJECT

public:
    PlanBar();

    [[nodiscard]] const bench::Experiment& experiment() const;
    /// The plan that the controls describe. Throws UserError if the sizes are not numbers or no case is chosen.
    [[nodiscard]] bench::Plan plan() const;
    /// Does nothing for an experiment that this version does not have.
    void chooseExperiment(const QString& id);
    void chooseNextExperiment();
    /// Chooses these cases, at the experiment's usual sizes. An empty list chooses all cases.
    void chooseCases(const QStringList& ids);
    void chooseSeconds(int seconds);
    /// The ids of the chosen cases; empty if all are chosen.
    [[nodiscard]] QStringList caseIds() const;
    /// Whether exactly these cases are chosen, in any order. An empty list stands for all.
    [[nodiscard]] bool hasCases(const QStringList& ids) const;
    [[nodiscard]] bool hasUsualSizes() const;

signals:
    /// The choice of what to measure has changed. A change only in how long to measure does not emit this.
    void changed();

private:
    enum class LengthUnit { Seconds, Samples };

    void addCasesMenu();
    void fillForExperiment();
    void showUsualSizes();
    void checkAll(bool checked);
    void noteChange();
    [[nodiscard]] std::vector<std::string> chosenCases() const;

    QComboBox* m_experiment;
    QCheckBox* m_paper;
    QPushButton* m_casesButton;
    QListWidget* m_cases;
    QLineEdit* m_sizes;
    QSpinBox* m_amount;
    ChoiceBox<LengthUnit>* m_unit;
};

} // namespace movalab
