#pragma once

#include "gui/key_list.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/panel.h"
#include "report/run_view.h"

namespace movalab {

class Notice;
class RichView;
class ScenarioBar;
class Stage;

/// Steps through a confirmation or a denial. The whole run is made first, so Back only moves an index.
class WalkthroughPanel : public Panel {
public:
    explicit WalkthroughPanel(const KeyList& keys);

    /// Runs the scenario and shows its first step.
    void setScenario(const Scenario& scenario);

private:
    void replay();
    void takePlayed(const std::shared_ptr<const PlayedScenario>& played);
    void goTo(std::size_t step);

    void showFocus();
    [[nodiscard]] bool isAtEnd() const;

    ScenarioBar* m_bar;
    Notice* m_notice;
    Stage* m_stage;
    Transport* m_transport;
    RichView* m_odds;
    Notice* m_verdict;
    std::shared_ptr<const PlayedScenario> m_played;
    Focus m_focus;

    Job m_job;
};

} // namespace movalab
