#include "teaching/algorithms/gaussian_plane.h"

#include "text/formula/builders.h"

#include <QRectF>

#include <cmath>
#include <complex>

namespace movalab {
namespace {

using Complex = std::complex<double>;

constexpr QRectF planeCanvas(0, 0, Diagram::width, Diagram::height);

Complex complexOf(const math::Gaussian& value)
{
    return {NTL::to_double(value.re), NTL::to_double(value.im)};
}

QPointF placeOfComplex(Complex z, PlaneScale scale)
{
    return planeCanvas.center() + QPointF(z.real(), -z.imag()) * scale.pixelsPerUnit();
}

Complex complexAt(const QPointF& place, PlaneScale scale)
{
    const QPointF offset = (place - planeCanvas.center()) / scale.pixelsPerUnit();
    return {offset.x(), -offset.y()};
}

/// Draws the multiples of β, and the square of the numbers that are nearer to 0 than to any other multiple.
void drawLattice(Diagram& diagram, Complex beta, PlaneScale scale)
{
    const double steps = std::ceil(1.8 * scale.reach / std::abs(beta));
    const int span = steps <= 40 ? static_cast<int>(steps) : 0; // a finer lattice would be a grey blur
    for (int re = -span; re <= span; ++re) {
        for (int im = -span; im <= span; ++im) {
            if (const QPointF at = placeOfComplex(Complex(re, im) * beta, scale); planeCanvas.contains(at)) {
                diagram.dots.push_back({at, Diagram::Tone::Faint, span > 12 ? 1.5 : 3});
            }
        }
    }
    Complex corner = beta * Complex(0.5, 0.5);
    for (int side = 0; side < 4; ++side) {
        const Complex next = corner * Complex(0, 1);
        diagram.strokes.push_back({{placeOfComplex(std::exchange(corner, next), scale), placeOfComplex(next, scale)},
                                   Diagram::Tone::Second,
                                   false,
                                   0.8});
    }
}

/// Puts a label beyond a point, as seen from the origin. `aside` moves it sideways, since points can coincide.
void labelOutwards(Diagram& diagram, const QPointF& at, const Formula& name, Diagram::Tone tone, double aside)
{
    const QLineF ray(planeCanvas.center(), at);
    const QPointF outward = ray.length() > 0 ? (at - ray.p1()) / ray.length() : QPointF(0.7, -0.7);
    diagram.labels.push_back({at + 24 * outward + aside * QPointF(-outward.y(), outward.x()), name, tone});
}

void drawMove(Diagram& diagram, const QLineF& move, const QString& name)
{
    using enum Diagram::Tone;
    diagram.strokes.push_back({move, Found, move.length() > 16, 1.6});
    diagram.dots.push_back({move.p2(), Found, 4});
    // The label goes on the side that the arrow does not come from.
    //: %1 is the letter α or β.
    diagram.labels.push_back({move.p2() + QPointF(0, move.dy() >= 0 ? 20 : -20),
                              formula::sentence(Tr::tr("new %1"), {formula::letter(name)}), Found});
}

} // namespace

Formula gaussianFormula(const math::Gaussian& value)
{
    using namespace formula;
    if (value.im == 0) {
        return number(value.re);
    }
    const Formula imaginary = (NTL::abs(value.im) == 1 ? Formula() : number(NTL::abs(value.im))) + letter(u"i"_s);
    if (value.re == 0) {
        return (value.im < 0 ? plainSign(u'−') : Formula()) + imaginary;
    }
    return number(value.re) + operation(value.im < 0 ? u'−' : u'+') + imaginary;
}

PlaneScale PlaneScale::fitting(const PlaneStep& step)
{
    double longest = 2;
    for (const SymbolArguments& each : {step.before, step.after}) {
        longest = std::max({longest, std::abs(complexOf(each.alpha)), std::abs(complexOf(each.beta))});
    }
    return {1.28 * longest};
}

QPointF PlaneScale::placeOf(const math::Gaussian& value) const
{
    return placeOfComplex(complexOf(value), *this);
}

math::Gaussian PlaneScale::nearest(const QPointF& place) const
{
    const Complex z = complexAt(place, *this);
    return {NTL::to_ZZ(std::round(z.real())), NTL::to_ZZ(std::round(z.imag()))};
}

math::Gaussian PlaneScale::nearestOdd(const QPointF& place) const
{
    math::Gaussian value = nearest(place);
    if (math::isOdd(value)) {
        return value;
    }
    // All four neighbours of an even number are odd.
    const Complex rest = complexAt(place, *this) - complexOf(value);
    if (std::abs(rest.real()) >= std::abs(rest.imag())) {
        value.re += rest.real() < 0 ? -1 : 1;
    } else {
        value.im += rest.imag() < 0 ? -1 : 1;
    }
    return value;
}

Diagram gaussianPlane(const PlaneStep& step, PlaneScale scale)
{
    using enum Diagram::Tone;
    const auto& [before, after] = step;
    Diagram diagram{Tr::tr("The dots are the multiples of β, and dividing takes α into the square.")};
    diagram.invitation = Tr::tr("Drag α or β to start from other numbers.");
    const QPointF origin = planeCanvas.center();
    diagram.strokes = {{{0, origin.y(), Diagram::width, origin.y()}, Faint, false, 1},
                       {{origin.x(), 0, origin.x(), Diagram::height}, Faint, false, 1}};
    drawLattice(diagram, complexOf(before.beta), scale);

    const QPointF alpha = scale.placeOf(before.alpha);
    const QPointF beta = scale.placeOf(before.beta);
    for (const auto& [tip, tone, name] : {std::tuple(beta, Second, u"β"_s), {alpha, First, u"α"_s}}) {
        const QLineF arrow(origin, tip);
        diagram.strokes.push_back({arrow, tone, false, 2.5});
        labelOutwards(diagram, tip, formula::letter(name), tone, tone == First ? 9 : -9);
    }
    if (after.alpha != before.alpha && after.beta != before.beta) {
        const QPointF middle = (alpha + beta) / 2;
        for (const QPointF& tip : {alpha, beta}) {
            QLineF half(middle, tip);
            half.setLength(std::max(half.length() - 10, 1.0));
            diagram.strokes.push_back({half, Found, half.length() > 14, 1.6});
        }
        diagram.labels.push_back({middle, formula::words(Tr::tr("swap")), Found});
    } else if (after.alpha != before.alpha) {
        drawMove(diagram, {alpha, scale.placeOf(after.alpha)}, u"α"_s);
    } else if (after.beta != before.beta) {
        drawMove(diagram, {beta, scale.placeOf(after.beta)}, u"β"_s);
    }
    return diagram;
}

} // namespace movalab
