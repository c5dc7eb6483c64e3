#pragma once

#include "gui/widgets/teaching_panel.h"
#include "teaching/panel_states/lab_state.h"
#include "workflow/prepared_run.h"

#include <map>

namespace movalab {

class LabPage;
class Tabs;

/// The cheating lab, whose pages run lying signers, dishonest verifiers and other attacks on throw-away keys.
class LabPanel : public TeachingPanel {
    Q_OBJECT

public:
    LabPanel();

    void setState(const LabState& state);
    void showState(const PanelState& state) override;
    [[nodiscard]] PanelState panelState() const override;
    void joinLesson() override;

signals:
    void walkthroughRequested(const movalab::PreparedRun& prepared);

private:
    void showPage(LabState::Page page);
    /// Points the presenter's keys at the page that has come into view.
    void followPage(LabState::Page page);
    void showNextPage();

    std::map<LabState::Page, LabPage*> m_pages;
    LabState::Page m_current = LabState::Page::Crowd;
    /// The pages about schemes other than MOVA, which together are the last of m_tabs.
    Tabs* m_otherSchemes;
    Tabs* m_tabs;
    QAction* m_nextCheater;
    QAction* m_nextKind;
    bool m_isInLesson = false;
};

} // namespace movalab
