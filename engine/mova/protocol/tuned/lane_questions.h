#pragma once

#include "math/integer/tuned/montgomery_lanes.h"
#include "mova/protocol/messages.h"

namespace movalab::mova {

/// Whether questionsInLanes() serves this key: its values are added modulo d = 2 or 4.
[[nodiscard]] bool hasTinyExponents(const PublicKey& key);

/// All the questions u of one run, with their expected values w. They are the same as from Algebra::combine, but are
/// computed several at a time, and share the products that they have in common. See docs/theory/fast-products.md.
/// Requires a key with tiny exponents, lanes for its n, and well-formed coins.
[[nodiscard]] Challenge questionsInLanes(const PublicKey& key, const std::vector<Pair>& claimed, Claim claim,
                                         const Coins& coins, math::MontgomeryLanes& lanes, Progress& progress);

} // namespace movalab::mova
