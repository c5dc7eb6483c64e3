#pragma once

#include "report/chart.h"
#include "report/chart_model.h"

namespace movalab {

/// Timings on logarithmic axes. Rows carry their names, runs differ in their fill, and lines in markers and dashes.
[[nodiscard]] ChartPtr timingChart(ChartModel model);

} // namespace movalab
