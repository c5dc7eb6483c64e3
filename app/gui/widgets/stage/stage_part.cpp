#include "gui/widgets/stage/stage_part.h"

#include "render/stage/painting.h"

namespace movalab {

StagePart::StagePart(const QString& accessibleName, Painter painter, QWidget* parent)
    : CanvasView(accessibleName), m_painter(std::move(painter))
{
    setParent(parent);
}

void StagePart::place(const QRectF& box, double scale)
{
    m_scale = scale;
    setGeometry(box.toRect());
    update();
}

void StagePart::drawWidget(Canvas& canvas) const
{
    stage::paintScaled(canvas, rect(), m_scale, [&](const QRectF& box) { m_painter(canvas, box); });
}

} // namespace movalab
