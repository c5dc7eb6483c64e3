#include "gui/panels/lessons/picture_view.h"

#include "common/text.h"
#include "gui/widgets/spacing.h"

#include <QPainter>
#include <QStyle>

namespace movalab {

PictureView::PictureView(QImage image, const QString& description, int mostHeight)
    : m_image(std::move(image)), m_mostHeight(mostHeight)
{
    setAccessibleName(Tr::tr("Picture"));
    setAccessibleDescription(description);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
}

QSize PictureView::sizeWithin(int width) const
{
    // A small picture would be blurred if it grew to more than twice its size.
    const int height = zoomed(std::min(m_mostHeight, 2 * m_image.height()));
    return m_image.size().scaled(width, height, Qt::KeepAspectRatio);
}

void PictureView::paintEvent(QPaintEvent* /*event*/)
{
    const QRect box = QStyle::alignedRect(layoutDirection(), Qt::AlignCenter, sizeWithin(width()), rect());
    QPainter painter(this);
    painter.fillRect(box, Qt::white); // dark lines on a transparent ground would vanish in the dark theme
    // The painter's own scaling skips pixels when it shrinks a picture much. Twice the size stays sharp on a slide.
    const QSize fine = (2 * box.size()).boundedTo(m_image.size());
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(box, m_image.scaled(fine, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

} // namespace movalab
