#pragma once

#include "workflow/timing/timing.h"

// Timings with chosen samples, so that tests of charts and texts do not depend on the clock.

namespace movalab::test {

/// Gives the measurement `count` samples, evenly spread within `spread` times the median to each side.
inline void setSamples(Measurement& row, double median, long count = 9, double spread = 0.02)
{
    row.rawSamples.clear();
    for (long index = 0; index < count; ++index) {
        // The samples alternate around the median, so that the earlier and the later ones do not differ.
        const long step = (index + 1) / 2 * (index % 2 == 0 ? 1 : -1);
        row.rawSamples.push_back(median * (1 + 2 * spread * static_cast<double>(step) / static_cast<double>(count)));
    }
    row.sampleCount = count;
    row.time = bench::estimateMedian(row.rawSamples);
}

inline Measurement measured(const QString& caseId, double median, long count = 9, double spread = 0.02)
{
    Measurement row{caseId, 64};
    setSamples(row, median, count, spread);
    return row;
}

inline Measurement& rowNamed(Results& run, QStringView caseId)
{
    return *std::ranges::find(run.measurements, caseId, &Measurement::caseId);
}

/// Every row of a plan, with times from 20 µs on that grow by a fifth from each row to the next.
inline Results madeUpRun(std::string_view experiment, bench::Plan plan = {})
{
    plan.experiment = &bench::experimentNamed(experiment);
    Results run = Timing(plan).snapshot();
    for (std::size_t index = 0; index < run.measurements.size(); ++index) {
        Measurement& row = run.measurements[index];
        setSamples(row, 2e4 * std::pow(1.2, index % 50));
        if (row.security) {
            row.counts = {.signatureBits = row.security->online ? 20 : 1024, .publicKeyBytes = 95'000};
        } else if (plan.experiment->takesRounds) {
            row.counts = {.wireBytes = 501'000, .publicKeyBytes = 95'000, .rounds = 20, .errorBits = 20};
        } else if (row.order > 0) {
            row.counts = {.iterations = 3,
                          .memoryBytes = static_cast<double>(index % 3) * static_cast<double>(row.order)};
        }
    }
    return run;
}

} // namespace movalab::test
