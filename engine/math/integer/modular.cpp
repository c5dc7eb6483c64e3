#include "math/integer/modular.h"

#include "math/integer/gmp_bridge.h"
#include "math/integer/tuned/montgomery_lanes.h"

#include <algorithm>
#include <stdexcept>

namespace movalab::math {
namespace {

void requireModulus(const ZZ& modulus)
{
    if (modulus < 1) {
        throw std::domain_error("the modulus is not positive");
    }
}

} // namespace

ZZ reduce(const ZZ& value, const ZZ& modulus)
{
    requireModulus(modulus);
    return value % modulus;
}

ZZ mulMod(const ZZ& a, const ZZ& b, const ZZ& modulus)
{
    return reduce(a * b, modulus);
}

ZZ powMod(const ZZ& base, const ZZ& exponent, const ZZ& modulus)
{
    requireModulus(modulus);
    if (exponent < 0) {
        throw std::domain_error("powMod: the exponent is negative");
    }
    MpzResult power;
    mpz_powm(power.get(), MpzView(base).get(), MpzView(exponent).get(), MpzView(modulus).get());
    return power.toInteger();
}

ZZ invMod(const ZZ& value, const ZZ& modulus)
{
    requireModulus(modulus);
    MpzResult inverse;
    if (mpz_invert(inverse.get(), MpzView(value).get(), MpzView(modulus).get()) == 0) {
        throw std::domain_error("invMod: the value is not a unit");
    }
    return inverse.toInteger();
}

ZZ divMod(const ZZ& dividend, const ZZ& divisor, const ZZ& modulus)
{
    return mulMod(dividend, invMod(divisor, modulus), modulus);
}

bool isBelow(const ZZ& value, const ZZ& bound)
{
    return value >= 0 && value < bound;
}

bool isUnit(const ZZ& value, const ZZ& n)
{
    return value >= 1 && value < n && NTL::GCD(value, n) == 1;
}

bool areUnits(const Integers& values, const ZZ& n)
{
    if (!std::ranges::all_of(values, [&n](const ZZ& value) { return isBelow(value, n); })) {
        return false;
    }
    // Lanes pay only if each gets several values. Their radix is a unit, so dividing by it does not change the answer.
    const bool suitsLanes = values.size() >= 2 * MontgomeryLanes::mostLanes && n > 1 && NTL::IsOdd(n) != 0;
    const Integers partialProducts = suitsLanes ? productsByLane(values, *makeMontgomeryLanes(n)) : Integers();
    ZZ product(1);
    for (const ZZ& factor : suitsLanes ? partialProducts : values) {
        NTL::MulMod(product, product, factor, n);
    }
    return isUnit(product, n);
}

bool divides(const ZZ& divisor, const ZZ& value)
{
    return mpz_divisible_p(MpzView(value).get(), MpzView(divisor).get()) != 0;
}

ChineseRemainder::ChineseRemainder(const ZZ& p, const ZZ& q) : m_p(p), m_q(q), m_qInverse(invMod(q, p)) {}

ZZ ChineseRemainder::join(const ZZ& modP, const ZZ& modQ) const
{
    const ZZ low = reduce(modQ, m_q);
    return low + m_q * mulMod(modP - low, m_qInverse, m_p);
}

} // namespace movalab::math
