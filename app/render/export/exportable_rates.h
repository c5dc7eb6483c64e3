#pragma once

#include "render/export/exportable_result.h"
#include "teaching/charts/rate_chart.h"

namespace movalab {

/// Makes a cheater's measured success rates exportable.
[[nodiscard]] ExportableResultPtr exportableRates(Rates rates, RateChartOptions look = {});

} // namespace movalab
