#pragma once

#include "bench/experiment.h"

namespace movalab {

/// Oswald's Table 7: one whole signature, from the digest to the symbols, for each KIND/ALGORITHM.
/// The size is the bit length of n. Signatures have 20 bits, RSA's aside.
[[nodiscard]] Experiment signingExperiment();

} // namespace movalab
