#pragma once

#include "text/results/chart_options.h"

namespace movalab {

/// A CSV file with one row for each measured case that is shown, and unformatted numbers. Labels are escaped, so one
/// from an opened file cannot become a formula.
[[nodiscard]] QByteArray csvOf(const ChartOptions& options);

} // namespace movalab
