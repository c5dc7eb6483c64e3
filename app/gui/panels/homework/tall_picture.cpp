#include "gui/panels/homework/tall_picture.h"

#include "gui/widgets/controls.h"

#include <QScrollArea>

namespace movalab::homework {

TallPicture::TallPicture(const QString& accessibleName) : CanvasView(accessibleName)
{
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void TallPicture::setDrawing(const QSizeF& size, std::function<void(Canvas&)> draw)
{
    m_size = size;
    m_draw = std::move(draw);
    updateGeometry();
    contentChanged();
}

QWidget* TallPicture::inScrollArea()
{
    auto* content = new QWidget;
    content->setLayout(column({this, {}}));
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    // The height follows the width, so a bar that came and went could change both for ever.
    area->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    return area;
}

int TallPicture::heightForWidth(int width) const
{
    return qCeil(m_size.height() * width / m_size.width());
}

void TallPicture::drawWidget(Canvas& canvas) const
{
    if (m_draw) {
        const double scale = width() / m_size.width();
        canvas.painter().scale(scale, scale);
        m_draw(canvas);
    }
}

} // namespace movalab::homework
