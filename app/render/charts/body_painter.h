#pragma once

#include "render/charts/chart_pen.h"

namespace movalab::chart {

/// One way to lay out a chart's body at a given width.
struct Arrangement {
    std::size_t panels = 1;  ///< A long list of rows continues in further panels to the right.
    std::size_t columns = 0; ///< How many of the columns have room.
    double leastHeight = 0;
    double naturalHeight = 0; ///< The height at which it looks best.
};

/// Paints what lies between a chart's legend and its caption.
class BodyPainter {
public:
    virtual ~BodyPainter() = default;

    [[nodiscard]] virtual double leastWidth() const = 0;
    /// The arrangements for this width, the preferred one first. Below leastWidth() there is one, which is cramped.
    [[nodiscard]] virtual std::vector<Arrangement> arrangementsAt(double width) const = 0;
    virtual void paint(const ChartPen& pen, const QRectF& box, const Arrangement& arrangement) const = 0;
};

} // namespace movalab::chart
