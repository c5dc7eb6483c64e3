#pragma once

#include "report/chart_model.h"

#include <qcustomplot.h>

// A model's axes and marks, in the chart library's terms. No distinction rests on colour alone: rows carry their
// names, runs differ in their fill, and lines in their markers and dashes.

namespace movalab {

struct PlotSurface {
    QCustomPlot& plot;
    QCPLegend* legend; ///< null if legendEntries() is empty
    QFont font;
    QColor ink;
};

[[nodiscard]] QStringList legendEntries(const ChartModel& model);
/// The plot owns all that this adds to it.
void plotMarks(const ChartModel& model, const PlotSurface& surface);
/// Where a mark's median is drawn.
[[nodiscard]] QPointF pixelOf(const ChartModel::Mark& mark, const ChartModel& model, const QCustomPlot& plot);

} // namespace movalab
