#include "ordinary/xtr/traces.h"

#include "math/field/prime_field.h"

namespace movalab::xtr {
namespace {

/// The recurrence of the traces, as followChain() needs it. As in section 2.1,
/// products are added up before they are reduced.
template <std::size_t N>
class TraceRecurrence {
public:
    static constexpr int degree = 3;

    /// A term or its conjugate, without a copy.
    struct View {
        const math::Limbs<N>& x1;
        const math::Limbs<N>& x2;
    };

    struct Term {
        math::Limbs<N> x1;
        math::Limbs<N> x2;

        Term& operator=(View view)
        {
            x1 = view.x1;
            x2 = view.x2;
            return *this;
        }
        operator View() const { return {x1, x2}; }
    };

    explicit TraceRecurrence(const math::PrimeField<N>& field)
        : m_field(field), m_two(field.from(ZZ(2))), m_minusThree(field.from(ZZ(-3)))
    {
    }

    [[nodiscard]] Term from(const Trace& x) const { return {m_field.from(x.x1), m_field.from(x.x2)}; }
    [[nodiscard]] Trace toTrace(const Term& x) const { return {m_field.toInteger(x.x1), m_field.toInteger(x.x2)}; }

    [[nodiscard]] Term zero() const { return {m_minusThree, m_minusThree}; }
    [[nodiscard]] static View oriented(const Term& x, bool negated)
    {
        return {negated ? x.x2 : x.x1, negated ? x.x1 : x.x2};
    }

    /// Multiplies in F_(p²) with three products and two reductions.
    [[nodiscard]] Term product(View x, View y) const
    {
        const auto mixed = m_field.wideProduct(minus(x.x1, x.x2), minus(y.x1, y.x2));
        return {m_field.reduceDifference(mixed, m_field.wideProduct(x.x1, y.x1)),
                m_field.reduceDifference(mixed, m_field.wideProduct(x.x2, y.x2))};
    }

    /// Computes the trace at a sum of indices as x·z − y·z^p + rest, with four products and two reductions.
    [[nodiscard, gnu::noinline]] Term sum(View x, View z, View y, View rest) const
    {
        const auto first = plus(x.x1, y.x1);
        const auto second = plus(x.x2, y.x2);
        return {plus(m_field.sumOfProducts(z.x1, minus(y.x1, second), z.x2, minus(second, x.x1)), rest.x1),
                plus(m_field.sumOfProducts(z.x1, minus(first, x.x2), z.x2, minus(y.x2, first)), rest.x2)};
    }

    /// Computes c_(2u) from x = c_u, as x² − 2x^p.
    [[nodiscard, gnu::noinline]] Term twice(View x) const
    {
        return {m_field.multiply(x.x2, minus(x.x2, plus(plus(x.x1, x.x1), m_two))),
                m_field.multiply(x.x1, minus(x.x1, plus(plus(x.x2, x.x2), m_two)))};
    }

    /// Computes c_(3u) from x = c_u and c_(2u), as x·(c_(2u) − x^p) + 3.
    [[nodiscard]] Term thrice(View x, View doubled) const
    {
        const Term term = product(x, Term{minus(doubled.x1, x.x2), minus(doubled.x2, x.x1)});
        return {plus(term.x1, m_minusThree), plus(term.x2, m_minusThree)};
    }

private:
    [[nodiscard, gnu::always_inline]] math::Limbs<N> plus(const math::Limbs<N>& a, const math::Limbs<N>& b) const
    {
        return m_field.add(a, b);
    }
    [[nodiscard, gnu::always_inline]] math::Limbs<N> minus(const math::Limbs<N>& a, const math::Limbs<N>& b) const
    {
        return m_field.subtract(a, b);
    }

    math::PrimeField<N> m_field;
    math::Limbs<N> m_two;
    math::Limbs<N> m_minusThree;
};

template <std::size_t N>
class FixedTraces : public Traces {
public:
    explicit FixedTraces(const math::PrimeField<N>& field) : m_terms(field) {}

    Trace three() const override { return m_terms.toTrace(m_terms.zero()); }
    Trace twice(const Trace& x) const override { return m_terms.toTrace(m_terms.twice(m_terms.from(x))); }

    Trace product(const Trace& x, const Trace& y) const override
    {
        return m_terms.toTrace(m_terms.product(m_terms.from(x), m_terms.from(y)));
    }

    Trace sum(const ChainStart<Trace>& known) const override
    {
        const ChainStart<Term> terms = termsOf(known);
        return m_terms.toTrace(m_terms.sum(terms[0], terms[1], terms[2], terms[3]));
    }

    TraceTriple ladderSteps(const TraceTriple& start, const Trace& c1, const ZZ& v, long bits) const override
    {
        const Term first = m_terms.from(c1);
        auto [below, middle, above] = termsOf(start);
        for (long i = bits - 1; i >= 0; --i) {
            const Term doubled = m_terms.twice(middle);
            if (NTL::bit(v, i) == 0) {
                middle = m_terms.sum(below, middle, m_terms.oriented(first, true), m_terms.oriented(above, true));
                below = m_terms.twice(below);
                above = doubled;
            } else {
                middle = m_terms.sum(above, middle, first, m_terms.oriented(below, true));
                above = m_terms.twice(above);
                below = doubled;
            }
        }
        return {m_terms.toTrace(below), m_terms.toTrace(middle), m_terms.toTrace(above)};
    }

    Trace follow(const Chain& chain, const ChainStart<Trace>& start) const override
    {
        return m_terms.toTrace(followChain(m_terms, chain, termsOf(start)));
    }

private:
    using Term = TraceRecurrence<N>::Term;

    template <std::size_t Count>
    [[nodiscard]] std::array<Term, Count> termsOf(const std::array<Trace, Count>& traces) const
    {
        std::array<Term, Count> terms;
        std::ranges::transform(traces, terms.begin(), [this](const Trace& x) { return m_terms.from(x); });
        return terms;
    }

    TraceRecurrence<N> m_terms;
};

} // namespace

std::shared_ptr<const Traces> Traces::modulo(const ZZ& p)
{
    if (p % 3 != 2) {
        throw std::domain_error("XTR's basis needs p = 2 modulo 3");
    }
    return math::withPrimeField(p,
                                []<std::size_t N>(const math::PrimeField<N>& field) -> std::shared_ptr<const Traces> {
                                    return std::make_shared<FixedTraces<N>>(field);
                                });
}

TraceTriple Traces::stepUp(const TraceTriple& triple, const Trace& c1) const
{
    return {triple[1], triple[2], sum({triple[2], c1, triple[1], triple[0]})};
}

TraceTriple Traces::ladder(const Trace& c, const ZZ& u) const
{
    if (u == 0) {
        return {c.conjugate(), three(), c};
    }
    if (u < 0) {
        const auto [below, middle, above] = ladder(c, -u);
        return {above.conjugate(), middle.conjugate(), below.conjugate()};
    }
    const ZZ v = (u - 1) / 2;
    const TraceTriple odd = ladderSteps({three(), c, twice(c)}, c, v, NTL::NumBits(v));
    return NTL::IsOdd(u) ? odd : stepUp(odd, c);
}

Trace Traces::power(const Trace& c, const ZZ& u, const ChainRules& rules) const
{
    const Trace term = follow(goldenChainTo(NTL::abs(u), rules), {c, c, three(), c.conjugate()});
    return u < 0 ? term.conjugate() : term;
}

} // namespace movalab::xtr
