#pragma once

#include "gui/widgets/choice_box.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/teaching_panel.h"
#include "teaching/chaum/chaum_run.h"
#include "teaching/panel_states/chaum_state.h"
#include "teaching/walkthrough/stage/step_view.h"

namespace movalab {

class ChaumNumberFields;
class Notice;
class Stage;
class StepBar;

/// Steps through Chaum and van Antwerpen's confirmation and disavowal, on the walkthrough's stage. A run takes a few
/// milliseconds at most, so each change plays it again on the window's thread.
class ChaumPanel : public TeachingPanel {
public:
    ChaumPanel();

    void showState(const PanelState& state) override;
    [[nodiscard]] PanelState panelState() const override;
    void joinLesson() override;
    void setPresenting(bool presenting) override;

private:
    [[nodiscard]] QWidget* makeSetupBar();
    void addPresenterActions();

    void chooseSignature(bool isTrue);
    void chooseSigner(bool lies);
    void drawNewCoins();
    void seeAs(Viewpoint viewpoint);
    void handle(const stage::Request& request);
    void goTo(std::size_t step);

    /// Puts the setup into the fields, and plays it.
    void setSetup(const ChaumSetup& setup);
    /// Plays the setup that `source` returns. If that throws or the numbers do not fit, the error replaces the run.
    void play(const std::function<ChaumSetup()>& source);
    void showRun();
    /// With `moves`, what is new in the step travels into place.
    void showStep(bool moves);
    [[nodiscard]] std::size_t shownStep() const;
    [[nodiscard]] bool showsVerdict() const { return m_step + 1 >= m_stepViews.size(); }

    ChoiceBox<bool>* m_isTrueBox;
    ChoiceBox<bool>* m_liesBox;
    ChoiceBox<Viewpoint>* m_viewpointBox;
    QPushButton* m_newCoins;
    QPushButton* m_ownNumbers;
    ChaumNumberFields* m_fields;
    Notice* m_notice;
    Stage* m_stage;
    StepBar* m_stepBar;
    StepControls* m_stepControls;
    QAction* m_alterAction = nullptr;
    QAction* m_lieAction = nullptr;

    /// There is no run, and there are no steps, while the numbers do not fit.
    std::optional<ChaumRun> m_run;
    std::vector<stage::StepView> m_stepViews;
    /// The step that was asked for. It may lie beyond the end of a short run.
    std::size_t m_step = 0;
    bool m_isInLesson = false;
};

} // namespace movalab
