#pragma once

#include "math/residue/tuned/lanes.h"
#include "math/residue/tuned/ring_element.h"

namespace movalab::math {

/// The combined effect of a batch of Euclidean steps. After k steps, a is row k and b is row k + 1, where a row (u, v)
/// stands for u·a + v·b in the numbers from the start of the batch.
///
/// A row is kept as the single number 2^27·u + v, which halves the work of a step. That is exact while u and v are at
/// most about 2^24 in size, as the bound of a batch ensures.
template <class Real, std::size_t Parts>
class BatchMatrix {
public:
    using Number = RingElement<Real, Parts>;

    void reset() { m_rows = {Number{Real{} + scale}, Number{Real{} + 1}}; }

    /// Takes step number k, counted from 0. The rows take turns in two places, so that neither has to be moved.
    void step(std::size_t k, const Number& q) { m_rows[k % 2] = remainderOf(m_rows[k % 2], m_rows[1 - k % 2], q); }

    /// Requires that row k is one of the last two.
    [[nodiscard]] RingPair<Real, Parts> row(std::size_t k) const
    {
        RingPair<Real, Parts> row;
        for (std::size_t part = 0; part < Parts; ++part) {
            row.a[part] = lanes::rounded(m_rows[k % 2][part] * (1 / scale));
            row.b[part] = m_rows[k % 2][part] - row.a[part] * scale;
        }
        return row;
    }

private:
    static constexpr double scale = 0x1p27;

    std::array<Number, 2> m_rows;
};

} // namespace movalab::math
