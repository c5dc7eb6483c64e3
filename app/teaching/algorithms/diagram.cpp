#include "teaching/algorithms/diagram.h"

#include "text/formula/builders.h"
#include "text/formula/writers.h"

#include <cmath>
#include <numbers>

namespace movalab {

QPointF ClockFace::at(long position, double outward) const
{
    return onDial(centre, radius + outward, static_cast<double>(position) / static_cast<double>(positionCount));
}

Diagram::Stroke ClockFace::arrow(long from, long to, double clearance, Diagram::Tone tone) const
{
    const QLineF whole(at(from), at(to));
    const double share = from == to ? 0 : std::min(clearance / whole.length(), 0.5);
    const QLineF line(whole.pointAt(share), whole.pointAt(1 - share));
    constexpr double leastLengthForHead = 12;
    return {line, tone, line.length() >= leastLengthForHead, 2};
}

void ClockFace::drawRim(Diagram& diagram) const
{
    diagram.dots.push_back({centre, Diagram::Tone::Faint, radius, true});
}

void markPoint(Diagram& diagram, QPointF at, const Formula& name, const Formula& value, Diagram::Tone tone)
{
    diagram.dots.push_back({at, tone, 6, false, formula::plainText(formula::equation({name, value}))});
    diagram.labels.push_back({at + QPointF(0, at.y() < 40 ? 25 : -25), name, tone});
}

QPointF onAxes(double x, double y)
{
    return {std::lerp(36, Diagram::width - 36, x), std::lerp(Diagram::height - 26, 24, y)};
}

void drawAxes(Diagram& diagram, const Formula& xName, const Formula& yName)
{
    using enum Diagram::Tone;
    diagram.strokes.push_back({{onAxes(0, 0), onAxes(1.02, 0)}, Faint, true});
    diagram.strokes.push_back({{onAxes(0, 0), onAxes(0, 1.04)}, Faint, true});
    diagram.labels.push_back({onAxes(1, 0) + QPointF(0, 15), xName, Plain});
    diagram.labels.push_back({onAxes(0, 1) - QPointF(18, 0), yName, Plain});
}

QPointF onDial(QPointF centre, double radius, double turn)
{
    return centre + radius * QPointF(std::sin(2 * std::numbers::pi * turn), -std::cos(2 * std::numbers::pi * turn));
}

} // namespace movalab
