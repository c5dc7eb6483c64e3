#pragma once

#include "math/residue/tuned/lanes.h"
#include "math/residue/tuned/ring_element.h"

namespace movalab::math {

/// An approximation of the numbers a and b, which yields the quotients of one batch of Euclidean steps. It keeps only
/// their ratio and the size of b. A lane is active while N(b) is above its bound. After that it is idle, and its
/// quotients are 0.
///
/// A step is a call of shiftedQuotient(), subtract() and invert(), in that order. They are apart so that the caller can
/// do other work while each result is under way.
template <class Real, std::size_t Parts>
class ShortPair {
public:
    using Bits = lanes::BitsOf<Real>;
    using Number = RingElement<Real, Parts>;

    /// A lane starts active if N(b) is above the bound, which must be positive, and N(a) is above twice the bound.
    /// A small a only changes places with b in the first step. The margin keeps rounding from then making the lane
    /// idle, which could repeat in every batch.
    void start(const RingPair<Real, Parts>& pair, const Real& bound)
    {
        const auto& [a, b] = pair;
        const Bits starts = lanes::isLess(2 * bound, normOf(a)) & lanes::isLess(bound, normOf(b));
        m_bound = bound;
        m_size = lanes::masked(sizeOf(b), starts);
        if constexpr (Parts == 1) {
            m_inverse = a[0] / b[0];
        } else {
            m_ratio = timesConjugate(a, b, Real{} + 1);
            m_inverse = 1.0 / normOf(b);
        }
    }

    /// The mask of the active lanes.
    [[nodiscard]] Bits active() const { return lanes::isLess(m_bound, Parts == 1 ? m_size * m_size : m_size); }

    /// In Z, the top bit of an active lane tells whether b is negative.
    [[nodiscard]] Bits signOfB() const { return lanes::bitsOf(m_size); }

    /// The quotient a/b with each part rounded to an integer. lanes::roundingShift is still added to each part.
    Number shiftedQuotient()
    {
        // The mask also clears the result of a division by 0. A single lane takes no step once it is idle.
        if constexpr (lanes::widthOf<Real> > 1) {
            m_inverse = lanes::masked(m_inverse, active());
        }
        if constexpr (Parts == 1) {
            return {m_inverse + lanes::roundingShift};
        } else {
            return {m_ratio[0] * m_inverse + lanes::roundingShift, m_ratio[1] * m_inverse + lanes::roundingShift};
        }
    }

    /// Finds the ratio of the remainder to b, which is a/b − q.
    void subtract(const Number& q)
    {
        if constexpr (Parts == 1) {
            m_ratio[0] = m_inverse - q[0];
        } else {
            m_ratio = {m_ratio[0] * m_inverse - q[0], q[1] - m_ratio[1] * m_inverse};
        }
    }

    /// Makes the remainder the new b, and starts the next division.
    void invert()
    {
        const Real shrink = sizeOf(m_ratio);
        m_inverse = 1.0 / shrink;
        m_size *= shrink;
    }

private:
    /// The size of a product is the product of the sizes. In Z, the size keeps the sign.
    static Real sizeOf(const Number& x) { return Parts == 1 ? x[0] : normOf(x); }

    /// After subtract(), the conjugate of the remainder's ratio to b.
    Number m_ratio{};
    /// Between steps, a/b is m_inverse in Z, and m_ratio·m_inverse in Z[i].
    Real m_inverse;
    Real m_size;
    Real m_bound;
};

} // namespace movalab::math
