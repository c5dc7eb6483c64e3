#pragma once

#include "bench/experiment.h"

#include <optional>

namespace movalab {

struct Plan {
    const Experiment* experiment = nullptr;
    std::vector<long> sizes{};        ///< the experiment's default if empty
    std::vector<std::string> cases{}; ///< all if empty
    double seconds = 5;               ///< for all cases together, set-up aside
    std::optional<long> samples{};    ///< for each case, in place of a duration
    long seed = 1;                    ///< of the throw-away keys and the inputs

    static constexpr long mostSamples = 10'000;
    static constexpr long mostSeed = 999'999'999;
};

/// One bar of a chart.
struct Row {
    std::string caseId;
    long size;
};

/// The plan's rows, each once, by size and then by case. Throws InputError for an unknown case or an unfit size.
[[nodiscard]] std::vector<Row> rowsOf(const Plan& plan);

/// Receives the nanoseconds per operation of one sample of row `row`.
using SampleSink = std::function<void(std::size_t row, double nanoseconds)>;

/// Measures one size after another. At each size it sets up and warms up every case, then takes one sample of each
/// in turn, so that a change in the machine's load falls on all of them. Throws Cancelled when asked to stop.
void runPlan(const Plan& plan, const SampleSink& sink, Progress& progress = Progress::unwatched());

} // namespace movalab
