#pragma once

#include "gui/widgets/drawings/canvas_view.h"

namespace movalab {

/// One painted part of the stage, such as the exchange or the working. Each is a stop for Tab, and has a name of its
/// own for a screen reader.
class StagePart : public CanvasView {
public:
    /// Paints the part into a box that is measured in the painters' units.
    using Painter = std::function<void(Canvas&, const QRectF&)>;

    StagePart(const QString& accessibleName, Painter painter, QWidget* parent);

    /// Moves the part to `box`, in which one of the painters' units takes `scale` pixels.
    void place(const QRectF& box, double scale);
    using CanvasView::contentChanged;

protected:
    void drawWidget(Canvas& canvas) const override;

private:
    Painter m_painter;
    double m_scale = 1;
};

} // namespace movalab
