#include "math/integer/montgomery.h"

#include <NTL/ZZ_limbs.h>

#include <algorithm>
#include <stdexcept>

namespace movalab::math {

mp_limb_t negatedInverseLimb(const ZZ& n)
{
    if (n < 3 || NTL::IsOdd(n) == 0) {
        throw std::domain_error("Montgomery's method needs an odd modulus");
    }
    // An odd number is its own inverse modulo 8, and each step of Newton's method doubles the number of right bits.
    const mp_limb_t low = NTL::ZZ_limbs_get(n)[0];
    mp_limb_t inverse = low;
    for (int bits = 3; bits < GMP_NUMB_BITS; bits *= 2) {
        inverse *= 2 - low * inverse;
    }
    return 0 - inverse;
}

Montgomery::Montgomery(ZZ n) : m_n(std::move(n)), m_inverse(negatedInverseLimb(m_n)), m_wide(2 * m_n.size()) {}

ZZ Montgomery::timesRadix(const ZZ& value) const
{
    return (value << (m_n.size() * GMP_NUMB_BITS)) % m_n;
}

void Montgomery::multiply(ZZ& product, const ZZ& a, const ZZ& b)
{
    if (a.size() == 0 || b.size() == 0) { // GMP cannot multiply by a number that has no limbs
        product = 0;
        return;
    }
    const long length = m_n.size();
    const mp_limb_t* n = NTL::ZZ_limbs_get(m_n);
    mp_limb_t* low = m_wide.data();
    mp_limb_t* high = low + length;
    const auto& [shorter, longer] = std::minmax(a, b, [](const ZZ& x, const ZZ& y) { return x.size() < y.size(); });
    std::fill(low + a.size() + b.size(), high + length, 0);
    if (&a == &b) {
        mpn_sqr(low, NTL::ZZ_limbs_get(a), a.size());
    } else {
        mpn_mul(low, NTL::ZZ_limbs_get(longer), longer.size(), NTL::ZZ_limbs_get(shorter), shorter.size());
    }
    // Each pass makes one low limb zero, and then reuses that limb to store the pass's carry.
    for (long i = 0; i < length; ++i) {
        low[i] = mpn_addmul_1(low + i, n, length, low[i] * m_inverse);
    }
    if (mpn_add_n(high, high, low, length) != 0 || mpn_cmp(high, n, length) >= 0) {
        mpn_sub_n(high, high, n, length);
    }
    NTL::ZZ_limbs_set(product, high, length);
}

} // namespace movalab::math
