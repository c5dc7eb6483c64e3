#include "gui/panels/course/lesson_card.h"

#include "gui/widgets/appearance.h"
#include "gui/widgets/spacing.h"
#include "render/drawing/fonts.h"
#include "render/drawing/shapes.h"
#include "text/markup_pieces.h"

#include <QFileInfo>

namespace movalab {

LessonCard::LessonCard(const lesson::CourseEntry& entry, const std::optional<lesson::LessonProgress>& progress,
                       bool isNext)
    : m_title(entry.outline.title), m_isFinished(progress && progress->isFinished), m_isNext(isNext)
{
    const std::size_t pages = entry.outline.pageCount;
    const std::optional<std::size_t> place = lesson::placeInCourse(entry.path);
    m_number = place ? QString::number(*place + 1) : QFileInfo(entry.path).completeBaseName();
    if (pages == 0) {
        m_status = Tr::tr("Has a mistake");
    } else if (m_isFinished) {
        m_status = Tr::tr("Finished");
    } else if (progress && progress->page > 0) {
        m_status = Tr::tr("Page %1 of %2").arg(std::min(progress->page + 1, pages)).arg(pages);
        m_share = std::min(1.0, static_cast<double>(progress->page + 1) / static_cast<double>(pages));
    } else {
        m_status = Tr::plural("%n pages", "%n page", static_cast<qint64>(pages));
    }
    setAccessibleName(lesson::numberedTitle(entry.path, entry.outline));
    setAccessibleDescription(m_status + u". "_s + entry.outline.summary);
    const QString& summary = entry.outline.summary;
    setToolTip(markup::paragraph(place ? summary : Tr::tr("%1: %2").arg(entry.name, summary)).html());
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

QSize LessonCard::sizeHint() const
{
    return {zoomed(150), zoomed(61)};
}

void LessonCard::paintEvent(QPaintEvent* /*event*/)
{
    const Colours& theme = colours();
    const double scale = SpacingScale::instance().factor();
    QPainter painter(this);
    Canvas canvas(painter, theme);
    painter.scale(scale, scale);
    const QRectF box(1, 1, width() / scale - 2, height() / scale - 2);
    const bool isPointedAt = underMouse() || hasFocus();
    const QColor restingFill = m_isFinished ? theme.goodFill : theme.card;
    canvas.card(box, isPointedAt ? theme.highlight : restingFill, m_isNext || hasFocus() ? theme.accent : theme.border,
                8);

    const QRectF top(box.left() + 9, box.top() + 3, box.width() - 18, 19);
    const Qt::Alignment left = Qt::AlignLeft | Qt::AlignVCenter;
    // Copies of a lesson have one title, so the file's name tells them apart.
    const QString label = QFontMetricsF(textFont(14)).elidedText(m_number, Qt::ElideMiddle, top.width() - 84);
    canvas.text(top, label, {14, theme.accent, label.size() <= 2, left});
    canvas.text(top.adjusted(0, 0, m_isFinished ? -20 : 0, 0), m_status,
                {13, m_isFinished ? theme.good : theme.muted, false, Qt::AlignRight | Qt::AlignVCenter});
    if (m_isFinished) {
        drawLamp(canvas, alignedBox({16, 16}, top, Qt::AlignRight | Qt::AlignVCenter), Lamp::Passed);
    }
    canvas.text({top.bottomLeft(), box.bottomRight() - QPointF(5, 3)}, m_title,
                {14, theme.text, true, Qt::AlignLeft | Qt::AlignTop});
    if (m_share > 0) {
        canvas.card({box.left() + 8, box.bottom() - 3, (box.width() - 16) * m_share, 3}, theme.accent, {}, 1.5);
    }
}

} // namespace movalab
