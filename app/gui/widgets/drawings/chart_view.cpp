#include "gui/widgets/drawings/chart_view.h"

#include "gui/widgets/controls.h"

#include <QHelpEvent>
#include <QToolTip>

namespace movalab {

ChartView::ChartView(chart::FoldAction toggle) : CanvasView(Tr::tr("Chart")), m_toggle(std::move(toggle))
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ChartView::setChart(chart::Chart chart)
{
    m_painter = chart::ChartPainter(std::move(chart), m_toggle);
    updateGeometry();
    contentChanged();
}

double ChartView::leastType() const
{
    constexpr double leastShareOfZoom = 0.56;
    return std::min(leastShareOfZoom * em(this), std::max(width(), em(this, 10)) / m_painter.leastWidth(1.001));
}

double ChartView::typeSize() const
{
    return m_painter.typeToFit(size(), 1.05 * em(this), leastType());
}

QSize ChartView::minimumSizeHint() const
{
    return {em(this, 10),
            std::max(em(this, 14), qCeil(m_painter.leastHeight(std::max(width(), em(this, 10)), leastType())))};
}

void ChartView::drawWidget(Canvas& canvas) const
{
    m_painter.paint(canvas, size(), typeSize());
}

QString ChartView::detailsAt(QPoint point) const
{
    // What is drawn later lies on top. A text of one line is on the screen already, and needs no tooltip.
    QString details;
    for (const Region& region : regions()) {
        if (region.box.contains(point) && region.description.contains(u'\n')) {
            details = region.description;
        }
    }
    return details;
}

bool ChartView::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto* request = static_cast<QHelpEvent*>(event);
        const QString details = detailsAt(request->pos());
        // QToolTip guesses whether its text is HTML, so the text is always escaped and passed as HTML.
        QToolTip::showText(
            request->globalPos(),
            details.isEmpty() ? details : u"<p style=\"white-space: pre\">%1</p>"_s.arg(details.toHtmlEscaped()), this);
        return true;
    }
    if (event->type() == QEvent::Resize) {
        // The least height depends on the width. The update is queued, since a layout may be in progress.
        QMetaObject::invokeMethod(this, &QWidget::updateGeometry, Qt::QueuedConnection);
    }
    return CanvasView::event(event);
}

} // namespace movalab
