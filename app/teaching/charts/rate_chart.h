#pragma once

#include "teaching/charts/chart.h"
#include "workflow/lab/rate_study.h"

namespace movalab {

/// How a chart of a cheater's success rates is drawn.
struct RateChartOptions {
    bool logarithmic = true;
    /// Whether the theoretical curve is drawn. A lesson hides it until the class has predicted it.
    bool showsTheory = true;
};

namespace chart {

/// A cheater's measured success rates with their intervals, against the theoretical curve.
[[nodiscard]] Chart rateChart(const Rates& rates, RateChartOptions look);

} // namespace chart
} // namespace movalab
