#pragma once

#include "text/results/chart_options.h"

// These functions put timings into words and tables. Any text that came from a file is made printable first.

namespace movalab {

/// A duration to three significant digits, with its unit, such as "12.3 µs".
[[nodiscard]] QString durationText(double nanoseconds);
/// A ratio to three significant digits, such as "0.62×".
[[nodiscard]] QString ratioText(double ratio);

/// The name that people know a scheme by, such as "MOVA, Legendre", from the id of one of its cases in the experiment
/// `schemes`. A scheme that this program does not know keeps its id.
[[nodiscard]] QString schemeTitle(const QString& caseId);
/// A security level in words, such as "20 bits, online"; empty if none is given.
[[nodiscard]] QString securityText(const std::optional<bench::Security>& security);
/// The note beside a measurement's bar: its security, the memory held, the bytes sent, and the paper's time with its
/// ratio to the measured one.
[[nodiscard]] QString noteOn(const Measurement& measurement);
/// A name that tells runs apart: the run's number, its processor and its date.
[[nodiscard]] QString runName(const Results& run, std::size_t index);
/// A chart's caption, which gives the number of samples, the processor and the libraries.
[[nodiscard]] QString captionOf(const ChartOptions& chartOptions);
/// A paragraph on how the run was measured, for a paper.
[[nodiscard]] QString methodText(const Results& run);
/// A sentence for each pair of cases that the experiment compares. It mentions any disagreement with the paper.
[[nodiscard]] QStringList findingsOf(const Results& run);

/// A table with a row of headings, then a row for each measured case. Columns that no row fills are left out.
[[nodiscard]] QList<QStringList> resultsTable(const ChartOptions& chartOptions);

/// The number of iterations that the case counted, with the paper's count if there is one. `counted` names the unit.
[[nodiscard]] QString countOn(const Measurement& measurement, const QString& counted);

} // namespace movalab
