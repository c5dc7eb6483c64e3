#pragma once

#include "text/results/chart_options.h"

// An experiment names the pairs of its cases that are worth comparing. These functions report their ratios.

namespace movalab {

/// How a sentence refers to a case.
enum class CaseNaming { ByName, ById };

/// A sentence for each pair of the main run whose cases are both shown. It mentions any disagreement with the paper.
[[nodiscard]] QStringList findingsOf(const ChartOptions& options, CaseNaming naming);

/// The content of a results file, with the ratios of the pairs and the run's warnings.
[[nodiscard]] QJsonObject reportJson(const Results& run);

} // namespace movalab
