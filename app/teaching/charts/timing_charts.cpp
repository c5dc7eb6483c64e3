#include "teaching/charts/timing_charts.h"

namespace movalab::chart {

Chart timingChart(const ChartOptions& options)
{
    switch (options.shownFigure()) {
    case bench::FigureKind::Curves:
        return constantChart(options);
    case bench::FigureKind::SizeAgainstTime:
        return schemeChart(options);
    case bench::FigureKind::MemoryAgainstTime:
        return memoryChart(options);
    case bench::FigureKind::None:
        break;
    }
    switch (options.kind) {
    case ChartKind::Summary:
        return summaryChart(options);
    case ChartKind::Scaling:
        return scalingChart(options);
    case ChartKind::Table:
        return tableChart(options);
    default:
        return caseChart(options);
    }
}

} // namespace movalab::chart
