#pragma once

#include "text/results/findings.h"
#include "text/results/text_table.h"

namespace movalab {

/// A table with a row for each measured case that is shown. It has every column, even those that no row fills. Its
/// first column is "name" or "case", as `naming` says; with names, the column "case" comes last.
[[nodiscard]] TextTable resultsTable(const ChartOptions& options, CaseNaming naming);

/// The data of Stam and Lenstra's Figure 1, with a row for each point.
[[nodiscard]] TextTable curvesTable(const ChartOptions& options);

} // namespace movalab
