#pragma once

#include "render/charts/row_painter.h"

#include <memory>

namespace movalab::chart {

/// Paints a whole chart on any surface. Its sizes are in the surface's pixels, as is `type`, the size of the type.
class ChartPainter {
public:
    explicit ChartPainter(Chart chart, FoldAction toggle = {});

    [[nodiscard]] const Chart& chart() const { return m_chart; }

    [[nodiscard]] double leastWidth(double type) const;
    [[nodiscard]] double leastHeight(double width, double type) const;
    /// The height at which the chart looks best at this width.
    [[nodiscard]] double naturalHeight(double width, double type) const;
    [[nodiscard]] bool fits(QSizeF size, double type) const;
    /// The largest type, up to `wanted`, in which the chart fits. It takes somewhat smaller type if all columns then
    /// have room. If nothing fits, it returns `least`.
    [[nodiscard]] double typeToFit(QSizeF size, double wanted, double least) const;
    /// The headings of the columns that have no room.
    [[nodiscard]] QStringList columnsLeftOut(QSizeF size, double type) const;

    /// Paints the chart from (0, 0) on, without a background.
    void paint(Canvas& canvas, QSizeF size, double type) const;

private:
    /// The places of the legend's entries, relative to its corner.
    [[nodiscard]] std::vector<QPointF> legendPlaces(double width) const;
    /// The height that is kept for the title and the subtitle.
    [[nodiscard]] double heightOfHeadings(double width) const;
    [[nodiscard]] double heightAbove(double width) const;
    [[nodiscard]] double heightBelow(double width, const Arrangement& arrangement) const;
    /// The first arrangement that fits the room, or else the lowest. Its heights include the title and the caption.
    [[nodiscard]] Arrangement arrangementFor(QSizeF room) const;

    Chart m_chart;
    std::unique_ptr<const BodyPainter> m_body;
};

} // namespace movalab::chart
