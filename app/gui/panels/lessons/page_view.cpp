#include "gui/panels/lessons/page_view.h"

#include "gui/panels/lessons/picture_view.h"
#include "gui/panels/lessons/task_view.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/drawings/formula_view.h"
#include "gui/widgets/rich_view.h"
#include "gui/widgets/spacing.h"
#include "render/lessons/lesson_pictures.h"

namespace movalab {
namespace {

const char* lessonTextRole(const lesson::Reading& reading)
{
    return isFullWidth(reading) ? "wideLesson" : "lesson";
}

/// Builds the widget for one block of a page's text.
struct BlockViewMaker {
    const lesson::Reading& reading;
    const lesson::Page& page = reading.page();
    /// A block that has the page to itself may fill it.
    bool isAlone = isFullWidth(reading) && page.blocks.size() == 1 && !page.task;

    QWidget* operator()(const Prose& prose) const
    {
        auto* view = new RichView(Tr::tr("Lesson text"), RichView::Height::OfContent, lessonTextRole(reading));
        view->setProse(prose);
        return view;
    }

    QWidget* operator()(const lesson::DisplayedFormulas& formulas) const
    {
        const double besideText = isFullWidth(reading) ? 2 : 1.55;
        auto* view = new FormulaView(Tr::tr("Lesson formula"), isAlone ? 3.4 : besideText, Qt::AlignCenter);
        view->setGlossaryTopic(reading.lesson().outline.glossaryTopic);
        view->setLines(formulas.lines);
        return view;
    }

    QWidget* operator()(const lesson::Picture& picture) const
    {
        const int besideText = (isFullWidth(reading) ? 340 : 240) / (page.task ? 2 : 1);
        try {
            return new PictureView(lesson::decodePicture(reading.file().pictures[picture.fileName]),
                                   picture.description, isAlone ? 510 : besideText);
        } catch (const UserError& error) {
            return textLabel(error.message(),
                             "muted"); // its name has a drawn number in it, which the check did not meet
        }
    }
};

} // namespace

bool isFullWidth(const lesson::Reading& reading)
{
    return reading.view().fields.isEmpty();
}

PageView::PageView(const lesson::Reading& reading)
{
    const lesson::Page& page = reading.page();
    RichView::setGlossaryTopic(this, reading.lesson().outline.glossaryTopic);
    QLabel* title = textLabel(page.title, isFullWidth(reading) ? "display" : "lessonTitle");
    title->setAccessibleName(Tr::tr("Page title"));
    QBoxLayout* content = column({title});
    content->setSpacing(zoomed(isFullWidth(reading) ? 16 : 7));
    for (const lesson::Block& block : page.blocks) {
        content->addWidget(std::visit(BlockViewMaker{reading}, block));
    }
    if (page.task) {
        m_task = new TaskView(*page.task, page.hasDrawnNumbers, lessonTextRole(reading));
        content->addWidget(m_task);
    }
    setLayout(content);
    if (m_task) {
        m_task->showAttempt(reading.attempt());
    }
}

} // namespace movalab
