#include "teaching/algorithms/exploration.h"
#include "text/formula/builders.h"
#include "text/formula/writers.h"

namespace movalab {
namespace {

/// An element a + bi of the field with 49 elements, in which i² = −1 and both parts are taken modulo 7.
struct TwoPartNumber {
    static constexpr long p = 7;

    long a;
    long b;

    [[nodiscard]] TwoPartNumber times(TwoPartNumber other) const
    {
        return {(a * other.a + (p - b) * other.b) % p, (a * other.b + b * other.a) % p};
    }
    [[nodiscard]] TwoPartNumber conjugate() const { return {a, (p - b) % p}; }
    [[nodiscard]] long trace() const { return 2 * a % p; }
    [[nodiscard]] Formula shown() const { return gaussianFormula({ZZ(a), ZZ(b)}); }
};

/// This generator times its conjugate is 1, so the conjugate of each of its powers is that power's inverse.
constexpr TwoPartNumber twoPartGenerator{2, 2};
constexpr long twoPartOrder = 8;

TwoPartNumber twoPartPower(long exponent)
{
    TwoPartNumber power{1, 0};
    for (long count = 0; count < exponent; ++count) {
        power = power.times(twoPartGenerator);
    }
    return power;
}

Formula twoPartTraceAt(long exponent)
{
    return formula::letter(u"c"_s, formula::number(exponent));
}

/// Frames 0 and 1 show the first powers, frame 2 all of them, frame 3 the trace of g^k, and frame 4 the other traces.
Diagram clockOfTraces(long k, std::size_t frame)
{
    using namespace formula;
    using enum Diagram::Tone;
    constexpr double disc = 32;
    const ClockFace face{twoPartOrder, 156};
    Diagram diagram{Tr::tr("The powers of g = 2 + 2i modulo 7. Beside each stands its exponent.")};
    diagram.invitation = Tr::tr("Click one to choose k.");
    face.drawRim(diagram);
    for (long exponent = 0; exponent < twoPartOrder; ++exponent) {
        if (frame < 2 && exponent > static_cast<long>(frame) + 1) {
            diagram.dots.push_back({face.at(exponent), Faint, 6});
            continue;
        }
        const TwoPartNumber element = twoPartPower(exponent);
        const long mirrored = (twoPartOrder - exponent) % twoPartOrder;
        const bool isChosen = frame >= 2 && exponent == k;
        const bool isConjugate = frame >= 3 && mirrored == k;
        const Diagram::Tone unchosen = isConjugate ? Second : Plain;
        diagram.dots.push_back({face.at(exponent), isChosen ? First : unchosen, disc, false,
                                Tr::tr("%1 is g to the power %2").arg(plainText(element.shown())).arg(exponent),
                                element.shown(), QStringList{QString::number(exponent)}});
        diagram.labels.push_back({face.at(exponent, disc + 12), number(exponent), Muted});
        if (frame >= 3 && (isChosen || (frame >= 4 && exponent < mirrored && !isConjugate))) {
            const QLineF link(face.at(exponent), face.at(mirrored));
            const Diagram::Tone tone = isChosen || isConjugate ? Found : Muted;
            diagram.strokes.push_back({link, tone});
            // −1 is its own conjugate, so its label goes where no link of two numbers does.
            diagram.labels.push_back({exponent == mirrored ? face.at(exponent, -2.6 * disc) : link.center(),
                                      sentence(Tr::tr("trace %1"), {number(element.trace())}), tone});
        }
    }
    return diagram;
}

/// Computes the trace of g^(k + 1) from earlier traces alone.
Frame nextTraceFrame(long k)
{
    using namespace formula;
    constexpr long p = TwoPartNumber::p;
    const long first = twoPartGenerator.trace();
    const long now = twoPartPower(k).trace();
    const long before = twoPartPower(k - 1).trace();
    const long next = (first * now + p - before) % p;
    return {Tr::tr("The result"),
            {congruence({twoPartTraceAt(k + 1),
                         difference(product({twoPartTraceAt(1), twoPartTraceAt(k)}), twoPartTraceAt(k - 1)),
                         difference(product({number(first), number(now)}), number(before)), result(number(next))},
                        ZZ(p), u"p"_s)},
            Tr::tr("The next trace follows from earlier traces. No number with two parts was needed."),
            {equation({twoPartTraceAt(k + 1), number(next)})}};
}

} // namespace

Exploration exploreTraces(const QStringList& typed)
{
    using namespace formula;
    const long k = explorerIntegerIn(u"k"_s, typed.at(0), 0, twoPartOrder - 1);
    const TwoPartNumber chosen = twoPartPower(k);
    const auto [a, b] = twoPartGenerator;
    const ZZ p(TwoPartNumber::p);
    const Formula g = letter(u"g"_s);
    const Formula square = power(g, number(2));
    const Formula chosenPower = power(g, number(k));
    return {.columns = {words(Tr::tr("value"))},
            .invariant = sentence(Tr::tr("%1, and both parts are taken modulo 7."),
                                  {equation({power(letter(u"i"_s), number(2)), number(-1)})}),
            .frames = {{Tr::tr("Two parts"),
                        {equation({g, result(twoPartGenerator.shown())})},
                        Tr::tr("Each part is a number modulo 7, so there are 49 such numbers."),
                        {equation({g, twoPartGenerator.shown()})}},
                       {Tr::tr("Square it"),
                        {congruence({square,
                                     sum({number(a * a), number(2 * a * b) + letter(u"i"_s),
                                          number(b * b) + power(letter(u"i"_s), number(2))}),
                                     result(twoPartPower(2).shown())},
                                    p, u"p"_s)},
                        Tr::tr("Multiply out the brackets, and put −1 for i²."),
                        {equation({square, twoPartPower(2).shown()})}},
                       {Tr::tr("All the powers"),
                        {congruence({chosenPower, result(chosen.shown())}, p, u"p"_s)},
                        Tr::tr("g has the order 8, so its powers fill a clock with 8 positions."),
                        {equation({chosenPower, chosen.shown()})}},
                       {Tr::tr("The trace"),
                        {congruence({twoPartTraceAt(k),
                                     sum({bracketed(chosen.shown()), bracketed(chosen.conjugate().shown())}),
                                     result(number(chosen.trace()))},
                                    p, u"p"_s)},
                        Tr::tr("The trace is a number plus its conjugate. The parts with i cancel."),
                        {equation({twoPartTraceAt(k), number(chosen.trace())})}},
                       nextTraceFrame(k)},
            .diagram = std::bind_front(clockOfTraces, k),
            .opening = 1,
            .facts = {.result = QString::number(chosen.trace()), .order = twoPartOrder}};
}

} // namespace movalab
