#pragma once

#include "gui/widgets/drawings/canvas_view.h"
#include "render/charts/chart_painter.h"

namespace movalab {

/// Shows a chart in the largest type that fits. Only a chart that would need tiny type asks for more height.
class ChartView : public CanvasView {
public:
    /// `toggle` is called for a click on a row that can be opened.
    explicit ChartView(chart::FoldAction toggle = {});

    void setChart(chart::Chart chart);

    /// The size of the type as it is drawn now, in pixels.
    [[nodiscard]] double typeSize() const;
    /// What the tooltip says at a point of the widget.
    [[nodiscard]] QString detailsAt(QPoint point) const;

    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void drawWidget(Canvas& canvas) const override;
    bool event(QEvent* event) override;

private:
    [[nodiscard]] double leastType() const;

    chart::FoldAction m_toggle;
    chart::ChartPainter m_painter{{}};
};

} // namespace movalab
