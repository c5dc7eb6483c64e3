#pragma once

#include "gui/key_list.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/panel.h"
#include "report/run_view.h"

#include <set>

namespace movalab {

class CastBar;
class Notice;
class RichView;
class ScenarioBar;
class Stage;

/// Steps through a confirmation or a denial. The whole run is made first, so Back only moves an index.
class WalkthroughPanel : public Panel {
public:
    explicit WalkthroughPanel(const KeyList& keys);

    void setState(const Walk& walk);

private:
    [[nodiscard]] Walk state() const;
    [[nodiscard]] QPushButton* makeExportButton();
    void connectStage();
    void replay();
    void takePlayed(const std::shared_ptr<const PlayedScenario>& played);
    void goTo(std::size_t step);
    void showFocus();
    void showEnd(const RunView& view);
    void exportHandout(const QString& ending);
    void savePreparedRun();

    ScenarioBar* m_bar;
    CastBar* m_cast;
    Notice* m_notice;
    Stage* m_stage;
    Transport* m_transport;
    RichView* m_odds;
    Notice* m_verdict;
    QPushButton* m_moreRounds;
    std::shared_ptr<const PlayedScenario> m_played;
    Focus m_focus;
    /// The signer's steps that the user has worked out, or given up on, in this run.
    std::set<Action> m_tasksDone;
    Job m_job;
    Job m_exporting;
};

} // namespace movalab
