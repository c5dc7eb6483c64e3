#include "arith/pollard_rho.h"

#include "arith/modular.h"
#include "base/random.h"

#include <optional>
#include <stdexcept>

namespace movalab {
namespace {

/// x = g^a · y^b.
struct RhoPoint {
    ZZ x;
    long a;
    long b;
};

void advance(RhoPoint& point, const Character& group, const ZZ& y)
{
    const long d = group.order();
    switch (point.x % 3) {
    case 1: // S₀ holds 1, which squaring would never leave
        NTL::MulMod(point.x, point.x, y, group.prime());
        point.b = (point.b + 1) % d;
        break;
    case 2:
        NTL::SqrMod(point.x, point.x, group.prime());
        point.a = 2 * point.a % d;
        point.b = 2 * point.b % d;
        break;
    default:
        NTL::MulMod(point.x, point.x, group.root(), group.prime());
        point.a = (point.a + 1) % d;
    }
}

/// The logarithm of y, if the two points are one element written with different powers of y.
std::optional<long> solveCollision(const RhoPoint& first, const RhoPoint& second, long d)
{
    if (first.x != second.x || first.b == second.b) {
        return std::nullopt;
    }
    return NTL::to_long(divMod(ZZ(second.a - first.a), ZZ(first.b - second.b), ZZ(d)));
}

std::optional<long> walkFrom(const RhoPoint& start, const Character& group, const ZZ& y, PassCounter* counter)
{
    RhoPoint slow = start;
    RhoPoint fast = start;
    do {
        countPass(counter);
        advance(slow, group, y);
        advance(fast, group, y);
        advance(fast, group, y);
    } while (slow.x != fast.x);
    return solveCollision(slow, fast, group.order());
}

} // namespace

long PollardRho::of(const ZZ& y, PassCounter* counter) const
{
    const ZZ& p = m_group.prime();
    const ZZ d(m_group.order());
    if (powMod(y, d, p) != 1) {
        throw std::domain_error("the element is outside the subgroup");
    }
    const RhoPoint one{ZZ(1), 0, 0};
    if (const auto logarithm = walkFrom(one, m_group, y, counter)) {
        return *logarithm;
    }
    for (HashStream restarts("rho");;) {
        const ZZ a = restarts.below(d);
        const ZZ b = restarts.below(d);
        const RhoPoint start{mulMod(powMod(m_group.root(), a, p), powMod(y, b, p), p), NTL::to_long(a),
                             NTL::to_long(b)};
        // In a tiny group every walk can fail. A start that lands on 1 is a collision too, so the loop still ends.
        if (const auto logarithm = solveCollision(start, one, m_group.order())) {
            return *logarithm;
        }
        if (const auto logarithm = walkFrom(start, m_group, y, counter)) {
            return *logarithm;
        }
    }
}

} // namespace movalab
