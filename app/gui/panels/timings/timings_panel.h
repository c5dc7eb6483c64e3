#pragma once

#include "common/job.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/teaching_panel.h"
#include "teaching/panel_states/timings_state.h"
#include "workflow/timing/timing.h"

#include <QTimer>

namespace movalab {

class ExportMenu;
class Notice;
class PlanBar;
class ResultsView;

/// Runs an experiment, draws it while its samples arrive, compares it with other runs, and exports it.
class TimingsPanel : public TeachingPanel {
public:
    TimingsPanel();

    void showState(const PanelState& state) override;
    [[nodiscard]] PanelState panelState() const override;
    void joinLesson() override;
    /// Shows stored results in place of a run.
    void showResults(const Results& results);
    void setPresenting(bool presenting) override;

private:
    void addResultsMenu(QPushButton* owner);
    void chooseResults(const std::function<void(const Results&)>& use);
    void layOver(const Results& other);
    [[nodiscard]] TimingsState shownState() const;
    /// Keeps the run on the screen, if it has samples, so that the user can bring it back.
    void setAside();
    void prepare();
    void showTickedCases();
    void run();
    void display(const Results& main);
    [[nodiscard]] const Results& shownRun() const;
    [[nodiscard]] QString statusText() const;

    PlanBar* m_plan;
    QPushButton* m_run;
    QPushButton* m_export;
    QLabel* m_status;
    Notice* m_notice;
    ResultsView* m_view;
    ExportMenu* m_exportMenu;
    QList<QAction*> m_needSamples;
    std::shared_ptr<Timing> m_timing; // null while the plan cannot be run
    QStringList m_unplannedCases;     // those that were not ticked when m_timing was made
    std::vector<Results> m_others;
    std::optional<Results> m_setAside;
    QAction* m_bringBack = nullptr;
    bool m_isOpened = false; // whether the run on the screen was measured earlier
    bool m_isInLesson = false;
    QTimer m_redraw;
    Job m_job;
    Job m_reading;
};

} // namespace movalab
