#include "teaching/algorithms/exploration.h"
#include "text/formula/builders.h"

namespace movalab {
namespace {

/// The largest prime whose units can all be read on one clock.
constexpr long largestClockPrime = 31;

/// The different powers of g modulo p, starting with g⁰ = 1.
QList<long> distinctPowers(long g, long p)
{
    QList<long> powers{1};
    for (long next = g; next != 1; next = next * g % p) {
        powers << next;
    }
    return powers;
}

struct PowersRun {
    long p;
    long g;
    std::optional<long> y;
    QList<long> powers;

    /// All the units in the order of the clock: the powers of g if it is a generator, or else of the least generator.
    [[nodiscard]] QList<long> unitsClockwise() const
    {
        QList<long> units = powers;
        for (long base = 2; units.size() < p - 1; ++base) {
            units = distinctPowers(base, p);
        }
        return units;
    }
};

/// Frame n computes the power g^(n + 1), so it has reached the exponents up to n + 1.
Diagram clockOfPowers(const PowersRun& run, std::size_t frame)
{
    using enum Diagram::Tone;
    const QList<long> units = run.unitsClockwise();
    const long order = static_cast<long>(run.powers.size());
    const long reached = static_cast<long>(frame) + 1;
    const bool isGenerator = order == run.p - 1;
    const double discOfSmallClock = run.p > 13 ? 18 : 23;
    const double disc = run.p > 23 ? 15 : discOfSmallClock;
    const ClockFace face{run.p - 1, 180 - disc};
    const auto positionOf = [&](long exponent) {
        return static_cast<long>(units.indexOf(run.powers[exponent % order]));
    };

    Diagram diagram{Tr::tr("The powers of %1 modulo %2. Beside each stands its exponent.").arg(run.g).arg(run.p)};
    diagram.invitation = Tr::tr("Click one to make it y.");
    for (long exponent = 1; exponent <= std::min(reached, order); ++exponent) {
        diagram.strokes.push_back(
            face.arrow(positionOf(exponent - 1), positionOf(exponent), disc + 1, isGenerator ? Muted : First));
    }
    for (long position = 0; position < run.p - 1; ++position) {
        const long unit = units[position];
        const long exponent = static_cast<long>(run.powers.indexOf(unit));
        Diagram::Dot dot{face.at(position), Faint, disc, true};
        if (exponent >= 0 && exponent <= reached) {
            const Diagram::Tone toneOfPower = exponent == reached ? First : Plain;
            dot.tone = unit == run.y ? Found : toneOfPower;
            dot.description = Tr::tr("%1 is %2 to the power %3").arg(unit).arg(run.g).arg(exponent);
            diagram.labels.push_back({face.at(position, disc + 15), formula::number(exponent), Muted});
        } else if (reached >= order) {
            dot.description = Tr::tr("%1 is not a power of %2").arg(unit).arg(run.g);
        }
        if (!dot.description.isEmpty()) {
            dot.face = formula::number(unit);
            dot.inputsOnClick = {QString::number(run.p), QString::number(run.g), QString::number(unit)};
        }
        diagram.dots.push_back(dot);
    }
    return diagram;
}

Frame nextPowerFrame(const PowersRun& run, long exponent)
{
    using namespace formula;
    const long before = run.powers[exponent - 1];
    const long now = before * run.g % run.p;
    return {now == 1 ? Tr::tr("Back at 1") : Tr::tr("Multiply by %1").arg(run.g),
            {congruence(
                {power(number(run.g), number(exponent)), product({number(before), number(run.g)}), result(number(now))},
                ZZ(run.p), u"p"_s)},
            now == 1 ? Tr::tr("From here the powers repeat, as the hours of a clock do.")
                     : Tr::tr("Each power is the one before it times g."),
            {number(exponent), number(now)}};
}

Frame orderFrame(const PowersRun& run)
{
    using namespace formula;
    const long order = static_cast<long>(run.powers.size());
    return {Tr::tr("The order"),
            {sentence(Tr::tr("%1 has the order %2"), {number(run.g), result(number(order))})},
            order == run.p - 1
                ? Tr::tr("Its powers are all the %1 units, so it is a generator.").arg(order)
                : Tr::tr("Its powers are %1 of the %2 units. They are a subgroup.").arg(order).arg(run.p - 1)};
}

Frame positionFrame(const PowersRun& run, long y, std::optional<long> logarithm)
{
    using namespace formula;
    if (!logarithm) {
        return {Tr::tr("The result"),
                {sentence(Tr::tr("%1 is not a power of %2"), {number(y), number(run.g)})},
                Tr::tr("So y has no discrete logarithm to this base.")};
    }
    return {
        Tr::tr("The result"),
        {congruence({letter(u"y"_s), number(y), power(number(run.g), result(number(*logarithm)))}, ZZ(run.p), u"p"_s)},
        Tr::tr("The discrete logarithm of %1 to the base %2 is %3.").arg(y).arg(run.g).arg(*logarithm)};
}

} // namespace

Exploration explorePowers(const QStringList& typed)
{
    using namespace formula;
    const long p = explorerIntegerIn(u"p"_s, typed.at(0), 3, largestClockPrime);
    std::ignore = explorerPrime(typed.at(0));
    const long g = explorerIntegerIn(u"g"_s, typed.at(1), 1, p - 1);
    PowersRun run{p, g, std::nullopt, distinctPowers(g, p)};
    if (!typed.at(2).trimmed().isEmpty()) {
        run.y = explorerIntegerIn(u"y"_s, typed.at(2), 1, p - 1);
    }

    const long order = static_cast<long>(run.powers.size());
    Exploration exploration{.columns = {letter(u"k"_s), power(letter(u"g"_s), letter(u"k"_s))},
                            .invariant = sentence(Tr::tr("The powers of %1 modulo %2"),
                                                  {letterIs(u"g"_s, number(g)), letterIs(u"p"_s, number(p))}),
                            .frames = {},
                            .diagram = std::bind_front(clockOfPowers, run),
                            .opening = 1, // the first power is g itself
                            .facts = {.order = order}};
    for (long exponent = 1; exponent <= order; ++exponent) {
        exploration.frames.push_back(nextPowerFrame(run, exponent));
    }
    exploration.frames.push_back(orderFrame(run));
    if (run.y) {
        std::optional<long> logarithm;
        if (run.powers.contains(*run.y)) {
            logarithm = static_cast<long>(run.powers.indexOf(*run.y));
            exploration.facts.result = QString::number(*logarithm);
        }
        exploration.frames.push_back(positionFrame(run, *run.y, logarithm));
    }
    return exploration;
}

} // namespace movalab
