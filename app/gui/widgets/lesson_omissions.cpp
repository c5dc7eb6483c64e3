#include "gui/widgets/lesson_omissions.h"

#include <QAction>

namespace movalab {

QWidget* omitInLesson(QWidget* widget)
{
    widget->setProperty("omittedInLesson", true);
    return widget;
}

void applyLessonOmissions(Panel& panel)
{
    auto* hiddenParent = new QWidget(&panel);
    hiddenParent->hide();
    for (QWidget* widget : panel.findChildren<QWidget*>()) {
        if (widget->property("omittedInLesson").toBool()) {
            widget->setParent(hiddenParent);
        }
    }
    for (QAction* action : panel.presenterActions()) {
        action->setShortcut({});
    }
}

} // namespace movalab
