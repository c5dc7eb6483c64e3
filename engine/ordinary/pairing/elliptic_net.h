#pragma once

#include "ordinary/pairing/twisted_curve.h"

namespace movalab::pairing {

/// Computes the Tate pairing with Stange's elliptic nets, an alternative to Miller's loop. The net of two points is an
/// array W(m, n) of field elements that obeys a recurrence. This class keeps a block of entries around a centre m, and
/// moves the centre from 1 to r by doubling and adding.
template <class Family>
class EllipticNet {
public:
    using F = Fq<Family>;
    using L = Cubic<Family>;
    using Value = Fqk<Family>;

    /// The points must be finite and of order r.
    EllipticNet(const TwistedCurve<Family>& pair, const math::AffinePoint<F>& first,
                const TwistedCurve<Family>::Point2& second)
    {
        startRow(pair.curve.a(), pair.curve.b(), first.x, first.y);
        const L gap = pair.inL(first.x) - pair.inL(second.x);
        const Value sumOfX{pair.inL(math::times<2>(first.x)) + pair.inL(second.x), {}};
        const Value sumOfY{pair.inL(first.y), pair.inL(second.y)};
        m_overGap = gap.inverse();
        m_overNext = (sumOfX * gap.squared() - sumOfY.squared()).inverse();
        m_upper = {Value::one(), Value::one(), sumOfX - (sumOfY.conjugate() * m_overGap).squared()};
    }

    /// Returns the net's entry W(r + 1, 1), which is the Tate pairing before its final exponentiation. The definition
    /// also divides by W(r + 1, 0), but that lies in Fq, so the final exponentiation would remove it.
    [[nodiscard]] Value tateValue(const ZZ& r)
    {
        for (long bit = NTL::NumBits(r) - 2; bit >= 0; --bit) {
            step(NTL::bit(r, bit));
        }
        if (!m_row[3].isZero()) {
            throw std::logic_error("the point does not have order r");
        }
        return m_upper[2];
    }

private:
    void startRow(const F& a, const F& b, const F& x, const F& y)
    {
        const F xx = x.squared();
        const F aa = a.squared();
        const F w2 = math::times<2>(y);
        const F w3 = math::times<3>((xx + math::times<2>(a)) * xx + math::times<4>(b * x)) - aa;
        const F w4 =
            math::times<2>(w2) * (((xx + math::times<5>(a)) * xx + math::times<5>(math::times<4>(b * x) - aa)) * xx -
                                  math::times<4>(b * (a * x + math::times<2>(b))) - aa * a);
        m_row = {-w2, -F::one(), {}, F::one(), w2, w3, w4, w4 * w2 * w2.squared() - w3 * w3.squared()};
        m_overW2 = w2.inverse();
    }

    /// Moves the centre from m to 2m + bit.
    void step(std::size_t bit)
    {
        // Index i stands for n = m − 2 + i.
        std::array<F, 6> squares;
        std::array<F, 6> products;
        for (std::size_t i = 0; i < squares.size(); ++i) {
            squares.at(i) = m_row.at(i + 1).squared();
            products.at(i) = m_row.at(i) * m_row.at(i + 2);
        }
        for (std::size_t i = 0; i < m_row.size(); ++i) {
            const std::size_t low = (i + bit) / 2;
            const std::size_t high = low + 1 + (i + bit) % 2;
            const F value = F::sumOfProducts(products.at(high), squares.at(low), -products.at(low), squares.at(high));
            m_row.at(i) = high - low == 2 ? value * m_overW2 : value;
        }
        const Value square = m_upper[1].squared();
        const Value product = m_upper[0] * m_upper[2];
        for (std::size_t i = 0; i < m_upper.size(); ++i) {
            m_upper.at(i) = product * squares.at(i + bit + 1) - square * products.at(i + bit + 1);
        }
        m_upper.at(2 - bit) = m_upper.at(2 - bit) * m_overGap;
        if (bit == 1) {
            m_upper[2] = m_upper[2] * m_overNext;
        }
    }

    std::array<F, 8> m_row;       // W(m − 3, 0) to W(m + 4, 0)
    std::array<Value, 3> m_upper; // W(m − 1, 1) to W(m + 1, 1)
    F m_overW2;
    L m_overGap;
    Value m_overNext;
};

} // namespace movalab::pairing
