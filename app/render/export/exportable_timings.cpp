#include "render/export/exportable_timings.h"

#include "render/export/timings_csv.h"
#include "teaching/charts/timing_charts.h"
#include "text/results/case_names.h"
#include "text/results/method_text.h"
#include "text/results/results_table.h"

namespace movalab {
namespace {

class ExportableTimings : public ExportableResult {
public:
    explicit ExportableTimings(ChartOptions chartOptions) : m_shown(std::move(chartOptions)) {}

    chart::Chart chart() const override { return chart::timingChart(m_shown); }
    QByteArray csv() const override { return csvOf(m_shown); }
    QJsonObject json() const override { return reportJson(m_shown.runs.front()); }
    std::optional<Format> jsonFormat() const override { return Format::Results; }
    QString method() const override { return methodText(m_shown.runs.front()); }

    TextTable table() const override
    {
        return showsCurves() ? curvesTable(m_shown) : resultsTable(m_shown, CaseNaming::ByName);
    }

    QString tableTitle() const override
    {
        const QString title = showsCurves() ? chart().title : subjectOf(m_shown);
        return m_shown.relativeTo.isEmpty()
                   ? title
                   : Tr::tr("%1; relative to “%2”")
                         .arg(title, caseName(m_shown.experiment(), m_shown.relativeTo).whole());
    }

private:
    bool showsCurves() const { return m_shown.shownFigure() == bench::FigureKind::Curves; }

    ChartOptions m_shown;
};

} // namespace

ExportableResultPtr exportableTimings(ChartOptions chartOptions)
{
    return std::make_shared<ExportableTimings>(std::move(chartOptions));
}

} // namespace movalab
