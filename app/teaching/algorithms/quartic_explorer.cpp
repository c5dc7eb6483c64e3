#include "common/typed_numbers.h"
#include "math/residue/quartic.h"
#include "teaching/algorithms/exploration.h"
#include "text/formula/builders.h"

namespace movalab {
namespace {

math::Gaussian explorerGaussian(const QString& name, const QString& typed)
{
    const math::Gaussian value = typedGaussian(name, typed);
    return {explorerInteger(name, decimal(value.re)), explorerInteger(name, decimal(value.im))};
}

struct DescentState {
    math::Gaussian alpha;
    math::Gaussian beta;
    long t;

    bool operator==(const DescentState&) const = default;
};

DescentState stateAfter(const math::TraceStep& step)
{
    const Integers& values = step.values;
    return {{values[0], values[1]}, {values[2], values[3]}, NTL::to_long(values[4])};
}

Formula quarticSymbolOf(const math::Gaussian& alpha, const math::Gaussian& beta)
{
    return formula::residueSymbol(gaussianFormula(alpha), gaussianFormula(beta), 4);
}

Formula powerOfI(long exponent)
{
    return formula::power(formula::letter(u"i"_s), formula::number(exponent));
}

/// The step that takes `count` copies of a factor out of α. The factor's own symbol is i to the power `logarithm`.
QList<Formula> factorTakenOut(const DescentState& before, const DescentState& after, const math::Gaussian& factor,
                              long count, int logarithm)
{
    using namespace formula;
    const Formula rest = bracketed(result(gaussianFormula(after.alpha)));
    const Formula newT = congruence(
        {letter(u"t"_s), sum({number(before.t), product({number(count), number(logarithm)})}), result(number(after.t))},
        ZZ(4), {});
    return {equation({gaussianFormula(before.alpha), product({power(gaussianFormula(factor), number(count)), rest})}),
            equation({residueSymbol(gaussianFormula(factor), letter(u"β"_s), 4), powerOfI(logarithm)}) + comma() +
                gap() + newT};
}

Frame descentFrame(const math::TraceStep& step, const DescentState& before)
{
    using namespace formula;
    const DescentState after = stateAfter(step);
    const long count = NTL::to_long(step.values[5]);
    const Formula oldSymbol = quarticSymbolOf(before.alpha, before.beta);
    const Formula newSymbol = result(quarticSymbolOf(after.alpha, after.beta));
    const Formula reduction =
        gaussianFormula(before.alpha) + relation(u'≡') + gaussianFormula(after.alpha) + modulo(letter(u"β"_s));
    const QList<Formula> cells{gaussianFormula(after.alpha), gaussianFormula(after.beta), number(after.t)};
    switch (step.rule.as<math::QuarticRule>().value_or(math::QuarticRule::Start)) {
    case math::QuarticRule::Start:
        return {
            Tr::tr("Make β primary"),
            {equation({oldSymbol, newSymbol})},
            Tr::tr(
                "Primary means 1 or 3 + 2i modulo 4. One of β's four quarter turns is, and all give the same symbol."),
            cells};
    case math::QuarticRule::Divide:
        return {Tr::tr("Divide by β"),
                {reduction, equation({oldSymbol, newSymbol})},
                Tr::tr("The symbol depends only on α modulo β, so the nearest multiple of β comes off."),
                cells};
    case math::QuarticRule::Subtract:
        return {Tr::tr("Subtract β"),
                {reduction, equation({oldSymbol, newSymbol})},
                Tr::tr("Both are primary, so 1 + i divides the difference three times, and the next step shrinks it."),
                cells};
    case math::QuarticRule::RemoveOnePlusI:
        return {Tr::tr("Take out 1 + i"),
                factorTakenOut(before, after, {ZZ(1), ZZ(1)}, count, math::logOfOnePlusI(after.beta)),
                Tr::tr("A rule gives the symbol of 1 + i at once. The counter t keeps its share of the answer."),
                cells};
    case math::QuarticRule::MakePrimary:
        return {Tr::tr("Make α primary"),
                factorTakenOut(before, after, {ZZ(0), ZZ(1)}, count, math::logOfI(after.beta)),
                Tr::tr("α is turned until it is primary: 1 or 3 + 2i modulo 4. The turns' share of the answer is "
                       "collected in t."),
                cells};
    case math::QuarticRule::Interchange:
        break;
    }
    const bool changesSign = after.t != before.t;
    return {Tr::tr("Swap by reciprocity"),
            {equation({oldSymbol, (changesSign ? plainSign(u'−') : Formula()) + newSymbol}),
             congruence({letter(u"t"_s), sum({number(before.t), number(changesSign ? 2 : 0)}), result(number(after.t))},
                        ZZ(4), {})},
            Tr::tr("Swapping two primary numbers changes the sign exactly when both are 3 + 2i modulo 4."),
            cells};
}

Frame quarticResult(const Formula& asked, math::QuarticLog logarithm)
{
    using namespace formula;
    if (!logarithm) {
        return {Tr::tr("The result"),
                {equation({asked, result(number(0))})},
                Tr::tr("α and β share a factor, so the symbol is 0.")};
    }
    const Formula unit = *logarithm % 2 == 0 ? number(1) : letter(u"i"_s);
    return {Tr::tr("The result"),
            {equation({asked, powerOfI(*logarithm), result((*logarithm >= 2 ? plainSign(u'−') : Formula()) + unit)}) +
             gap() + sentence(Tr::tr("colour %1"), {tile({}, {ZZ(*logarithm), ZZ(4)})})},
            Tr::tr("What is left has the symbol 1, so the answer is the power of i that t has collected.")};
}

Exploration exploreQuartic(const QStringList& typed,
                           math::QuarticLog (*algorithm)(const math::Gaussian&, const math::Gaussian&, math::Observer*))
{
    DescentState state{explorerGaussian(u"α"_s, typed.at(0)), explorerGaussian(u"β"_s, typed.at(1)), 0};
    if (!math::isOdd(state.beta)) {
        throw UserError(Tr::tr("β must be odd: one of its parts even and the other odd."));
    }
    std::vector<math::TraceStep> trace;
    math::Observer observer{.trace = &trace};
    const math::QuarticLog logarithm = algorithm(state.alpha, state.beta, &observer);

    using namespace formula;
    const Formula asked = quarticSymbolOf(state.alpha, state.beta);
    const Formula left =
        product({power(letter(u"i"_s), letter(u"t"_s)), residueSymbol(letter(u"α"_s), letter(u"β"_s), 4)});
    Exploration exploration{{letter(u"α"_s), letter(u"β"_s), letter(u"t"_s)},
                            sentence(Tr::tr("In every row, the answer is %1"), {left}),
                            {},
                            {}};
    for (const math::TraceStep& step : trace) {
        const DescentState after = stateAfter(step);
        if (after != state) { // the engine also reports the rules that had nothing to do
            exploration.frames.push_back(descentFrame(step, state));
            exploration.planeSteps.push_back({{state.alpha, state.beta}, {after.alpha, after.beta}});
            state = after;
        }
    }
    exploration.frames.push_back(quarticResult(asked, logarithm));
    exploration.planeSteps.push_back({{state.alpha, state.beta}, {state.alpha, state.beta}});
    exploration.diagram = [steps = exploration.planeSteps](std::size_t frame) {
        return gaussianPlane(steps.at(frame), PlaneScale::fitting(steps.at(frame)));
    };
    if (logarithm) {
        exploration.facts.result = QString::number(*logarithm);
    }
    return exploration;
}

} // namespace

Exploration exploreQuarticBasic(const QStringList& typed)
{
    return exploreQuartic(typed, math::quarticBasic);
}

Exploration exploreQuarticDamgard(const QStringList& typed)
{
    return exploreQuartic(typed, math::quarticDamgard);
}

Exploration exploreQuarticMixed(const QStringList& typed)
{
    return exploreQuartic(typed, math::quarticMixed);
}

} // namespace movalab
