#pragma once

#include "common/job.h"
#include "gui/widgets/controls.h"
#include "render/export/exportable_result.h"
#include "workflow/lab/rate_study.h"

#include <QTimer>

namespace movalab {

class ChartView;
class Notice;

/// Runs a RateStudy, and charts the cheater's success rates as they are measured.
class RateView : public QWidget {
public:
    /// Makes a study from the owner's controls and a seed, or throws.
    using Plan = std::function<std::shared_ptr<RateStudy>(std::optional<long> seed)>;

    /// `seedForRun` is asked once for each run.
    RateView(Plan plan, std::function<std::optional<long>()> seedForRun);

    /// Drops the runs so far, and shows only the theoretical curve.
    void prepare() { plan(std::nullopt); }
    void run();
    /// Hides the theoretical curve until the runs have begun, so that a lesson can ask for a prediction first.
    void withholdTheory() { m_withholdsTheory = true; }
    /// Whether the runs have ended, and left something on the chart.
    [[nodiscard]] bool hasResult() const { return hasRuns() && !m_job.isRunning(); }
    /// Whether the owner's controls describe a study that can be run.
    [[nodiscard]] bool hasStudy() const { return m_study != nullptr; }

private:
    void plan(std::optional<long> seed);
    [[nodiscard]] bool hasRuns() const;
    [[nodiscard]] ExportableResultPtr exportable() const;
    void display();

    Plan m_plan;
    std::function<std::optional<long>()> m_seedForRun;
    bool m_withholdsTheory = false;
    std::shared_ptr<RateStudy> m_study;
    QPushButton* m_run;
    QPushButton* m_export;
    QCheckBox* m_logarithmic;
    QCheckBox* m_theory;
    Notice* m_notice;
    ChartView* m_chart;
    QLabel* m_finding;
    QTimer m_redraw;
    Job m_job;
};

} // namespace movalab
