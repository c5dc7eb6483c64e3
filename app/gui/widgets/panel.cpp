#include "gui/widgets/panel.h"

#include "gui/widgets/controls.h"

#include <QTimer>

namespace movalab {

void Panel::setContent(QLayout* content, QWidget* first)
{
    auto* page = new QWidget;
    content->setContentsMargins(14, 10, 14, 10);
    page->setLayout(content);

    m_scroller->setWidget(page);
    m_scroller->setWidgetResizable(true);
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    setLayout(column({{m_scroller, 1}}));
    layout()->setSpacing(0);
    setFocusProxy(first);
}

void Panel::reveal(QWidget* part)
{
    QTimer::singleShot(std::chrono::milliseconds(30), part, [this, part] {
        // The bottom first, so that the top wins where both do not fit.
        for (const QPoint& corner : {part->rect().bottomLeft(), QPoint()}) {
            m_scroller->ensureVisible(0, part->mapTo(m_scroller->widget(), corner).y(), 0, 8);
        }
    });
}

void Panel::setFooter(QWidget* footer)
{
    footer->layout()->setContentsMargins(14, 2, 14, 10);
    layout()->addWidget(footer);
}

void Panel::setBare(bool bare)
{
    for (QWidget* widget : findChildren<QWidget*>()) {
        if (widget->property("clutter").toBool()) {
            widget->setVisible(!bare);
        }
    }
}

QWidget* clutter(QWidget* widget)
{
    widget->setProperty("clutter", true);
    return widget;
}

} // namespace movalab
