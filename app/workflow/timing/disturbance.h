#pragma once

#include "workflow/timing/results_file.h"

// Signs that something else on the computer disturbed a measurement.

namespace movalab {

/// Measures for what share of the time the calling thread has a processor, from the construction on.
class ProcessorShare {
public:
    ProcessorShare();

    /// Writes the share so far into the results, once enough time has passed to tell. Call it on the same thread.
    void recordIn(Results& results) const;

private:
    bench::Clock::time_point m_start;
    std::chrono::duration<double> m_processorTimeAtStart;
};

/// The share of the time for which the measurement waited while other programs ran, if that was over a tenth.
[[nodiscard]] std::optional<double> shareLostToOthers(const Results& run);

/// Whether the computer's speed changed during the run, as when a neighbour on a shared machine wakes up. That is so if
/// most cases that have enough samples differ by over a tenth between their earlier and their later ones.
[[nodiscard]] bool changedSpeed(const Results& run);

} // namespace movalab
