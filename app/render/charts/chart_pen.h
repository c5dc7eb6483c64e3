#pragma once

#include "render/drawing/canvas.h"
#include "teaching/charts/chart.h"

// A chart is laid out in units in which its type always has the size `em`, and is then scaled as a whole. So its lines
// and marks grow with its type.

namespace movalab::chart {

inline constexpr double em = 20;
/// The size of the type for headings, ticks and captions.
inline constexpr double smallEm = 17;
inline constexpr double lineHeight = 1.22 * em;
inline constexpr double smallLineHeight = 1.22 * smallEm;
inline constexpr double markRadius = 0.3 * em;

/// The size of a text that is broken only at its line feeds.
[[nodiscard]] QSizeF sizeOfText(const QString& text, double pixels = em, bool isBold = false);
/// The height of a text that is wrapped at this width; 0 for an empty one.
[[nodiscard]] double heightOfText(const QString& text, double width, double pixels, bool isBold = false);

/// The ticks whose labels do not collide, if the axis has this length. Every second, third or further one is kept.
[[nodiscard]] std::vector<Tick> legibleTicks(const Axis& axis, double length, Qt::Orientation orientation);

/// Draws the elements of a chart on a canvas, in the theme's colours.
class ChartPen {
public:
    explicit ChartPen(Canvas& canvas) : m_canvas(canvas) {}

    [[nodiscard]] Canvas& canvas() const { return m_canvas; }
    [[nodiscard]] const Colours& colours() const { return m_canvas.colours(); }
    [[nodiscard]] QColor colourOf(Colour colour) const;

    void mark(QPointF centre, const Style& style) const;
    /// Draws an interval as a line with a cap at each end.
    void whisker(QLineF line, const QColor& colour) const;
    void line(const QPolygonF& points, const QColor& colour, double width, Dash dash = Dash::Solid) const;
    void gridLine(QLineF line) const;
    /// Writes a text with the side or corner that `anchor` names at `position`. A valid `backing` is filled behind it.
    void label(QPointF position, Qt::Alignment anchor, const QString& text, const TextStyle& style,
               const QColor& backing = {}) const;

    /// Draws a horizontal axis below the plot, with its grid. It takes the height horizontalAxisHeight.
    void horizontalAxis(const Axis& axis, const QRectF& plot, Span room) const;
    static constexpr double horizontalAxisHeight = 2 * smallLineHeight + 0.4 * em;

private:
    Canvas& m_canvas;
};

/// The box of this size that has the side or corner that `anchor` names at `position`.
[[nodiscard]] QRectF anchoredBox(QSizeF size, QPointF position, Qt::Alignment anchor);

} // namespace movalab::chart
