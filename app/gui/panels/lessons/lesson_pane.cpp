#include "gui/panels/lessons/lesson_pane.h"

#include "gui/panels/lessons/page_view.h"
#include "gui/panels/lessons/task_view.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/spacing.h"
#include "teaching/lessons/course.h"

#include <QMenu>
#include <QProgressBar>

namespace movalab {
namespace {

QString forwardText(const lesson::Reading& reading)
{
    if (const lesson::Goal* goal = reading.openGoal()) {
        return goal->canBeShown ? Tr::tr("Do it for me") : Tr::tr("Skip this");
    }
    if (reading.isTaskOpen()) {
        return Tr::tr("Show the answer");
    }
    if (!reading.isOnLastPage()) {
        return Tr::tr("Continue →");
    }
    const std::optional<std::size_t> place = lesson::placeInCourse(reading.file().path);
    return place && *place + 1 < lesson::builtInLessons().size() ? Tr::tr("Next lesson →") : Tr::tr("Finish");
}

} // namespace

LessonPane::LessonPane(QWidget* messages, QMenu* menu)
    : m_lessonTitle(textLabel({}, "caption")),
      m_counter(textLabel({}, "muted")),
      m_bar(new QProgressBar),
      m_pageRow(row({{}, {}})),
      m_back(button(Tr::tr("← Back"))),
      m_forward(button({}, "primary"))
{
    setAttribute(Qt::WA_StyledBackground);
    setAccessibleName(Tr::tr("Lesson"));
    m_lessonTitle->setAccessibleName(Tr::tr("Lesson title"));
    m_counter->setAccessibleName(Tr::tr("Place in the lesson"));
    m_counter->setAlignment(Qt::AlignCenter);
    m_back->setAccessibleName(Tr::tr("Previous page"));
    m_forward->setAccessibleName(Tr::tr("Go on with the lesson"));
    m_bar->setTextVisible(false);
    setRole(m_bar, "thin");
    QPushButton* course = button(Tr::tr("Course"), "link");
    course->setAccessibleName(Tr::tr("Back to the course"));
    QPushButton* more = button(Tr::tr("More"), "link");
    more->setAccessibleName(Tr::tr("More for this lesson"));
    m_pageRow->setSpacing(0);

    auto* header = new QWidget;
    header->setLayout(column({row({{m_lessonTitle, 1}, course, more}), m_bar, messages}));
    header->layout()->setSpacing(2);
    setContent(column({m_pageRow, {}}), m_forward);
    setHeader(header);
    setFooter(columnsOrStack(0, {m_back, {m_counter, 1}, m_forward}));
    layout()->setContentsMargins(2, 0, 0, 0); // leaves room for the border

    connect(course, &QPushButton::clicked, this, &LessonPane::courseWanted);
    connect(more, &QPushButton::clicked, this, [more, menu] {
        menu->popup(more->mapToGlobal(more->rect().bottomRight()) - QPoint(menu->sizeHint().width(), 0));
    });
    connect(m_back, &QPushButton::clicked, this, &LessonPane::backWanted);
    connect(m_forward, &QPushButton::clicked, this, &LessonPane::forwardWanted);
    followZoom(this, [this] { fitPageWidth(); });
}

QSize LessonPane::sizeHint() const
{
    return {std::clamp(window()->width() * 2 / 5, em(this, 20), em(this, 28)), 0};
}

TaskView* LessonPane::task() const
{
    return m_page ? m_page->task() : nullptr;
}

void LessonPane::fitPageWidth()
{
    constexpr int longestLine = 940; // in pixels; longer lines are hard to read
    if (m_page) {
        m_page->setMaximumWidth(zoomed(longestLine));
    }
}

void LessonPane::showPage(const lesson::Reading& reading)
{
    const int number = static_cast<int>(reading.progress().page) + 1;
    const int count = static_cast<int>(reading.lesson().pages.size());
    m_lessonTitle->setText(lesson::numberedTitle(reading.file().path, reading.lesson().outline));
    m_counter->setText(Tr::tr("Page %1 of %2").arg(number).arg(count));
    m_bar->setRange(0, count);
    m_bar->setValue(number);
    releaseFocus();
    m_back->setEnabled(number > 1);
    setRole(this, isFullWidth(reading) ? "" : "pane");
    setSizePolicy(isFullWidth(reading) ? QSizePolicy::Expanding : QSizePolicy::Maximum, QSizePolicy::Expanding);

    if (m_page) {
        m_page->hide();
        m_page->deleteLater(); // one of its own buttons may be the cause of this call
    }
    m_page = new PageView(reading);
    m_pageRow->insertWidget(1, m_page, 100);
    m_page->show();
    fitPageWidth();
    if (task()) {
        connect(task(), &TaskView::answered, this, &LessonPane::answered);
        connect(task(), &TaskView::hintWanted, this, &LessonPane::hintWanted);
        connect(task(), &TaskView::anotherTryWanted, this, &LessonPane::anotherTryWanted);
    }
    // New widgets come last in the order of the Tab key, but the footer's buttons belong after them.
    QWidget* last = window()->previousInFocusChain();
    while (last->focusPolicy() == Qt::NoFocus || last->focusProxy()) {
        last = last->previousInFocusChain();
    }
    setTabOrder(last, m_back);
    setTabOrder(m_back, m_forward);
    showAttempt(reading);
    reveal(m_page);
}

void LessonPane::showAttempt(const lesson::Reading& reading)
{
    releaseFocus();
    if (task()) {
        task()->showAttempt(reading.attempt());
    }
    m_forward->setText(forwardText(reading));
    setRole(m_forward, reading.isTaskOpen() ? "" : "primary");
}

void LessonPane::releaseFocus()
{
    if (isAncestorOf(window()->focusWidget())) {
        m_forward->setFocus();
    }
}

void LessonPane::showSlip(const QString& reason)
{
    task()->showSlip(reason);
}

void LessonPane::focusNextStep()
{
    if (isVisible() && (!task() || !task()->focusField())) {
        m_forward->setFocus();
    }
}

} // namespace movalab
