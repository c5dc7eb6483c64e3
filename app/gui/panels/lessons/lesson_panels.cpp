#include "gui/panels/lessons/lesson_panels.h"

#include "gui/panels/algorithms/algorithms_panel.h"
#include "gui/panels/chaum/chaum_panel.h"
#include "gui/panels/check/check_panel.h"
#include "gui/panels/games/games_panel.h"
#include "gui/panels/grid/grid_panel.h"
#include "gui/panels/lab/lab_panel.h"
#include "gui/panels/sign/sign_panel.h"
#include "gui/panels/timings/timings_panel.h"
#include "gui/panels/walkthrough/walkthrough_panel.h"

#include <QAbstractButton>
#include <QAction>
#include <QKeyEvent>
#include <QToolTip>

namespace movalab {
namespace {

/// Builds the panel that shows a state.
struct LessonPanelMaker {
    KeyList& keys;

    TeachingPanel* operator()(const SignExample& /*state*/) const { return new SignPanel(keys); }
    TeachingPanel* operator()(const CheckExample& /*state*/) const { return new CheckPanel(keys); }
    TeachingPanel* operator()(const WalkthroughState& /*state*/) const { return new WalkthroughPanel(keys); }
    TeachingPanel* operator()(const ChaumState& /*state*/) const { return new ChaumPanel; }
    TeachingPanel* operator()(const GridState& /*state*/) const { return new GridPanel; }
    TeachingPanel* operator()(const GameState& /*state*/) const { return new GamesPanel; }
    TeachingPanel* operator()(const LabState& /*state*/) const { return new LabPanel; }
    TeachingPanel* operator()(const AlgorithmState& /*state*/) const { return new AlgorithmsPanel; }
    TeachingPanel* operator()(const TimingsState& /*state*/) const { return new TimingsPanel; }
};

} // namespace

LessonPanels::LessonPanels() : m_keys(new KeyList(this))
{
    setAccessibleName(Tr::tr("The lesson's view"));
}

TeachingPanel& LessonPanels::panelFor(const PanelState& state)
{
    TeachingPanel*& panel = m_panels[state.content.index()];
    if (!panel) {
        panel = std::visit(LessonPanelMaker{*m_keys}, state.content);
        panel->joinLesson();
        for (QAction* action : panel->presenterActions()) {
            panel->removeAction(action); // in a lesson, the letters answer its questions
        }
        addWidget(panel);
    }
    return *panel;
}

void LessonPanels::showView(const QJsonObject& fields)
{
    if (fields.isEmpty()) {
        m_shown = nullptr;
        hide();
        return;
    }
    const PanelState state = panelStateFrom(fields);
    m_shown = &panelFor(state);
    m_shown->setPresenting(!state.hasControls);
    m_shown->showState(state);
    setCurrentWidget(m_shown);
    show();
    for (QAbstractButton* each : m_shown->findChildren<QAbstractButton*>()) {
        state.hasControls ? each->removeEventFilter(this) : each->installEventFilter(this);
    }
}

bool LessonPanels::eventFilter(QObject* watched, QEvent* event)
{
    static const QList<int> pressingKeys{Qt::Key_Space, Qt::Key_Return, Qt::Key_Enter};
    static const QList<QEvent::Type> presses{QEvent::MouseButtonPress, QEvent::MouseButtonDblClick, QEvent::Shortcut};
    const bool isPress =
        presses.contains(event->type()) ||
        (event->type() == QEvent::KeyPress && pressingKeys.contains(static_cast<QKeyEvent*>(event)->key()));
    if (!m_awaitsAnswer || !isPress) {
        return false;
    }
    auto* pressed = static_cast<QWidget*>(watched);
    QToolTip::showText(pressed->mapToGlobal(pressed->rect().center()),
                       Tr::tr("Answer the question on the right first."));
    return true;
}

std::optional<PanelState> LessonPanels::state() const
{
    try {
        return m_shown ? std::optional(m_shown->panelState()) : std::nullopt;
    } catch (const UserError&) {
        return std::nullopt;
    }
}

bool LessonPanels::isBusy() const
{
    return m_shown && std::ranges::any_of(m_shown->findChildren<Job*>(), &Job::isRunning);
}

} // namespace movalab
