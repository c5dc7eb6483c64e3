#include "report/timing_chart.h"

#include "report/chart_plotting.h"
#include "report/curves_chart.h"
#include "report/scheme_map_chart.h"

namespace movalab {

ChartPtr timingChartOf(const Presentation& presentation, bool annotated)
{
    switch (presentation.shownFigure()) {
    case FigureKind::Curves:
        return curvesChart(presentation.runs.front(), annotated);
    case FigureKind::SizeAgainstTime:
        return schemeMapChart(presentation.runs.front(), annotated);
    case FigureKind::None:
        break;
    }
    return timingChart(chartOf(presentation, annotated));
}

} // namespace movalab
