#pragma once

#include "gui/algorithms/algorithm_state.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/panel.h"
#include "report/explorer/exploration.h"

namespace movalab {

class DiagramView;
class Notice;
class RichView;

/// Steps through the algorithms behind Hom and the ordinary signatures, on the user's numbers.
class AlgorithmsPanel : public Panel {
public:
    AlgorithmsPanel();

    void setState(const AlgorithmState& state);

private:
    [[nodiscard]] const Explorer& explorer() const;
    void offerInputs();
    void explore();
    void showFrame(std::size_t frame);

    QComboBox* m_algorithm;
    QWidget* m_inputRow;
    QList<QLineEdit*> m_inputs;
    QString m_topic;
    Notice* m_problem;
    DiagramView* m_diagram;
    QLabel* m_caption;
    RichView* m_table;
    QLabel* m_title;
    RichView* m_working;
    RichView* m_invariant;
    QWidget* m_run;
    std::optional<Exploration> m_exploration;
};

} // namespace movalab
