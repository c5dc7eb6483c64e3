#include "gui/panels/lessons/lesson_view.h"

#include "gui/panels/lessons/lesson_pane.h"
#include "gui/panels/lessons/lesson_panels.h"
#include "gui/widgets/controls.h"
#include "teaching/lessons/views.h"

namespace movalab {

LessonView::LessonView(lesson::ProgressStore& store, QWidget* messages, QMenu* menu)
    : m_store(store), m_panels(new LessonPanels), m_pane(new LessonPane(messages, menu))
{
    setLayout(row({{m_panels, 1}, m_pane}));
    layout()->setSpacing(0);
    m_goalWatch.setInterval(std::chrono::milliseconds(120));
    connect(&m_goalWatch, &QTimer::timeout, this, &LessonView::checkGoal);
    m_hintDelay.setSingleShot(true);
    m_hintDelay.setInterval(std::chrono::milliseconds(2500));
    connect(&m_hintDelay, &QTimer::timeout, this, [this] {
        if (m_reading->openGoal() && !m_panels->isBusy()) {
            m_reading->askForHint();
            followAttempt();
        }
    });
    connect(m_pane, &LessonPane::forwardWanted, this, &LessonView::goOn);
    connect(m_pane, &LessonPane::backWanted, this, &LessonView::goBack);
    connect(m_pane, &LessonPane::courseWanted, this, &LessonView::courseWanted);
    connect(m_pane, &LessonPane::answered, this, &LessonView::answer);
    connect(m_pane, &LessonPane::anotherTryWanted, this, [this] { redraw(&lesson::Reading::tryAgain); });
    connect(m_pane, &LessonPane::hintWanted, this, [this] {
        m_reading->askForHint();
        followAttempt();
        focusNextStep();
    });
}

void LessonView::open(const lesson::LessonFile& file)
{
    m_reading = std::make_unique<lesson::Reading>(file, m_store.load(file.path));
    m_isStandIn = false;
    turnTo(m_reading->isOver() ? 0 : m_reading->progress().page);
}

void LessonView::openStandIn(const QString& path, const QString& title)
{
    const QString text = u"# %1\n## %2"_s.arg(Tr::tr("Your lesson"), title);
    m_reading = std::make_unique<lesson::Reading>(lesson::LessonFile{path, text}, std::nullopt);
    m_isStandIn = true;
    turnTo(0);
}

void LessonView::takeEdited(const lesson::LessonFile& file)
{
    if (m_isStandIn) {
        open(file);
        return;
    }
    m_reading->takeEdited(file);
    turnTo(m_reading->progress().page);
}

std::optional<PanelState> LessonView::panelState() const
{
    return m_panels->state();
}

void LessonView::goOn()
{
    if (m_reading->isTaskOpen()) {
        m_reading->askForSolution();
        followAttempt();
        focusNextStep();
    } else if (m_reading->isOnLastPage()) {
        emit finished();
    } else {
        m_reading->turnTo(m_reading->progress().page + 1);
        if (m_reading->page().setsView) {
            m_shownView.reset();
        }
        showPage();
    }
}

void LessonView::scrollOrGoOn()
{
    if (!m_pane->scrollDown()) {
        goOn();
    }
}

void LessonView::goBack()
{
    if (m_reading->progress().page > 0) {
        turnTo(m_reading->progress().page - 1);
    }
}

void LessonView::turnTo(std::size_t page)
{
    m_reading->turnTo(page);
    m_shownView.reset();
    showPage();
}

void LessonView::startAgain()
{
    redraw(&lesson::Reading::startAgain);
}

void LessonView::redraw(void (lesson::Reading::*change)())
{
    try {
        std::invoke(change, *m_reading);
        turnTo(m_reading->progress().page);
    } catch (const UserError& error) {
        emit mistakeFound(error.message());
    }
}

void LessonView::focusNextStep()
{
    m_pane->focusNextStep();
}

void LessonView::showPage()
{
    emit pageShown();
    m_pane->showPage(*m_reading);
    m_lastSeenState.reset();
    m_hintDelay.stop();
    followAttempt();
    // A form in the view that has asked for the cursor keeps it.
    const QWidget* focused = window()->focusWidget();
    if (!m_reading->openGoal() || !qobject_cast<const QLineEdit*>(focused)) {
        focusNextStep();
    }
}

// An unchanged view is not sent again, so that the panel keeps whatever the student did in it.
void LessonView::showView(const lesson::View& view)
{
    if (std::exchange(m_shownView, view.fields) != view.fields) {
        m_panels->showView(view.fields);
    }
}

void LessonView::followAttempt()
{
    if (m_shownView && m_shownView->isEmpty() != m_reading->view().fields.isEmpty()) {
        m_pane->showPage(*m_reading); // a view comes or goes, so the page gets another width
    }
    m_pane->showAttempt(*m_reading);
    showView(m_reading->view());
    const lesson::Page& page = m_reading->page();
    m_panels->setAwaitingAnswer(m_reading->isTaskOpen() && !m_reading->openGoal() && page.revealsView);
    m_reading->openGoal() ? m_goalWatch.start() : m_goalWatch.stop();
    storeProgress();
}

void LessonView::answer(const QString& given)
{
    try {
        m_reading->answer(given);
        followAttempt();
    } catch (const UserError& slip) {
        m_pane->showSlip(slip.message());
    }
    focusNextStep();
}

void LessonView::checkGoal()
{
    const lesson::Goal* goal = m_reading->openGoal();
    const std::optional<PanelState> state = m_panels->state();
    if (!goal || !state) {
        return;
    }
    if (!lesson::isReached(*goal, *state)) {
        noticeTry(toJson(*state));
        return;
    }
    // The student's own solution stays on the panel, unless the page has more to show than a solution.
    if (goal->hasManySolutions || !m_reading->page().revealsView) {
        m_shownView = m_reading->page().revealed.fields;
    }
    m_reading->reachGoal();
    followAttempt();
}

void LessonView::noticeTry(const QJsonObject& state)
{
    if (!m_panels->isBusy() && std::exchange(m_lastSeenState, state).value_or(state) != state) {
        m_hintDelay.start();
    }
}

void LessonView::storeProgress()
{
    if (!m_isStandIn) {
        m_store.save(m_reading->file().path, m_reading->progress());
    }
}

} // namespace movalab
