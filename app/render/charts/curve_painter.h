#pragma once

#include "render/charts/body_painter.h"

namespace movalab::chart {

/// Paints curves over two axes. Each curve's name stands at its end, so no legend is needed.
class CurvePainter : public BodyPainter {
public:
    explicit CurvePainter(Curves curves);

    [[nodiscard]] double leastWidth() const override;
    [[nodiscard]] std::vector<Arrangement> arrangementsAt(double width) const override;
    void paint(const ChartPen& pen, const QRectF& box, const Arrangement& arrangement) const override;

private:
    /// Whether the curve is named in the right margin. A few that end earlier are named in the plot, as is a lone one.
    [[nodiscard]] bool isNamedInMargin(const Curve& curve) const;
    [[nodiscard]] QPointF placeOf(const QRectF& plot, double x, double y) const;

    void paintVerticalAxis(const ChartPen& pen, const QRectF& plot, double left) const;
    void paintCurve(const ChartPen& pen, const QRectF& plot, const Curve& curve) const;
    void nameInMargin(const ChartPen& pen, const QRectF& plot) const;
    void labelInPlot(const ChartPen& pen, const QRectF& plot) const;

    Curves m_curves;
    std::size_t m_namedCurves = 0;
    std::size_t m_namedShortCurves = 0;
    std::size_t m_namesInMargin = 0;
    double m_leftMargin = 0;
    double m_rightMargin = em;
};

} // namespace movalab::chart
