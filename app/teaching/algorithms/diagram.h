#pragma once

#include "text/formula/formula.h"

#include <QLineF>
#include <QStringList>

namespace movalab {

/// A drawing on a canvas of fixed size. The widget that shows it picks a colour for each Tone.
struct Diagram {
    static constexpr double width = 520;
    static constexpr double height = 420;

    enum class Tone { Faint, Muted, Plain, First, Second, Found };

    /// A filled or hollow circle.
    struct Dot {
        QPointF at;
        Tone tone;
        double radius = 3;
        bool hollow = false;
        /// What a screen reader says of the dot. The keyboard stops only at dots that have a description.
        QString description{};
        /// What is written on the dot.
        Formula face{};
        /// The inputs from which a click on the dot runs the algorithm again; none if it cannot be clicked.
        QStringList inputsOnClick{};
    };

    /// A line, or an arrow if it has a head.
    struct Stroke {
        QLineF line;
        Tone tone;
        bool hasHead = false;
        double thickness = 1.5;
    };

    /// A formula that is centred on the point `at`.
    struct Label {
        QPointF at;
        Formula text;
        Tone tone;
    };

    /// What the diagram shows.
    QString caption;
    std::vector<Stroke> strokes{};
    std::vector<Dot> dots{};
    std::vector<Label> labels{};
    /// What the user can do with the diagram. It is left out of the caption while the inputs are fixed.
    QString invitation{};
};

/// A circle with evenly spaced positions. They are counted clockwise, from 0 at the top.
struct ClockFace {
    long positionCount;
    double radius;
    QPointF centre{Diagram::width / 2, Diagram::height / 2};

    /// The place of a position, moved `outward` from the circle.
    [[nodiscard]] QPointF at(long position, double outward = 0) const;
    /// An arrow between two positions, which stops `clearance` short of each.
    [[nodiscard]] Diagram::Stroke arrow(long from, long to, double clearance, Diagram::Tone tone) const;
    /// Draws the circle itself.
    void drawRim(Diagram& diagram) const;
};

/// Draws a point with its name beside it. A screen reader hears the value too.
void markPoint(Diagram& diagram, QPointF at, const Formula& name, const Formula& value, Diagram::Tone tone);
/// Maps a point of [0, 1]² to the canvas, with y upwards, inside the axes that drawAxes() draws.
[[nodiscard]] QPointF onAxes(double x, double y);
void drawAxes(Diagram& diagram, const Formula& xName, const Formula& yName);
/// The point at a fraction of a clockwise turn from the top of a circle.
[[nodiscard]] QPointF onDial(QPointF centre, double radius, double turn);

} // namespace movalab
