#pragma once

#include "text/results/chart_options.h"
#include "text/results/results_text.h"
#include "text/warnings.h"

// These functions say how timings were measured. Any text that came from a file is made printable first.

namespace movalab {

/// A name that tells runs apart: the run's number, its processor and its date.
[[nodiscard]] QString runName(const Results& run, std::size_t index);
/// A line on what was timed, and at which size if there is only one, such as "One signature; bit length of n: 1024".
[[nodiscard]] QString subjectOf(const ChartOptions& options);
/// A chart's caption, which gives the number of samples, the processor, the libraries and any disturbance.
[[nodiscard]] QString captionOf(const ChartOptions& options);
/// A paragraph on how the run was measured, for a paper.
[[nodiscard]] QString methodText(const Results& run);
/// Says if the computer was busy or unsteady, and if cases were left out for lack of memory.
[[nodiscard]] Warnings runWarnings(const Results& run, Wording wording = Wording::Translated);

} // namespace movalab
