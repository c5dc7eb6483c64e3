#include "math/dlog/baby_giant.h"
#include "teaching/algorithms/logarithm_problem.h"
#include "text/formula/builders.h"

namespace movalab {
namespace {

/// Draws the group as a circle, with the powers of g in clockwise order.
Diagram dialOfExponents(const std::vector<math::TraceStep>& trace, long order, long stride, long logarithm,
                        std::size_t frame)
{
    using enum Diagram::Tone;
    Diagram diagram{
        Tr::tr("The powers of g, clockwise. Baby steps cover one stretch; giant steps from y cannot jump over it.")};
    const QPointF centre(Diagram::width / 2, Diagram::height / 2);
    const double radius = Diagram::height / 2 - 42;
    const auto place = [&](long exponent, double outward = 0) {
        return onDial(centre, radius + outward, static_cast<double>(exponent) / static_cast<double>(order));
    };
    for (long exponent = 0; exponent < order; exponent += order / 250 + 1) {
        diagram.dots.push_back({place(exponent), Faint, 2});
    }
    diagram.labels = {{place(0, 20), formula::number(1), Second},
                      {place(logarithm, -24), formula::letter(u"y"_s), First}};
    diagram.dots.push_back({place(logarithm), First, 4});
    const std::size_t last = std::min(frame, trace.size() - 1);
    for (std::size_t index = 0; index <= last; ++index) {
        const long count = NTL::to_long(trace[index].values[0]);
        if (trace[index].rule == math::BabyGiantRule::BabyStep) {
            diagram.dots.push_back({place(count), Second, order > 200 ? 3.0 : 4.5, false,
                                    Tr::tr("Baby step %1 is at %2").arg(count).arg(decimal(trace[index].values[1]))});
            if (index == last && count > 0) {
                diagram.labels.push_back({place(count, -26), formula::number(trace[index].values[1]), Second});
            }
            continue;
        }
        const long exponent = logarithm - count * stride;
        const Diagram::Tone tone = index + 1 == trace.size() ? Found : First;
        diagram.dots.push_back({place(exponent), tone, 7, true,
                                Tr::tr("Giant step %1 is at %2").arg(count).arg(decimal(trace[index].values[1]))});
        if (count > 0) {
            diagram.strokes.push_back({{place(exponent + stride, -9), place(exponent, -9)}, First, order < 1500});
        }
        if (index == last) {
            diagram.labels.push_back({place(exponent, 24), formula::number(trace[index].values[1]), tone});
        }
    }
    return diagram;
}

} // namespace

Exploration exploreBabyGiant(const QStringList& typed)
{
    using namespace formula;
    const LogarithmProblem problem = LogarithmProblem::from(typed);
    std::vector<math::TraceStep> trace;
    math::Observer observer{.trace = &trace};
    const math::BabyGiant search(problem.group, &observer);
    const auto stride = static_cast<long>(trace.size());
    const long logarithm = search.of(problem.y, &observer);

    const Formula g = number(problem.group.root());
    const ZZ& p = problem.group.prime();
    Exploration exploration{
        {words(Tr::tr("number")), words(Tr::tr("element"))},
        sentence(Tr::tr("%1 has %2 powers. Each logarithm is %4, with %5 and %6 below %3."),
                 {letter(u"g"_s), letterIs(u"d"_s, number(problem.group.order())), letterIs(u"m"_s, number(stride)),
                  sum({product({letter(u"i"_s), letter(u"m"_s)}), letter(u"j"_s)}), letter(u"i"_s), letter(u"j"_s)}),
        {},
        std::bind_front(dialOfExponents, trace, problem.group.order(), stride, logarithm),
        1}; // the first baby step is always 1
    for (const math::TraceStep& step : trace) {
        const Formula count = number(step.values[0]);
        const Formula element = number(step.values[1]);
        if (step.rule == math::BabyGiantRule::BabyStep) {
            exploration.frames.push_back(
                {Tr::tr("Baby step"),
                 {congruence({power(letter(u"g"_s), letter(u"j"_s)), power(g, count), result(element)}, p, u"p"_s)},
                 Tr::tr("It goes into a table, for a giant step to find."),
                 {letterIs(u"j"_s, count), element}});
            continue;
        }
        const auto stepped = [](const Formula& y, const Formula& base, const Formula& i, const Formula& m) {
            return product({y, power(base, plainSign(u'−') + product({i, m}))});
        };
        exploration.frames.push_back(
            {Tr::tr("Giant step"),
             {congruence({stepped(letter(u"y"_s), letter(u"g"_s), letter(u"i"_s), letter(u"m"_s)),
                          stepped(number(problem.y), g, count, number(stride)), result(element)},
                         p, u"p"_s)},
             &step == &trace.back() ? Tr::tr("That is in the table, at j = %1.").arg(logarithm % stride)
                                    : Tr::tr("That is not in the table, so stride on."),
             {letterIs(u"i"_s, count), element}});
    }
    exploration.frames.push_back(problem.resultFrame(
        sum({product({number(logarithm / stride), number(stride)}), number(logarithm % stride)}), logarithm));
    exploration.facts = {QString::number(logarithm), problem.group.order()};
    return exploration;
}

} // namespace movalab
