#pragma once

#include "arith/quartic.h"

#include <cassert>
#include <utility>

// Oswald's two algorithms, over a choice of Gaussian subroutines, so that her "before" and "after" are one text.

namespace movalab {

/// The subroutines of arith/gaussian.
struct TunedSubroutines {
    static Gaussian remainder(const Gaussian& a, const Gaussian& b) { return a % b; }
    static long stripOnePlusI(Gaussian& a) { return removeOnePlusI(a); }
    static int primarize(Gaussian& a) { return makePrimary(a); }
    static ZZ size(const Gaussian& a) { return norm(a); }
};

/// The answer is i^t · χ_β(α) before and after each step, and β stays primary.
template <class Subroutines>
struct Descent {
    Gaussian alpha;
    Gaussian beta;
    int t = 0;

    Descent(Gaussian top, Gaussian bottom) : alpha(std::move(top)), beta(std::move(bottom)) { makePrimary(beta); }

    /// The complementary laws: leaves α primary. Requires α ≠ 0.
    void stripAlpha()
    {
        const auto j = static_cast<int>(Subroutines::stripOnePlusI(alpha) % 4);
        const int u = Subroutines::primarize(alpha);
        t = (t + j * logOfOnePlusI(beta) + u * logOfI(beta)) % 4;
    }

    /// The reciprocity law.
    void interchange()
    {
        assert(isPrimary(alpha) && isPrimary(beta));
        t = (t + 2 * logOfI(alpha) * logOfI(beta)) % 4;
        std::swap(alpha, beta);
    }

    /// Algorithm 1.
    QuarticLog byDivision(PassCounter* counter)
    {
        // N(β) at least halves in each pass. The paper's lines 1 to 7 are the first pass, which it does not count.
        for (bool first = true; !isUnit(beta); first = false) {
            countPass(first ? nullptr : counter);
            alpha = Subroutines::remainder(alpha, beta);
            if (isZero(alpha)) {
                return std::nullopt;
            }
            stripAlpha();
            interchange();
        }
        return t;
    }

    /// Algorithm 2.
    QuarticLog bySubtraction(PassCounter* counter)
    {
        if (isUnit(beta)) {
            return 0;
        }
        if (isZero(alpha)) {
            return std::nullopt;
        }
        ZZ betaSize = Subroutines::size(beta);
        // (1+i)³ divides the difference of two primary numbers, so the larger norm about halves in each pass.
        for (;;) {
            stripAlpha();
            ZZ alphaSize = Subroutines::size(alpha);
            if (alphaSize < betaSize) {
                interchange();
                betaSize = std::move(alphaSize);
            }
            if (alpha == beta) {
                return isUnit(beta) ? QuarticLog(t) : std::nullopt;
            }
            countPass(counter);
            alpha -= beta;
        }
    }
};

} // namespace movalab
