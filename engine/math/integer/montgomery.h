#pragma once

#include "base/integer.h"

#include <gmp.h>

namespace movalab::math {

/// The number −1/n modulo 2^GMP_NUMB_BITS, from which Montgomery's method finds the multiple of n to add.
/// Throws std::domain_error unless n is odd and above 1.
[[nodiscard]] mp_limb_t negatedInverseLimb(const ZZ& n);

/// Montgomery multiplication, which works modulo an odd n without a division. Each product comes out divided by the
/// radix R, a power of two. An object keeps scratch space, so each thread needs its own.
class Montgomery {
public:
    /// Throws std::domain_error unless n is odd and above 1.
    explicit Montgomery(ZZ n);

    /// Converts a value to Montgomery form, which is value·R mod n.
    [[nodiscard]] ZZ timesRadix(const ZZ& value) const;
    /// Sets `product` to a·b/R mod n. Requires a and b in [0, n). `product` may be the same object as a or b.
    void multiply(ZZ& product, const ZZ& a, const ZZ& b);

private:
    ZZ m_n;
    mp_limb_t m_inverse; // −1/n modulo 2^GMP_NUMB_BITS
    std::vector<mp_limb_t> m_wide;
};

} // namespace movalab::math
