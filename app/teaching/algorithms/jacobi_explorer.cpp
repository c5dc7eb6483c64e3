#include "math/residue/jacobi.h"
#include "teaching/algorithms/exploration.h"
#include "text/formula/builders.h"

namespace movalab {
namespace {

Formula jacobiSymbol(const Integers& state)
{
    return formula::residueSymbol(formula::number(state[0]), formula::number(state[1]));
}

Frame jacobiFrame(const math::TraceStep& step, const Integers& before)
{
    using namespace formula;
    const Integers& now = step.values;
    const Formula sign = now[2] == before[2] ? Formula() : plainSign(u'−');
    const Formula after = result(sign + jacobiSymbol(now));
    const QList<Formula> cells{number(now[0]), number(now[1]), number(now[2])};
    if (step.rule == math::JacobiRule::Reduce) {
        return {
            Tr::tr("Reduce"),
            {congruence({number(before[0]), number(now[0])}, now[1], u"b"_s), equation({jacobiSymbol(before), after})},
            Tr::tr("The symbol depends only on a modulo b."),
            cells};
    }
    if (step.rule == math::JacobiRule::RemoveTwos) {
        const Formula twos = power(residueSymbol(number(2), number(now[1])), number(now[3]));
        return {Tr::tr("Take out the twos"),
                {equation({jacobiSymbol(before), product({twos, jacobiSymbol(now)}), after})},
                Tr::tr("Each 2 changes the sign if b is 3 or 5 modulo 8. Here b is %1 modulo 8.").arg(now[1] % 8),
                cells};
    }
    return {Tr::tr("Swap by reciprocity"),
            {equation({jacobiSymbol(before), after})},
            Tr::tr("Swapping changes the sign if both are 3 modulo 4. Here they are %1 and %2.")
                .arg(before[0] % 4)
                .arg(before[1] % 4),
            cells};
}

Diagram shrinkingBars(const std::vector<math::TraceStep>& trace, long mostBits, std::size_t frame)
{
    using enum Diagram::Tone;
    Diagram diagram{
        Tr::tr("The lengths of a (thick) and b (thin) in bits, step by step. They fall as in Euclid's algorithm.")};
    const double floor = Diagram::height - 10;
    const double perBit = (floor - 30) / static_cast<double>(mostBits);
    const double pitch = (Diagram::width - 20) / static_cast<double>(std::max<std::size_t>(trace.size(), 8));
    diagram.strokes.push_back({{0, floor, Diagram::width, floor}, Faint});
    const auto tip = [&](std::size_t step, std::size_t side) {
        const ZZ& value = trace[step].values[side];
        return QPointF(10 + pitch * (static_cast<double>(step) + 0.3 + 0.4 * static_cast<double>(side)),
                       floor - (value == 0 ? 0 : perBit * (NTL::log(value) / std::numbers::ln2 + 0.1)));
    };
    const std::size_t last = std::min(frame, trace.size() - 1);
    for (std::size_t step = 0; step <= last; ++step) {
        diagram.strokes.push_back({{QPointF(tip(step, 0).x(), floor), tip(step, 0)}, First, false, pitch * 0.45});
        diagram.strokes.push_back({{QPointF(tip(step, 1).x(), floor), tip(step, 1)}, Second, false, pitch * 0.2});
    }
    for (const auto& [side, name, tone] : {std::tuple(0U, u"a"_s, First), {1U, u"b"_s, Second}}) {
        diagram.labels.push_back({tip(last, side) + QPointF(side == 0 ? 0 : 6, -16), formula::letter(name), tone});
        diagram.dots.push_back(
            {tip(last, side), tone, 0, false,
             Tr::plural("%1 has %n bits", "%1 has %n bit", NTL::NumBits(trace[last].values[side])).arg(name)});
    }
    return diagram;
}

} // namespace

Exploration exploreJacobi(const QStringList& typed)
{
    using namespace formula;
    Integers state{explorerInteger(u"a"_s, typed.at(0)), explorerInteger(u"b"_s, typed.at(1)), ZZ(1)};
    if (state[1] < 1 || NTL::IsOdd(state[1]) == 0) {
        throw UserError(Tr::tr("b must be odd and positive."));
    }
    std::vector<math::TraceStep> trace;
    math::Observer observer{.trace = &trace};
    const int symbol = math::jacobiOrdinary(state[0], state[1], &observer);

    // The algorithm starts by reducing a, which does nothing if a is small already.
    if (trace.size() > 1 && trace.front().values[0] == state[0]) {
        trace.erase(trace.begin());
    }

    const Formula asked = jacobiSymbol(state);
    Exploration exploration{{letter(u"a"_s), letter(u"b"_s), words(Tr::tr("sign", "plus or minus"))},
                            sentence(Tr::tr("In every row, %1"),
                                     {equation({asked, product({words(Tr::tr("sign", "plus or minus")),
                                                                residueSymbol(letter(u"a"_s), letter(u"b"_s))})})}),
                            {},
                            std::bind_front(shrinkingBars, trace, NTL::NumBits(state[1]))};
    for (const math::TraceStep& step : trace) {
        exploration.frames.push_back(jacobiFrame(step, state));
        state = step.values;
    }
    exploration.frames.push_back({Tr::tr("The result"),
                                  {equation({asked, result(number(symbol))})},
                                  symbol == 0
                                      ? Tr::tr("The two share the factor %1.").arg(decimal(state[1]))
                                      : Tr::tr("b is 1, and modulo 1 every symbol is 1. No factor of b was needed.")});
    exploration.facts.result = QString::number(symbol);
    return exploration;
}

} // namespace movalab
