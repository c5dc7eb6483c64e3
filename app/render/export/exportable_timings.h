#pragma once

#include "render/export/exportable_result.h"
#include "text/results/chart_options.h"

namespace movalab {

/// Makes timings exportable. The JSON export is the results file of the main run, with its hidden cases too.
[[nodiscard]] ExportableResultPtr exportableTimings(ChartOptions chartOptions);

} // namespace movalab
