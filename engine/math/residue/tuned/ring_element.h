#pragma once

#include <array>
#include <cstddef>

// Arithmetic in Z and in Z[i], on parts that may be doubles, words or vectors of either.

namespace movalab::math {

/// An integer, which has one part, or a Gaussian integer, which has a real and an imaginary part.
template <class Part, std::size_t Parts>
using RingElement = std::array<Part, Parts>;

/// Something for each of the two numbers a and b of the Euclidean algorithm, such as their digits at one place.
/// GCC's alignof understates the alignment of a wide vector, so it is spelt out for the sake of allocations.
template <class Part, std::size_t Parts>
struct alignas(sizeof(Part)) RingPair {
    RingElement<Part, Parts> a;
    RingElement<Part, Parts> b;
};

template <class Part, std::size_t Parts>
Part normOf(const RingElement<Part, Parts>& x)
{
    if constexpr (Parts == 1) {
        return x[0] * x[0];
    } else {
        return x[0] * x[0] + x[1] * x[1];
    }
}

/// Returns a·conj(b)·scale. With a scale of 1/N(b), that is a/b.
template <class Part, std::size_t Parts>
RingElement<Part, Parts> timesConjugate(const RingElement<Part, Parts>& a, const RingElement<Part, Parts>& b,
                                        const Part& scale)
{
    if constexpr (Parts == 1) {
        return {a[0] * b[0] * scale};
    } else {
        return {(a[0] * b[0] + a[1] * b[1]) * scale, (a[1] * b[0] - a[0] * b[1]) * scale};
    }
}

/// The remainder a − q·b of a Euclidean step.
template <class Part, std::size_t Parts>
RingElement<Part, Parts> remainderOf(const RingElement<Part, Parts>& a, const RingElement<Part, Parts>& b,
                                     const RingElement<Part, Parts>& q)
{
    if constexpr (Parts == 1) {
        return {a[0] - q[0] * b[0]};
    } else {
        return {a[0] - q[0] * b[0] + q[1] * b[1], a[1] - q[0] * b[1] - q[1] * b[0]};
    }
}

/// Returns u.a·x.a + u.b·x.b.
template <class Part, std::size_t Parts>
RingElement<Part, Parts> dotProduct(const RingPair<Part, Parts>& u, const RingPair<Part, Parts>& x)
{
    if constexpr (Parts == 1) {
        return {u.a[0] * x.a[0] + u.b[0] * x.b[0]};
    } else {
        return {u.a[0] * x.a[0] - u.a[1] * x.a[1] + u.b[0] * x.b[0] - u.b[1] * x.b[1],
                u.a[0] * x.a[1] + u.a[1] * x.a[0] + u.b[0] * x.b[1] + u.b[1] * x.b[0]};
    }
}

} // namespace movalab::math
