#pragma once

#include "teaching/charts/chart.h"

#include <functional>

namespace movalab::chart {

using TickText = std::function<QString(double)>;

/// A logarithmic axis that covers the positive values. Its ends lie at 1, 2 or 5 times a power of ten, so that it holds
/// still while samples arrive. Requires at least one value.
[[nodiscard]] Axis logarithmicAxis(const QString& label, const std::vector<double>& values, const TickText& text);
/// A linear axis with round ticks that covers the values. Requires at least one value.
[[nodiscard]] Axis linearAxis(const QString& label, const std::vector<double>& values, const TickText& text);
/// A logarithmic axis with a tick at each of the positive values, and a little room beyond them. Requires at least one.
[[nodiscard]] Axis axisThrough(const QString& label, std::vector<double> values, const TickText& text);

/// The values that an axis must cover to show all marks and references.
[[nodiscard]] std::vector<double> valuesIn(const Rows& rows);
/// The values that the vertical axis must cover to show all points.
[[nodiscard]] std::vector<double> heightsIn(const std::vector<Curve>& curves);

} // namespace movalab::chart
