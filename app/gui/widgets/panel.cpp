#include "gui/widgets/panel.h"

#include "gui/widgets/controls.h"
#include "gui/widgets/spacing.h"

#include <QScrollBar>
#include <QTimer>

namespace movalab {

void Panel::setContent(QLayout* content, QWidget* first)
{
    auto* page = new QWidget;
    setZoomedMargins(content, {14, 8, 14, 10});
    page->setLayout(content);

    m_scroller->setWidget(page);
    m_scroller->setWidgetResizable(true);
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    setLayout(column({{m_scroller, 1}}));
    layout()->setSpacing(0);
    setFirstStop(this, first);
}

void Panel::setHeader(QWidget* header)
{
    setZoomedMargins(header->layout(), {14, 4, 14, 0});
    static_cast<QBoxLayout*>(layout())->insertWidget(0, header);
}

bool Panel::scrollDown()
{
    QScrollBar* bar = m_scroller->verticalScrollBar();
    const bool hasMore = bar->maximum() - bar->value() > em(this);
    bar->setValue(bar->value() + bar->pageStep() * 3 / 4);
    return hasMore;
}

void Panel::setFooter(QWidget* footer)
{
    setZoomedMargins(footer->layout(), {14, 2, 14, 10});
    layout()->addWidget(footer);
}

void Panel::setPresenting(bool presenting)
{
    m_isPresenting = presenting;
    for (QWidget* widget : findChildren<QWidget*>()) {
        if (widget->property("hiddenWhenPresenting").toBool()) {
            widget->setVisible(!presenting);
        }
    }
}

QAction* Panel::addPresenterAction(const QString& text, Qt::Key key, const std::function<void()>& trigger)
{
    return m_presenterActions.emplace_back(addAction(text, key, this, trigger));
}

QWidget* hideWhenPresenting(QWidget* widget)
{
    widget->setProperty("hiddenWhenPresenting", true);
    return widget;
}

void reveal(QWidget* part)
{
    QTimer::singleShot(std::chrono::milliseconds(30), part, [part] {
        for (QWidget* holder = part->parentWidget(); holder; holder = holder->parentWidget()) {
            if (auto* scroller = qobject_cast<QScrollArea*>(holder)) {
                // Scrolling to the bottom first leaves the top in sight when the widget does not fit.
                for (const QPoint& corner : {part->rect().bottomLeft(), QPoint()}) {
                    scroller->ensureVisible(0, part->mapTo(scroller->widget(), corner).y(), 0, 10);
                }
            }
        }
    });
}

} // namespace movalab
