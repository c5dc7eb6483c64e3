#pragma once

#include "cli/invocation.h"
#include "cli/reply.h"
#include "text/results/chart_options.h"

// How the commands that report timings show them.

namespace movalab {

/// The options that choose the view and the baseline.
[[nodiscard]] QList<QCommandLineOption> timingViewOptions();
/// Applies those options to the runs. Throws UserError if they do not suit them.
[[nodiscard]] ChartOptions chartOptionsOf(const Invocation& invocation, ChartOptions options);

/// The reply that reports timings: a table with its findings as text, and the results file's content as JSON.
[[nodiscard]] Reply timingsReply(const ChartOptions& options);

} // namespace movalab
