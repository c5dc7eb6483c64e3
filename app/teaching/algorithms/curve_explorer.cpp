#include "common/typed_numbers.h"
#include "teaching/algorithms/exploration.h"
#include "text/formula/builders.h"
#include "text/formula/writers.h"

#include <cmath>

// The curve y² = x³ + 1 has five points with whole coordinates. With the zero point they are a group of order 6, and
// every line that joins two of them, or touches the curve at one, is vertical or has a whole slope.

namespace movalab {
namespace {

struct WholePoint {
    long x;
    long y;

    [[nodiscard]] WholePoint mirrored() const { return {x, -y}; }
    [[nodiscard]] Formula shown() const { return formula::tuple({ZZ(x), ZZ(y)}); }
    [[nodiscard]] QString typed() const { return u"%1, %2"_s.arg(x).arg(y); }
    bool operator==(const WholePoint&) const = default;
};

constexpr std::array<WholePoint, 5> wholePoints{{{2, 3}, {0, 1}, {-1, 0}, {0, -1}, {2, -3}}};

WholePoint typedWholePoint(const QString& name, const QString& typed)
{
    const Integers coordinates = typedIntegers(name, typed);
    for (const WholePoint& point : wholePoints) {
        if (coordinates == Integers{ZZ(point.x), ZZ(point.y)}) {
            return point;
        }
    }
    throw UserError(Tr::tr("%1 must be one of the points (2, 3), (0, 1), (−1, 0), (0, −1) and (2, −3).").arg(name));
}

/// The line through two points of the curve. If they are the same point, it is the tangent there.
struct Chord {
    WholePoint first;
    WholePoint second;

