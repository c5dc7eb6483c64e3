#pragma once

#include "bench/runner.h"
#include "workflow/timing/results_file.h"

#include <mutex>

namespace movalab {

/// The results of one plan, growing as samples arrive. One thread measures; any may take snapshots.
class Timing {
public:
    /// Throws for a plan that cannot run. Its large tables may take half of this computer's memory.
    explicit Timing(bench::Plan plan);

    /// Throws Cancelled when asked to stop; the samples so far stay.
    void measure(Progress& progress = Progress::unwatched());

    [[nodiscard]] Results snapshot() const;

private:
    bench::Plan m_plan;
    mutable std::mutex m_mutex;
    Results m_results;
};

} // namespace movalab
