#pragma once

#include "gui/widgets/controls.h"
#include "text/results/chart_options.h"

namespace movalab {

class ChartArea;
class ChartView;
class FindingsView;
class RichView;

/// Shows timing runs as a chart or a table, with the main findings in words.
class ResultsView : public QWidget {
public:
    /// `notice` is placed beside the chart, so that a message takes none of its height.
    explicit ResultsView(QWidget* notice);

    /// The controls that choose the view and the baseline. The owner places them in its own layout.
    [[nodiscard]] QWidget* viewChoice() const { return m_kind->parentWidget(); }
    [[nodiscard]] QWidget* baselineChoice() const { return m_baseline->parentWidget(); }

    [[nodiscard]] const ChartOptions& chartOptions() const { return m_chartOptions; }
    void showNextView();
    /// Gives the chart the whole width, and puts the notice above it. A lesson's page says itself what to notice.
    void leaveOutFindings();
    /// Requires at least one run.
    void setRuns(std::vector<Results> runs);

private:
    void offerBaselines();
    void offerFigure();
    void display();

    ChartOptions m_chartOptions;
    bench::FigureKind m_figure = bench::FigureKind::None;
    QWidget* m_notice;
    QStringList m_baselineIds;
    QComboBox* m_kind;
    QComboBox* m_baseline;
    ChartView* m_chart;
    ChartArea* m_chartArea = nullptr;
    RichView* m_table;
    FindingsView* m_findings;
};

[[nodiscard]] bool hasAnySample(const Results& run);

} // namespace movalab
