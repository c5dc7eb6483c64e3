#pragma once

#include "bench/plan.h"
#include "gui/widgets/choice_box.h"
#include "gui/widgets/controls.h"

class QLineEdit;
class QListWidget;

namespace movalab {

class ParameterControls;
struct Results;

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
    /// Ticks every case, without a signal.
    void tickAllCases();
    /// Shows the sizes, the orders and the choice Paper of a saved run, without a signal.
    void showConditionsOf(const Results& results);
    void chooseSeconds(int seconds);
    /// The ids of the chosen cases; empty if all are chosen.
    [[nodiscard]] QStringList caseIds() const;
    /// Whether exactly these cases are chosen, in any order. An empty list stands for all.
    [[nodiscard]] bool hasCases(const QStringList& ids) const;
    /// The ids of the cases that are not ticked.
    [[nodiscard]] QStringList untickedCases() const;
    /// Whether the sizes and the other parameters are those that the experiment starts with.
    [[nodiscard]] bool hasUsualValues() const;

signals:
    /// The experiment or its conditions have changed, so that earlier times no longer describe it.
    void changed();
    /// Cases were ticked or unticked, and nothing else has changed.
    void casesChanged();

private:
    enum class LengthUnit { InSeconds, InSamples };

    void addCasesMenu();
    void fillForExperiment();
    void showUsualSizes();
    /// Ticks the cases for whose ids `isWanted` holds, without a signal.
    void tick(const std::function<bool(const QString&)>& isWanted);
    void noteCases();
    [[nodiscard]] QStringList casesThatAre(Qt::CheckState state) const;

    QComboBox* m_experiment;
    QCheckBox* m_paper;
    QPushButton* m_casesButton;
    QListWidget* m_cases;
    QLineEdit* m_sizes;
    ParameterControls* m_parameters;
    QSpinBox* m_amount;
    ChoiceBox<LengthUnit>* m_unit;
};

} // namespace movalab
