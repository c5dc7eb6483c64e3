#include "ordinary/xtr/chain.h"
#include "teaching/algorithms/signature_steps.h"
#include "text/formula/builders.h"

namespace movalab {
namespace {

/// A linear combination of two letters, such as "2u − v".
Formula linearCombination(const ZZ& first, const QString& firstLetter, const ZZ& second, const QString& secondLetter)
{
    using namespace formula;
    Formula whole;
    for (const auto& [factor, name] : {std::pair(first, firstLetter), std::pair(second, secondLetter)}) {
        if (factor == 0) {
            continue;
        }
        if (!whole.isEmpty()) {
            whole += operation(factor < 0 ? u'−' : u'+');
        } else if (factor < 0) {
            whole += plainSign(u'−');
        }
        whole += (NTL::abs(factor) == 1 ? Formula() : number(NTL::abs(factor))) + letter(name);
    }
    return whole.isEmpty() ? number(0) : whole;
}

Formula chainIndex(xtr::Index index)
{
    return linearCombination(ZZ(index.ofU), u"u"_s, ZZ(index.ofV), u"v"_s);
}

/// An index into the sequence of traces, written as a combination i·k + j·ℓ of the two starting indices.
struct Place {
    ZZ ofK;
    ZZ ofL;

    [[nodiscard]] Formula written() const { return linearCombination(ofK, u"k"_s, ofL, u"ℓ"_s); }
};

QString conditionText(const xtr::ChainRule& rule, const ZZ& d, const ZZ& e)
{
    const QString larger = d > e ? u"d"_s : u"e"_s;
    const QString smaller = d > e ? u"e"_s : u"d"_s;
    if (rule.condition.ratio > 0) {
        return Tr::tr("%1 is the larger, and at most %2 times %3, so subtract.")
            .arg(larger, QString::number(rule.condition.ratio), smaller);
    }
    using Test = xtr::ChainCondition::Test;
    const std::map<Test, QString> reasons{
        {Test::None, Tr::tr("%1 is even, so halve it.").arg(smaller)},
        {Test::LargerEven, Tr::tr("%1 is even, so halve it.").arg(larger)},
        {Test::BothOdd, Tr::tr("Both are odd, so halve their difference.")},
        {Test::ThreeDividesLarger, Tr::tr("3 divides %1, so take a third of it.").arg(larger)},
        {Test::ThreeDividesSum, Tr::tr("3 divides their sum.")},
        {Test::ThreeDividesDifference, Tr::tr("3 divides their difference, so take a third of it.")}};
    return Tr::tr("%1 is far the larger.").arg(larger) + u' ' + reasons.at(rule.condition.tests[0]);
}

QString reasonFor(const xtr::ChainRule& rule, const xtr::ChainRules& rules, const ZZ& d, const ZZ& e)
{
    if (d != e) {
        return conditionText(rule, d, e);
    }
    if (&rule == &rules.doubling || &rule == &rules.tripling) {
        return Tr::tr("This puts back a factor that d and e had in common.");
    }
    const QString rest =
        d > 1 ? u' ' + Tr::tr("The factor %1 is left: split it in the golden ratio, and go on.").arg(decimal(d))
              : QString();
    return (&rule == &rules.joinBoth ? Tr::tr("d = e, so one addition joins the two indices.")
                                     : Tr::tr("An exponent is 0, on which step 4 would never end.")) +
           rest;
}

/// A count of multiplications, which can end in a half.
Formula multiplicationCount(double count)
{
    return formula::words(QString::number(count));
}

Frame chainFrame(const xtr::ChainRule& rule, const QString& reason, const QList<Formula>& state, double total)
{
    using namespace formula;
    QList<Formula> working{bracketed(listed({letter(u"u"_s), letter(u"v"_s)})) + relation(u'→') +
                           result(bracketed(listed({chainIndex(rule.u), chainIndex(rule.v)})))};
    QList<Formula> traces;
    for (const xtr::TermStep& step : rule.steps) {
        traces << letter(u"c"_s, chainIndex(step.result));
    }
    const Formula cost = multiplicationCount(rule.multiplications());
    if (!traces.isEmpty()) {
        working << sentence(Tr::tr("It needs %1: %2 multiplications, %3 so far."),
                            {listed(traces), cost, multiplicationCount(total)});
    }
    return {Tr::tr("Rule %1").arg(fromUtf8(rule.name)), working, reason, QList(state) << cost};
}

Diagram descent(const std::vector<math::TraceStep>& trace, std::size_t frame)
{
    using enum Diagram::Tone;
    Diagram diagram{Tr::tr("d and e, by their lengths. Between the lines, one is at most 4 times the other, and the "
                           "cheapest rule applies.")};
    drawAxes(diagram, formula::letter(u"d"_s), formula::letter(u"e"_s));
    const auto length = [](const ZZ& value) { return NTL::log(std::max(value, ZZ(1))); };
    double longest = std::log(16);
    for (const math::TraceStep& step : trace) {
        longest = std::max({longest, length(step.values[0]), length(step.values[1])});
    }
    const double band = std::log(4) / longest;
    diagram.strokes.push_back({{onAxes(band, 0), onAxes(1, 1 - band)}, Faint});
    diagram.strokes.push_back({{onAxes(0, band), onAxes(1 - band, 1)}, Faint});
    QPointF last;
    for (std::size_t i = 0; i < std::min(frame + 1, trace.size()); ++i) {
        const QPointF at = onAxes(length(trace[i].values[0]) / longest, length(trace[i].values[1]) / longest);
        if (i > 0) {
            diagram.strokes.push_back({{last, at}, First});
        }
        diagram.dots.push_back({last = at, First});
    }
    const Integers& now = trace.at(std::min(frame, trace.size() - 1)).values;
    diagram.dots.push_back({last, Second, 6, false, u"d = %1, e = %2"_s.arg(decimal(now[0]), decimal(now[1]))});
    return diagram;
}

Exploration exploreChain(const QStringList& typed, const xtr::ChainRules& rules)
{
    using namespace formula;
    const ZZ a = explorerInteger(u"a"_s, typed.at(0));
    const ZZ b = explorerInteger(u"b"_s, typed.at(1));
    if (a < 0 || b < 0) {
        throw UserError(Tr::tr("a and b must not be negative."));
    }
    std::vector<math::TraceStep> trace;
    math::Observer observer{.trace = &trace};
    const xtr::Chain chain = xtr::chainTo(a, b, rules, &observer);

    Exploration exploration{{letter(u"d"_s), letter(u"e"_s), letter(u"u"_s), letter(u"v"_s), words(Tr::tr("cost"))},
                            sentence(Tr::tr("The goal is the index %1. No rule changes %2."),
                                     {Place{b, a}.written(), sum({product({letter(u"d"_s), letter(u"u"_s)}),
                                                                  product({letter(u"e"_s), letter(u"v"_s)})})}),
                            {},
                            std::bind_front(descent, trace)};
    exploration.ownLetters = {{u"k"_s, Tr::tr("The index that u starts as. In a signature it is the secret key.")},
                              {u"ℓ"_s, Tr::tr("The index that v starts as. In a signature it is 1.")}};
    Place u{ZZ(1), ZZ(0)};
    Place v{ZZ(0), ZZ(1)};
    double total = 0;
    for (std::size_t i = 0; i < trace.size(); ++i) {
        const xtr::ChainRule& rule = *chain.rules.at(i);
        const ZZ& d = trace[i].values[0];
        const ZZ& e = trace[i].values[1];
        total += rule.multiplications();
        exploration.frames.push_back(
            chainFrame(rule, reasonFor(rule, rules, d, e), {number(d), number(e), u.written(), v.written()}, total));
        const auto placeOf = [&](xtr::Index index) {
            return Place{index.ofU * u.ofK + index.ofV * v.ofK, index.ofU * u.ofL + index.ofV * v.ofL};
        };
        std::tie(u, v) = std::pair(placeOf(rule.u), placeOf(rule.v));
    }
    const long bits = std::max(NTL::NumBits(a), NTL::NumBits(b));
    exploration.frames.push_back(
        {Tr::tr("The result"),
         {sentence(Tr::plural("%1 in %2 multiplications", "%1 in %2 multiplication", std::lround(total)),
                   {letter(u"c"_s, u.written()), result(multiplicationCount(total))})},
         Tr::tr("The older way, with a ladder for each exponent, takes 14 a bit: here about %1.").arg(14 * bits)});
    return exploration;
}

} // namespace

Exploration exploreXtrChain(const QStringList& typed)
{
    return exploreChain(typed, xtr::standardRules(xtr::OptionalSteps::With));
}

Exploration exploreXtrPlainChain(const QStringList& typed)
{
    return exploreChain(typed, xtr::standardRules(xtr::OptionalSteps::Without));
}

} // namespace movalab
