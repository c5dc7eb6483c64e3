#include "math/residue/tuned/fixed_divisor.h"

#include "math/integer/limbs.h"
#include "math/integer/modular.h"

#include <NTL/ZZ_limbs.h>

#include <algorithm>
#include <span>
#include <stdexcept>

namespace movalab::math {

FixedDivisor::FixedDivisor(ZZ divisor, long bits)
    : m_divisor(std::move(divisor)), m_reciprocal((bits + limbBits - 1) / limbBits + 1)
{
    if (m_divisor < 1) {
        throw std::domain_error("the divisor is not positive");
    }
    const long places = limbBits * static_cast<long>(m_reciprocal.size());
    const ZZ fraction = NTL::trunc_ZZ(NTL::power2_ZZ(places) / m_divisor, places);
    std::copy_n(NTL::ZZ_limbs_get(fraction), fraction.size(), m_reciprocal.rbegin());
}

bool FixedDivisor::divides(const ZZ& x) const
{
    return mayDivide(x) && math::divides(m_divisor, x);
}

bool FixedDivisor::mayDivide(const ZZ& x) const
{
    const std::span limbs(NTL::ZZ_limbs_get(x), x.size());
    if (limbs.size() >= m_reciprocal.size()) {
        return true;
    }
    // The fractional part of 2^(64j)/divisor starts at limb j of the reciprocal. The sum counts in units of 2^−64, so
    // whole numbers drop out of it. Each term is rounded down by less than 2 units.
    std::uint64_t fraction = 0;
    for (std::size_t j = 0; j < limbs.size(); ++j) {
        fraction += limbs[j] * m_reciprocal[j] +
                    static_cast<std::uint64_t>(DoubleLimb{limbs[j]} * m_reciprocal[j + 1] >> limbBits);
    }
    const std::uint64_t largestError = 2 * limbs.size();
    return fraction + largestError <= largestError;
}

} // namespace movalab::math
