#include "teaching/algorithms/exploration.h"
#include "teaching/algorithms/toy_pairing.h"
#include "text/formula/builders.h"
#include "text/formula/writers.h"

namespace movalab {
namespace {

/// One of the pairing's three groups, with the element that the run marks in it.
struct PairingClock {
    QPointF centre;
    Formula generator;
    Formula marked;
    long position;
    Diagram::Tone tone;
};

/// Draws the three groups as clocks. Each frame after the first gives one more of them its hand.
Diagram pairingClocks(const std::array<PairingClock, 3>& clocks, long order, std::size_t frame)
{
    using enum Diagram::Tone;
    Diagram diagram{
        Tr::tr("Three clocks with %1 positions each: the multiples of P, those of Q, and the powers of w.").arg(order)};
    for (std::size_t index = 0; index < clocks.size(); ++index) {
        const auto& [centre, generator, marked, position, tone] = clocks.at(index);
        const ClockFace face{order, 88, centre};
        for (long each = 0; each < order; ++each) {
            diagram.dots.push_back({face.at(each), Muted, each == 0 ? 4 : 1.5});
        }
        diagram.labels.push_back({face.at(0, 15), formula::number(0), Muted});
        if (frame <= index) {
            diagram.labels.push_back({centre, generator, tone});
            continue;
        }
        diagram.strokes.push_back({{centre, face.at(position, -7)}, tone, true, 2.5});
        diagram.dots.push_back({face.at(position), tone, 6, false,
                                Tr::tr("%1 is at position %2").arg(formula::plainText(marked)).arg(position)});
        diagram.labels.push_back({centre - (face.at(position) - centre) * 0.36, marked, tone});
    }
    if (frame >= clocks.size()) {
        diagram.strokes.push_back({{130, 222, 168, 262}, Muted, true});
        diagram.strokes.push_back({{390, 222, 352, 262}, Muted, true});
    }
    return diagram;
}

} // namespace

Exploration explorePairing(const QStringList& typed)
{
    using namespace formula;
    using enum Diagram::Tone;
    const pairing::Pairing& pairing = toyPairingCurve().shared();
    const long order = NTL::to_long(pairing.r());
    const long a = explorerIntegerIn(u"a"_s, typed.at(0), 1, order - 1);
    const long b = explorerIntegerIn(u"b"_s, typed.at(1), 1, order - 1);
    const pairing::CurvePointNumbers point = pairing.g1().multiplyGenerator(ZZ(a));
    const long position = toyPairingPosition(point, pairing.g2().multiplyGenerator(ZZ(b)));

    const Formula first = letter(u"P"_s);
    const Formula second = letter(u"Q"_s);
    const Formula w = letter(u"w"_s);
    const std::array<PairingClock, 3> clocks{{{{112, 118}, first, number(a) + first, a, First},
                                              {{408, 118}, second, number(b) + second, b, Second},
                                              {{260, 322}, w, power(w, number(position)), position, Found}}};
    return {.columns = {words(Tr::tr("position"))},
            .invariant = pairingRule(),
            .frames = {{Tr::tr("Three groups"),
                        {equation({w, pairingOf(first, second)})},
                        Tr::tr("P and Q are points of two curves. Their pairing w is a number with twelve parts. All "
                               "three have the order %1.")
                            .arg(order)},
                       {Tr::tr("A multiple of P"),
                        {equation({letter(u"a"_s) + first, clocks[0].marked, result(tuple(point))})},
                        Tr::tr("On a large curve, nobody can tell the position a from the point's coordinates."),
                        {number(a)}},
                       {Tr::tr("A multiple of Q"),
                        {equation({letter(u"b"_s) + second, result(clocks[1].marked)})},
                        Tr::tr("This point of the second curve hides its position b in the same way."),
                        {number(b)}},
                       {Tr::tr("The result"),
                        {equation({pairingOf(clocks[0].marked, clocks[1].marked), result(clocks[2].marked)}),
                         congruence({product({number(a), number(b)}), number(a * b % order)}, pairing.r(), u"q"_s)},
                        Tr::tr("The pairing was computed from the two points alone, without a and b."),
                        {number(position)}}},
            .diagram = std::bind_front(pairingClocks, clocks, order),
            .opening = 1,
            .facts = {.result = QString::number(position)}};
}

} // namespace movalab
