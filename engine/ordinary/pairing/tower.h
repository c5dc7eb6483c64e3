#pragma once

#include "math/field/field_power.h"
#include "math/field/prime_field.h"

#include <span>

// The finite fields of a pairing, built as a tower in which each field extends the one before: the prime field Fq, then
// K, then L = K[v]/(v³ − ξ), and finally Fq^k = L[w]/(w² − v). On a BN curve, K is Fq[i]/(i² + 1) and k = 12. On an MNT
// curve, K is Fq itself and k = 6.
//
// A `Family` describes one curve by three constants: `field`, the PrimeField for q; `isBn`; and the small integer `xi`.
// The element ξ is xi + i on a BN curve, and xi on an MNT curve.

namespace movalab::pairing {

/// An element of the prime field Fq.
template <class Family>
class Fq {
public:
    static constexpr std::size_t degree = 1;

    Fq() = default;
    [[nodiscard]] static Fq one() { return Fq(Family::field.one()); }
    [[nodiscard]] static Fq from(std::span<const ZZ> numbers) { return Fq(Family::field.from(numbers[0])); }
    void appendTo(Integers& numbers) const { numbers.push_back(Family::field.toInteger(m_limbs)); }

    [[nodiscard]] bool isZero() const
    {
        math::Limb any = 0;
        for (const math::Limb limb : m_limbs) {
            any |= limb;
        }
        return any == 0;
    }
    bool operator==(const Fq&) const = default;

    [[gnu::always_inline]] Fq operator+(const Fq& other) const { return Fq(Family::field.add(m_limbs, other.m_limbs)); }
    [[gnu::always_inline]] Fq operator-(const Fq& other) const
    {
        return Fq(Family::field.subtract(m_limbs, other.m_limbs));
    }
    [[gnu::always_inline]] Fq operator-() const { return Fq() - *this; }
    [[gnu::always_inline]] Fq operator*(const Fq& other) const
    {
        return made([&] { return Family::field.multiply(m_limbs, other.m_limbs); });
    }
    [[nodiscard, gnu::always_inline]] static Fq sumOfProducts(const Fq& a, const Fq& b, const Fq& c, const Fq& d)
    {
        return made([&] { return Family::field.sumOfProducts(a.m_limbs, b.m_limbs, c.m_limbs, d.m_limbs); });
    }

    [[nodiscard, gnu::always_inline]] Fq squared() const { return *this * *this; }
    [[nodiscard]] Fq inverse() const { return Fq(Family::field.inverse(m_limbs)); }
    [[nodiscard]] Fq conjugate() const { return *this; }
    [[nodiscard]] Fq timesXi() const { return math::times<Family::xi>(*this); }
    /// Returns a square root if the element has one, so the caller must check the result. The formula relies on
    /// q ≡ 3 mod 4, which holds for every curve here.
    [[nodiscard]] Fq rootCandidate() const { return math::fieldPower(*this, (Family::field.modulus() + 1) / 4); }

private:
    using Words = decltype(Family::field)::Element;

    explicit Fq(const Words& limbs) : m_limbs(limbs) {}
    /// Constructs the limbs directly from the result of `make`, which avoids a copy.
    template <std::invocable Make>
    Fq(std::in_place_t /*tag*/, const Make& make) : m_limbs(make())
    {
    }
    [[gnu::always_inline]] static Fq made(const auto& make) { return {std::in_place, make}; }

    Words m_limbs;
};

/// An element re + im·i of Fq[i]/(i² + 1), which is the field K of a BN curve.
template <class Family>
struct Fq2 {
    using Part = Fq<Family>;
    static constexpr std::size_t degree = 2;

    Part re;
    Part im;

    [[nodiscard]] static Fq2 one() { return {Part::one(), {}}; }
    [[nodiscard]] static Fq2 from(std::span<const ZZ> numbers)
    {
        return {Part::from(numbers), Part::from(numbers.subspan(1))};
    }
    void appendTo(Integers& numbers) const
    {
        re.appendTo(numbers);
        im.appendTo(numbers);
    }

