#include "arith/quartic.h"

#include <cassert>
#include <utility>

namespace movalab {
namespace {

/// The e with χ_β(i) = i^e, for primary β.
int logOfI(const Gaussian& beta)
{
    const int m = lowNibble(beta.re);
    const int n = lowNibble(beta.im);
    return (m * m + n * n - 1) / 4 % 4;
}

/// The f with χ_β(1+i) = i^f, for primary β.
int logOfOnePlusI(const Gaussian& beta)
{
    const int m = lowNibble(beta.re);
    const int n = lowNibble(beta.im);
    return (m - n - n * n - 1 + 256) / 4 % 4; // 256 keeps the dividend positive
}

/// The answer is i^t · χ_β(α) before and after each step, and β stays primary.
struct Descent {
    Gaussian alpha;
    Gaussian beta;
    int t = 0;

    Descent(Gaussian top, Gaussian bottom) : alpha(std::move(top)), beta(std::move(bottom)) { makePrimary(beta); }

    /// The complementary laws: leaves α primary. Requires α ≠ 0.
    void stripAlpha()
    {
        const auto j = static_cast<int>(removeOnePlusI(alpha) % 4);
        const int u = makePrimary(alpha);
        t = (t + j * logOfOnePlusI(beta) + u * logOfI(beta)) % 4;
    }

    /// The reciprocity law.
    void interchange()
    {
        assert(isPrimary(alpha) && isPrimary(beta));
        t = (t + 2 * logOfI(alpha) * logOfI(beta)) % 4;
        std::swap(alpha, beta);
    }
};

} // namespace

QuarticLog quarticBasic(const Gaussian& alpha, const Gaussian& beta, PassCounter* counter)
{
    Descent descent(alpha, beta);
    // N(β) at least halves in each pass. The paper's lines 1 to 7 are the first pass, which it does not count.
    for (bool first = true; !isUnit(descent.beta); first = false) {
        countPass(first ? nullptr : counter);
        descent.alpha = descent.alpha % descent.beta;
        if (isZero(descent.alpha)) {
            return std::nullopt;
        }
        descent.stripAlpha();
        descent.interchange();
    }
    return descent.t;
}

QuarticLog quarticDamgard(const Gaussian& alpha, const Gaussian& beta, PassCounter* counter)
{
    Descent descent(alpha, beta);
    if (isUnit(beta)) {
        return 0;
    }
    if (isZero(alpha)) {
        return std::nullopt;
    }
    ZZ betaNorm = norm(beta);
    // (1+i)³ divides the difference of two primary numbers, so the larger norm at least halves in each pass.
    for (;;) {
        descent.stripAlpha();
        ZZ alphaNorm = norm(descent.alpha);
        if (alphaNorm < betaNorm) {
            descent.interchange();
            betaNorm = std::move(alphaNorm);
        }
        if (descent.alpha == descent.beta) {
            return isUnit(descent.beta) ? QuarticLog(descent.t) : std::nullopt;
        }
        countPass(counter);
        descent.alpha -= descent.beta;
    }
}

QuarticLog quarticMixed(const Gaussian& alpha, const Gaussian& beta, PassCounter* counter)
{
    return quarticDamgard(alpha % beta, beta, counter);
}

} // namespace movalab
