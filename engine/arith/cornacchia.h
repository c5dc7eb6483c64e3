#pragma once

#include "arith/gaussian.h"
#include "arith/observer.h"

namespace movalab {

/// A primary Gaussian prime of norm p, by Cornacchia's algorithm.
/// Throws std::domain_error unless p is a prime ≡ 1 mod 4.
[[nodiscard]] Gaussian gaussianPrimeOver(const ZZ& p, Observer* observer = nullptr);

} // namespace movalab
