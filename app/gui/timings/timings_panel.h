#pragma once

#include "gui/widgets/controls.h"
#include "workflow/job.h"
#include "workflow/timing.h"

#include <QTimer>

namespace movalab {

class ChartView;
class Notice;
class RichView;

/// Runs an experiment, draws it while its samples arrive, and exports it.
class TimingsPanel : public Panel {
public:
    TimingsPanel();

    /// Shows stored results in place of a run.
    void showResults(const Results& results);

private:
    void addExportMenu();
    void prepare();
    void run();
    void display(const Results& results);

    QComboBox* m_size;
    QSpinBox* m_seconds;
    QPushButton* m_run;
    QPushButton* m_export;
    QLabel* m_status;
    Notice* m_notice;
    ChartView* m_chart;
    RichView* m_table;
    std::shared_ptr<Timing> m_timing;
    Results m_shown;
    QTimer m_redraw;
    Job m_job;
};

} // namespace movalab
