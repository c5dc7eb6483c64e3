#pragma once

#include "gui/widgets/controls.h"
#include "gui/widgets/teaching_panel.h"
#include "teaching/algorithms/exploration.h"
#include "teaching/panel_states/algorithm_state.h"

namespace movalab {

class DiagramView;
class FormulaPicture;
class GaussianPlaneView;
class Notice;
class StepTable;

/// Steps through the algorithms behind Hom and the ordinary signatures, on the user's numbers.
class AlgorithmsPanel : public TeachingPanel {
public:
    AlgorithmsPanel();

    void setState(const AlgorithmState& state);
    void showState(const PanelState& state) override;
    [[nodiscard]] PanelState panelState() const override;
    void joinLesson() override;

private:
    /// What the latest page of a lesson allows.
    struct LessonPage {
        /// The frame that the page shows, as in AlgorithmState.
        std::optional<std::size_t> frame{};
        bool hasControls = false;
        bool isUnlocked = false;
    };

    [[nodiscard]] const Explorer& explorer() const;
    [[nodiscard]] QWidget* buildIntroduction();
    /// Shows the chosen algorithm's introduction and inputs, and runs it.
    void takeAlgorithm();
    void offerInputs();
    /// Runs the algorithm on arguments that were dragged in the plane.
    void takeArguments(const SymbolArguments& arguments);
    /// Runs the algorithm on inputs that were chosen in the diagram, and stays on the same step.
    void takeInputs(const QStringList& inputs);
    [[nodiscard]] QStringList typedInputs() const;
    void explore();
    /// The frame on which a run opens. In a lesson it is that of the page.
    [[nodiscard]] std::size_t openingFrame() const;
    [[nodiscard]] std::size_t furthestFrame() const;
    void showDiagram(const Exploration& exploration);
    void showFrame(std::size_t frame);

    QComboBox* m_algorithm;
    QWidget* m_inputRow;
    QList<QLineEdit*> m_inputs;
    QString m_topic;
    QLabel* m_lessonHeading;
    QWidget* m_introduction = nullptr;
    QLabel* m_computesHeading;
    QLabel* m_computes;
    QLabel* m_purposeHeading;
    QLabel* m_purpose;
    Notice* m_problem;
    DiagramView* m_diagram;
    GaussianPlaneView* m_plane;
    QLabel* m_title;
    FormulaPicture* m_working;
    StepTable* m_table;
    QWidget* m_run;
    std::optional<Exploration> m_exploration;
    std::size_t m_frame = 0;
    /// Empty unless the panel belongs to a lesson.
    std::optional<LessonPage> m_page;
};

} // namespace movalab
