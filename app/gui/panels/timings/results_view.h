#pragma once

#include "gui/widgets/controls.h"
#include "text/results/chart_options.h"

namespace movalab {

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

    [[nodiscard]] const ChartOptions& chartOptions() const { return m_options; }
    /// Requires at least one run. Runs of another shape than before, such as with several sizes, get their usual view.
    void setRuns(std::vector<Results> runs, QStringList hiddenCases);
    void showUsualView();
    void showNextView();
    /// Opens every row of the summary, or closes them all if some are open.
    void toggleAllRows();

    /// Without the findings the chart has the whole width, and the notice stands above it.
    void setShowsFindings(bool shows);
    /// A painted table shrinks to fit, as a projector needs. The other one scrolls, and its text can be selected.
    void setPaintsTable(bool paints);

private:
    /// What decides which views suit some runs.
    struct RunsShape {
        QString experiment;
        bool sweeps = false;
        bool hasSeveralRuns = false;

        bool operator==(const RunsShape&) const = default;
    };

    void offerBaselines();
    void offerViews(ChartKind chosen);
    void toggleRow(const QString& kind);
    void display();
    void displayFindings();
    void arrangeFindings();

    ChartOptions m_options;
    RunsShape m_shape;
    bool m_showsFindings = true;
    bool m_paintsTable = false;
    QWidget* m_notice;
    QStringList m_baselineIds;
    QComboBox* m_kind;
    QComboBox* m_baseline;
    ChartView* m_chart;
    RichView* m_table;
    FindingsView* m_findings;
    QLabel* m_summaryRemark;
    QBoxLayout* m_whole = nullptr;
    QBoxLayout* m_remarks = nullptr;
};

} // namespace movalab
