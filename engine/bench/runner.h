#pragma once

#include "bench/plan.h"

namespace movalab::bench {

/// Receives one sample: the index of its row in rowsOf(), the nanoseconds per operation, and the row's other counts.
using SampleSink = std::function<void(std::size_t row, double nanoseconds, const Counts& counts)>;

/// Runs the plan and passes each sample to `sink`. It sets up and warms up every case, at up to six sizes at once, and
/// then interleaves their samples, so that a change in the machine's load affects all cases alike. If the plan gives a
/// duration, each case gets an equal share of it and at least three samples. Throws Cancelled when asked to stop.
void runPlan(const Plan& plan, const SampleSink& sink, Progress& progress = Progress::unwatched());

} // namespace movalab::bench