    [[nodiscard]] bool isVertical() const { return second == first.mirrored(); }
    /// These two functions require a line that is not vertical.
    [[nodiscard]] long slope() const
    {
        return first == second ? 3 * first.x * first.x / (2 * first.y) : (second.y - first.y) / (second.x - first.x);
    }
    [[nodiscard]] WholePoint third() const
    {
        const long x = slope() * slope() - first.x - second.x;
        return {x, first.y + slope() * (x - first.x)};
    }
};

constexpr double curveTop = 3.9;

QPointF onCurvePlane(double x, double y)
{
    return {205 + 96 * x, Diagram::height / 2 - 52 * y};
}

QPointF onCurvePlane(WholePoint point)
{
    return onCurvePlane(static_cast<double>(point.x), static_cast<double>(point.y));
}

void drawCurveAndAxes(Diagram& diagram)
{
    using enum Diagram::Tone;
    diagram.strokes.push_back({{onCurvePlane(-2, 0), onCurvePlane(3, 0)}, Faint, true});
    diagram.strokes.push_back({{onCurvePlane(0, -curveTop), onCurvePlane(0, curveTop)}, Faint, true});
    diagram.labels.push_back({onCurvePlane(3, -0.35), formula::letter(u"x"_s), Muted});
    diagram.labels.push_back({onCurvePlane(-0.2, 3.7), formula::letter(u"y"_s), Muted});
    constexpr int pieces = 390;
    const auto along = [](int piece) {
        const double y = std::lerp(-curveTop, curveTop, static_cast<double>(piece) / pieces);
        return onCurvePlane(std::cbrt(y * y - 1), y);
    };
    for (int piece = 0; piece < pieces; ++piece) {
        diagram.strokes.push_back({{along(piece), along(piece + 1)}, Muted, false, 2});
    }
}

/// The part of the line that fits on the canvas.
QLineF visiblePartOf(const Chord& chord)
{
    const auto x = static_cast<double>(chord.first.x);
    const auto y = static_cast<double>(chord.first.y);
    if (chord.isVertical()) {
        return {onCurvePlane(x, -curveTop), onCurvePlane(x, curveTop)};
    }
    const auto slope = static_cast<double>(chord.slope());
    const auto end = [&](double edge) {
        const double height = std::clamp(y + slope * (edge - x), -curveTop, curveTop);
        return onCurvePlane(chord.slope() == 0 ? edge : x + (height - y) / slope, height);
    };
    return {end(-1.9), end(2.9)};
}

Diagram curveSumDiagram(const Chord& chord, std::size_t frame)
{
    using namespace formula;
    using enum Diagram::Tone;
    Diagram diagram{Tr::tr("The curve y² = x³ + 1, and its five points with whole coordinates.")};
    diagram.invitation = Tr::tr("Click one to make it Q.");
    drawCurveAndAxes(diagram);
    if (frame >= 1) {
        diagram.strokes.push_back({visiblePartOf(chord), First, false, 2});
    }
    std::optional<WholePoint> total;
    if (frame >= 2 && !chord.isVertical()) {
        const WholePoint third = chord.third();
        diagram.dots.push_back(
            {onCurvePlane(third), Found, 15, true, Tr::tr("The third point is %1").arg(plainText(third.shown()))});
        if (frame >= 3) {
            total = third.mirrored();
            diagram.strokes.push_back({{onCurvePlane(third), onCurvePlane(*total) + QPointF(0, third.y > 0 ? -10 : 10)},
                                       Found,
                                       third.y != 0,
                                       third.y != 0 ? 2.5 : 0});
        }
    }
    for (const WholePoint& point : wholePoints) {
        QList<Formula> names;
        Diagram::Tone tone = Plain;
        for (const auto& [isNamed, name, nameTone] : {std::tuple(point == chord.first, letter(u"P"_s), First),
                                                      {point == chord.second, letter(u"Q"_s), Second},
                                                      {point == total, sum({letter(u"P"_s), letter(u"Q"_s)}), Found}}) {
            if (isNamed) {
                names << name;
                tone = nameTone;
            }
        }
        const QPointF at = onCurvePlane(point);
        diagram.dots.push_back(
            {at, tone, 9, false, plainText(point.shown()), {}, {chord.first.typed(), point.typed()}});
        // The name goes to the left of the curve, and the coordinates to its right.
        const double outward = point.y < 0 ? 1 : -1;
        diagram.labels.push_back({at + QPointF(48, -20 * outward), point.shown(), Muted});
        if (!names.isEmpty()) {
            diagram.labels.push_back({at + QPointF(point == total ? -46 : -26, 27 * outward), listed(names), tone});
        }
    }
    return diagram;
}

std::vector<Frame> verticalLineFrames(const Chord& chord, const Formula& total)
{
    using namespace formula;
    const Formula line = letterIs(u"x"_s, number(chord.first.x));
    return {{Tr::tr("Draw the line"), {line}, Tr::tr("Q is the mirror image of P, so the line is vertical."), {line}},
            {Tr::tr("The third point"),
             {words(Tr::tr("none", "no point"))},
             Tr::tr("A vertical line meets the curve nowhere else."),
             {words(Tr::tr("none", "no point"))}},
            {Tr::tr("The result"),
             {equation({total, result(number(0))})},
             Tr::tr("The sum is the zero point, which is not in the picture. Adding it to a point changes nothing."),
             {number(0)}}};
}

std::vector<Frame> slopingLineFrames(const Chord& chord, const Formula& total)
{
    using namespace formula;
    const Formula slope = sentence(Tr::tr("slope %1"), {number(chord.slope())});
    const WholePoint third = chord.third();
    return {{Tr::tr("Draw the line"),
             {slope},
             chord.first == chord.second
                 ? Tr::tr("To add a point to itself, take the line that touches the curve there.")
                 : Tr::tr("The line goes through P and Q."),
             {slope}},
            {Tr::tr("The third point"),
             {result(third.shown())},
             third == chord.first || third == chord.second
                 ? Tr::tr("The line only touches the curve at this point, so the point counts once more.")
                 : Tr::tr("The line meets the curve in exactly one more point."),
             {third.shown()}},
            {Tr::tr("The result"),
             {equation({total, result(third.mirrored().shown())})},
             Tr::tr("The sum is the mirror image of the third point: its y changes sign."),
             {third.mirrored().shown()}}};
}

} // namespace

Exploration exploreCurveSum(const QStringList& typed)
{
    using namespace formula;
    const Chord chord{typedWholePoint(u"P"_s, typed.at(0)), typedWholePoint(u"Q"_s, typed.at(1))};
    const Formula total = sum({letter(u"P"_s), letter(u"Q"_s)});
    std::vector<Frame> frames = chord.isVertical() ? verticalLineFrames(chord, total) : slopingLineFrames(chord, total);
    frames.insert(frames.begin(),
                  {Tr::tr("Two points"),
                   {letterIs(u"P"_s, chord.first.shown()) + comma() + gap() + letterIs(u"Q"_s, chord.second.shown())},
                   Tr::tr("A point (x, y) is on the curve if its coordinates fit the equation."),
                   {listed({chord.first.shown(), chord.second.shown()})}});
    return {.columns = {words(Tr::tr("value"))},
            .invariant = sentence(
                Tr::tr("Every point has %1"),
                {equation({power(letter(u"y"_s), number(2)), sum({power(letter(u"x"_s), number(3)), number(1)})})}),
            .frames = frames,
            .diagram = std::bind_front(curveSumDiagram, chord),
            .opening = 3, // a click on a point should show its sum at once
            .facts = {.result = chord.isVertical() ? u"0"_s : chord.third().mirrored().typed()}};
}

} // namespace movalab