    [[nodiscard]] bool isZero() const { return re.isZero() && im.isZero(); }
    bool operator==(const Fq2&) const = default;

    [[gnu::noinline]] Fq2 operator+(const Fq2& other) const { return {re + other.re, im + other.im}; }
    [[gnu::noinline]] Fq2 operator-(const Fq2& other) const { return {re - other.re, im - other.im}; }
    Fq2 operator-() const { return Fq2() - *this; }
    Fq2 operator*(const Part& factor) const { return {re * factor, im * factor}; }
    /// Four products with two reductions cost no more than Karatsuba's three with their additions.
    [[gnu::noinline]] Fq2 operator*(const Fq2& other) const
    {
        return {Part::sumOfProducts(re, other.re, -im, other.im), Part::sumOfProducts(re, other.im, im, other.re)};
    }

    [[nodiscard, gnu::noinline]] Fq2 squared() const { return {(re + im) * (re - im), (re + re) * im}; }
    [[nodiscard]] Fq2 inverse() const { return conjugate() * Part::sumOfProducts(re, re, im, im).inverse(); }
    [[nodiscard]] Fq2 conjugate() const { return {re, -im}; }
    [[nodiscard, gnu::noinline]] Fq2 timesXi() const { return {re.timesXi() - im, im.timesXi() + re}; }

    /// Returns a square root if the element has one, by Adj and Rodríguez-Henríquez's method.
    [[nodiscard]] Fq2 rootCandidate() const
    {
        const ZZ q = Family::field.modulus();
        const Fq2 step = math::fieldPower(*this, (q - 3) / 4);
        const Fq2 guess = step * *this;
        const Fq2 error = step * guess + one();
        return error.isZero() ? Fq2{-guess.im, guess.re} : guess * math::fieldPower(error, (q - 1) / 2);
    }
};

/// The field K, over which the two upper fields are built.
template <class Family>
using TowerBase = std::conditional_t<Family::isBn, Fq2<Family>, Fq<Family>>;

/// An element c0 + c1·v + c2·v² of the field L, the cubic extension of K.
template <class Family>
struct Cubic {
    using K = TowerBase<Family>;
    static constexpr std::size_t degree = 3 * K::degree;

    K c0;
    K c1;
    K c2;

    [[nodiscard]] static Cubic one() { return {K::one(), {}, {}}; }
    [[nodiscard]] static Cubic from(std::span<const ZZ> numbers)
    {
        return {K::from(numbers), K::from(numbers.subspan(K::degree)), K::from(numbers.subspan(2 * K::degree))};
    }
    void appendTo(Integers& numbers) const
    {
        for (const K* part : {&c0, &c1, &c2}) {
            part->appendTo(numbers);
        }
    }

    [[nodiscard]] bool isZero() const { return c0.isZero() && c1.isZero() && c2.isZero(); }
    bool operator==(const Cubic&) const = default;

    [[gnu::noinline]] Cubic operator+(const Cubic& other) const
    {
        return {c0 + other.c0, c1 + other.c1, c2 + other.c2};
    }
    [[gnu::noinline]] Cubic operator-(const Cubic& other) const
    {
        return {c0 - other.c0, c1 - other.c1, c2 - other.c2};
    }
    Cubic operator-() const { return Cubic() - *this; }
    /// Multiplies by an element of Fq or of K.
    template <class Scalar>
    Cubic operator*(const Scalar& factor) const
    {
        return {c0 * factor, c1 * factor, c2 * factor};
    }

