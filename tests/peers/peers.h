#pragma once

#include "bench/workload.h"

// Other libraries at the same jobs. Their results are checked against ours, off the clock.

namespace movalab::test {

[[nodiscard]] WorkloadPtr cryptoppXtrWorkload(Setting& setting);
[[nodiscard]] WorkloadPtr pariFormWorkload(Setting& setting);

} // namespace movalab::test
