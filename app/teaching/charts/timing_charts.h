#pragma once

#include "teaching/charts/chart.h"
#include "text/results/chart_options.h"

namespace movalab::chart {

/// The chart of timings that the options ask for, which is one of those below. Requires options.offers(options.kind).
[[nodiscard]] Chart timingChart(const ChartOptions& options);

/// A row for each kind of key, sorted by time, under a title that states the finding. It shows the main run at its
/// largest size.
[[nodiscard]] Chart summaryChart(const ChartOptions& options);
/// A row for each case, with a dot, a bar or all its samples.
[[nodiscard]] Chart caseChart(const ChartOptions& options);
/// The most telling columns of the table, without any marks.
[[nodiscard]] Chart tableChart(const ChartOptions& options);
/// A curve for each case, against the order d if that varies, and otherwise against the size.
[[nodiscard]] Chart scalingChart(const ChartOptions& options);
/// Oswald's trade-off: for each way to find a logarithm, its time against its memory as d grows.
[[nodiscard]] Chart memoryChart(const ChartOptions& options);
/// Stam and Lenstra's Figure 1: the cost of their Algorithm 3.1 against a constant in it.
[[nodiscard]] Chart constantChart(const ChartOptions& options);
/// Each scheme's times to sign and to verify, sorted by the length of its signatures.
[[nodiscard]] Chart schemeChart(const ChartOptions& options);

} // namespace movalab::chart