    /// Multiplies by Karatsuba's method, with six products in K.
    [[gnu::noinline]] Cubic operator*(const Cubic& other) const
    {
        const K p0 = c0 * other.c0;
        const K p1 = c1 * other.c1;
        const K p2 = c2 * other.c2;
        return {((c1 + c2) * (other.c1 + other.c2) - p1 - p2).timesXi() + p0,
                (c0 + c1) * (other.c0 + other.c1) - p0 - p1 + p2.timesXi(),
                (c0 + c2) * (other.c0 + other.c2) - p0 - p2 + p1};
    }

    /// Multiplies by d0 + d1·v, with five products in K.
    [[nodiscard, gnu::noinline]] Cubic timesLinear(const K& d0, const K& d1) const
    {
        const K p0 = c0 * d0;
        const K p1 = c1 * d1;
        return {(c2 * d1).timesXi() + p0, (c0 + c1) * (d0 + d1) - p0 - p1, c2 * d0 + p1};
    }

    [[nodiscard]] Cubic timesV() const { return {c2.timesXi(), c0, c1}; }

    /// Squares by Chung and Hasan's method.
    [[nodiscard, gnu::noinline]] Cubic squared() const
    {
        const K low = c0.squared();
        const K lowCross = math::times<2>(c0 * c1);
        const K highCross = math::times<2>(c1 * c2);
        const K high = c2.squared();
        return {low + highCross.timesXi(), lowCross + high.timesXi(),
                (c0 - c1 + c2).squared() + lowCross + highCross - low - high};
    }

    [[nodiscard, gnu::noinline]] Cubic inverse() const
    {
        const Cubic adjugate{c0.squared() - (c1 * c2).timesXi(), c2.squared().timesXi() - c0 * c1,
                             c1.squared() - c0 * c2};
        return adjugate * (c0 * adjugate.c0 + (c2 * adjugate.c1 + c1 * adjugate.c2).timesXi()).inverse();
    }

    /// Returns a square root if the element has one. It is available only when K is Fq,
    /// since the size of L is then 3 modulo 4.
    [[nodiscard]] Cubic rootCandidate() const
        requires(!Family::isBn)
    {
        return math::fieldPower(*this, (NTL::power(Family::field.modulus(), 3) + 1) / 4);
    }
};

/// An element even + odd·w of the top field Fq^k, in which a pairing takes its values.
template <class Family>
struct Fqk {
    using K = TowerBase<Family>;
    using L = Cubic<Family>;

    L even;
    L odd;

    [[nodiscard]] static Fqk one() { return {L::one(), {}}; }
    /// The coefficient of w^j.
    [[nodiscard]] K& at(std::size_t j)
    {
        L& half = j % 2 == 0 ? even : odd;
        return *std::array{&half.c0, &half.c1, &half.c2}.at(j / 2);
    }

    Fqk operator-(const Fqk& other) const { return {even - other.even, odd - other.odd}; }
    /// Multiplies by an element of Fq or of L.
    template <class Scalar>
    Fqk operator*(const Scalar& factor) const
    {
        return {even * factor, odd * factor};
    }
    [[gnu::noinline]] Fqk operator*(const Fqk& other) const
    {
        return fromProducts(even * other.even, odd * other.odd, (even + odd) * (other.even + other.odd));
    }
    /// Finishes a Karatsuba multiplication from its three products: that of the factors' even halves, that of their odd
    /// halves, and that of the sums of their halves.
    [[nodiscard]] static Fqk fromProducts(const L& ofEven, const L& ofOdd, const L& ofSums)
    {
        return {ofEven + ofOdd.timesV(), ofSums - ofEven - ofOdd};
    }

    [[nodiscard, gnu::noinline]] Fqk squared() const
    {
        const L cross = even * odd;
        return {(even + odd) * (even + odd.timesV()) - cross - cross.timesV(), cross + cross};
    }
    /// The conjugate over L, which equals the element raised to the power q^(k/2).
    [[nodiscard]] Fqk conjugate() const { return {even, -odd}; }
    [[nodiscard]] Fqk inverse() const { return conjugate() * (even.squared() - odd.squared().timesV()).inverse(); }
};

} // namespace movalab::pairing
