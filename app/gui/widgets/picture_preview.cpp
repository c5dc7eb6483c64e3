#include "gui/widgets/picture_preview.h"

#include "common/text.h"
#include "gui/widgets/appearance.h"
#include "render/drawing/canvas.h"

namespace movalab {

PicturePreview::PicturePreview()
{
    setAccessibleName(Tr::tr("Preview"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PicturePreview::setPicture(QImage picture, const QString& description)
{
    m_picture = std::move(picture);
    setAccessibleDescription(description);
    update();
}

void PicturePreview::paintEvent(QPaintEvent* /*event*/)
{
    if (m_picture.isNull()) {
        return;
    }
    const QRect box = alignedBox(m_picture.size().scaled(size() - QSize(2, 2), Qt::KeepAspectRatio), rect()).toRect();
    QPainter painter(this);
    painter.drawImage(
        box, m_picture.scaled(box.size() * devicePixelRatioF(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    painter.setPen(colours().border);
    painter.drawRect(box.adjusted(-1, -1, 0, 0));
}

} // namespace movalab
