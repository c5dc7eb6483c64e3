#pragma once

#include "base/integer.h"

#include <cstdint>

namespace movalab::math {

/// Tests many numbers for divisibility by one divisor. It first estimates the fractional part of x/divisor to about 56
/// bits, with two multiplications for each limb of x, and divides only if that part may be 0. Threads may share it.
class FixedDivisor {
public:
    /// Prepares for numbers of up to `bits` bits; longer ones are simply divided. Throws std::domain_error unless the
    /// divisor is positive.
    FixedDivisor(ZZ divisor, long bits);

    [[nodiscard]] bool divides(const ZZ& x) const;
    /// The estimate alone. It is true for every multiple of the divisor, and for hardly any other x within the length.
    [[nodiscard]] bool mayDivide(const ZZ& x) const;

private:
    ZZ m_divisor;
    /// The limbs of 1/divisor after the binary point, from the highest down.
    std::vector<std::uint64_t> m_reciprocal;
};

} // namespace movalab::math
