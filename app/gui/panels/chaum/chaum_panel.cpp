#include "gui/panels/chaum/chaum_panel.h"

#include "gui/panels/chaum/chaum_number_fields.h"
#include "gui/widgets/lesson_omissions.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/stage/stage.h"
#include "gui/widgets/stage/step_bar.h"
#include "gui/widgets/stage/viewpoint_box.h"
#include "gui/widgets/step_controls.h"
#include "teaching/chaum/chaum_letters.h"
#include "teaching/chaum/chaum_steps.h"
#include "teaching/panel_states/panel_state.h"
#include "teaching/walkthrough/viewpoints.h"

#include <QAction>

namespace movalab {

ChaumPanel::ChaumPanel()
    : m_isTrueBox(new ChoiceBox<bool>({{true, Tr::tr("True signature")}, {false, Tr::tr("False signature")}})),
      m_liesBox(new ChoiceBox<bool>({{false, Tr::tr("Honest signer")}, {true, Tr::tr("Lying signer")}})),
      m_viewpointBox(viewpointBox()),
      m_newCoins(button(Tr::tr("New &coins"))),
      m_ownNumbers(button(Tr::tr("&Own numbers"), "tab")),
      m_fields(new ChaumNumberFields),
      m_notice(new Notice(Tr::tr("Why they do not fit"))),
      m_stage(new Stage(std::bind_front(&ChaumPanel::handle, this))),
      m_stepBar(new StepBar(std::bind_front(&ChaumPanel::handle, this))),
      m_stepControls(new StepControls(std::chrono::seconds(4), m_stepBar))
{
    m_stage->setGlossaryTopic(stage::chaumGlossaryTopic.toString());
    QPushButton* example = button(Tr::tr("&Example"));
    example->setToolTip(Tr::tr("Go back to the numbers that this panel opens with"));
    auto* drawer = new QWidget;
    drawer->setLayout(row({{m_fields, 1}, example}));
    setContent(column({hideWhenPresenting(makeSetupBar()), drawer, m_notice, {m_stage, 1}}), m_stepControls);
    drawer->hide();
    setFooter(m_stepControls);
    setStepControls(m_stepControls);
    addPresenterActions();

    connect(m_ownNumbers, &QPushButton::toggled, drawer, &QWidget::setVisible);
    connect(example, &QPushButton::clicked, this, [this] { setSetup({}); });
    connect(m_fields, &ChaumNumberFields::edited, this, [this] { play([this] { return m_fields->typedSetup(); }); });
    connect(m_stepControls, &StepControls::moved, this, &ChaumPanel::goTo);
    setSetup({});
}

QWidget* ChaumPanel::makeSetupBar()
{
    m_isTrueBox->setAccessibleName(Tr::tr("Signature"));
    m_liesBox->setAccessibleName(Tr::tr("Signer"));
    m_ownNumbers->setCheckable(true);
    connect(m_isTrueBox, &QComboBox::activated, this, [this] { chooseSignature(m_isTrueBox->value()); });
    connect(m_liesBox, &QComboBox::activated, this, [this] { chooseSigner(m_liesBox->value()); });
    connect(m_viewpointBox, &QComboBox::activated, this, &ChaumPanel::showRun);
    connect(m_newCoins, &QPushButton::clicked, this, &ChaumPanel::drawNewCoins);
    return wrappingRow({m_isTrueBox, m_liesBox, labelled(Tr::tr("See as"), m_viewpointBox), m_newCoins, m_ownNumbers});
}

void ChaumPanel::addPresenterActions()
{
    // A change at the last step starts the run again, or the class would see the new verdict first.
    const auto leaveVerdict = [this] { m_step = showsVerdict() ? 0 : m_step; };
    m_alterAction = addPresenterAction(Tr::tr("Alter signature"), Qt::Key_A, [this, leaveVerdict] {
        leaveVerdict();
        chooseSignature(!m_isTrueBox->value());
    });
    m_lieAction = addPresenterAction(Tr::tr("Cheater"), Qt::Key_C, [this, leaveVerdict] {
        leaveVerdict();
        chooseSigner(!m_liesBox->value());
    });
    addPresenterAction(Tr::tr("See as"), Qt::Key_V, [this] { seeAs(viewpointAfter(m_viewpointBox->value())); });
    addPresenterAction(Tr::tr("New coins"), Qt::Key_N, [this] { drawNewCoins(); });
    addPresenterAction(Tr::tr("Why?"), Qt::Key_W, [this] { m_stage->toggleSideQuestion(); });
    addPresenterAction(Tr::tr("Own numbers"), Qt::Key_O, [this] { m_ownNumbers->toggle(); });
}

void ChaumPanel::setPresenting(bool presenting)
{
    Panel::setPresenting(presenting);
    m_stage->setExplains(!presenting && !m_isInLesson);
    if (presenting) {
        m_ownNumbers->setChecked(false);
    }
}

void ChaumPanel::showState(const PanelState& state)
{
    const auto& wanted = std::get<ChaumState>(state.content);
    if (m_isInLesson) {
        m_stepControls->lockBeyond(state.isUnlocked ? std::nullopt : std::optional(wanted.step));
    }
    m_stepControls->pause();
    if (m_run && m_run->setup == wanted.setup && m_viewpointBox->value() == wanted.viewpoint) {
        goTo(wanted.step);
        return;
    }
    m_viewpointBox->setValue(wanted.viewpoint);
    m_step = wanted.step;
    setSetup(wanted.setup);
}

PanelState ChaumPanel::panelState() const
{
    if (!m_run) {
        throw UserError(Tr::tr("A lesson cannot show numbers that do not fit together. Mend them first."));
    }
    ChaumState shown{m_run->setup, m_viewpointBox->value(), shownStep(), {m_run->isSignatureTrue()}};
    if (showsVerdict()) {
        shown.observed.verdict = m_run->verdict;
        shown.observed.isVerifierFooled = m_run->isVerifierFooled();
    }
    return {shown};
}

void ChaumPanel::joinLesson()
{
    m_isInLesson = true;
    m_stepControls->joinLesson();
    m_stage->setExplains(false);
    applyLessonOmissions(*this);
}

void ChaumPanel::chooseSignature(bool isTrue)
{
    if (m_run && m_run->isSignatureTrue() != isTrue) {
        setSetup(withSignature(*m_run, isTrue));
    }
}

void ChaumPanel::chooseSigner(bool lies)
{
    if (m_run) {
        ChaumSetup setup = m_run->setup;
        setup.signerLies = lies;
        setSetup(setup);
    }
}

void ChaumPanel::drawNewCoins()
{
    if (!m_run) {
        return;
    }
    // The verdict stays in view even if the new run is longer, so that a liar's luck can be counted.
    if (showsVerdict()) {
        m_step = m_stepControls->lockedBeyond().value_or(ChaumState::mostSteps - 1);
    }
    setSetup(withNewCoins(*m_run, systemRandom()));
}

void ChaumPanel::seeAs(Viewpoint viewpoint)
{
    m_viewpointBox->setValue(viewpoint);
    showRun();
}

void ChaumPanel::handle(const stage::Request& request)
{
    using Kind = stage::Request::Kind;
    if (request.kind == Kind::GoToStep) {
        m_stepControls->pause();
        goTo(request.index);
    } else if (request.kind == Kind::SeeAsSigner || request.kind == Kind::SeeAsVerifier) {
        seeAs(viewpointAfterClick(m_viewpointBox->value(), request.kind == Kind::SeeAsSigner));
    }
}

void ChaumPanel::goTo(std::size_t step)
{
    if (!m_stepControls->isLocked(step)) {
        const std::size_t before = shownStep();
        m_step = step;
        showStep(shownStep() == before + 1);
    }
}

void ChaumPanel::setSetup(const ChaumSetup& setup)
{
    m_fields->setSetup(setup);
    m_liesBox->setValue(setup.signerLies);
    m_lieAction->setText(setup.signerLies ? Tr::tr("Honest signer") : Tr::tr("Cheater"));
    play([&setup] { return setup; });
}

void ChaumPanel::play(const std::function<ChaumSetup()>& source)
{
    m_run.reset();
    m_notice->clear();
    m_notice->attempt([&] { m_run = playChaum(source()); });
    for (QWidget* control : QWidgetList{m_isTrueBox, m_liesBox, m_newCoins}) {
        control->setEnabled(m_run.has_value());
    }
    if (m_run) {
        m_isTrueBox->setValue(m_run->isSignatureTrue());
        m_alterAction->setText(m_run->isSignatureTrue() ? Tr::tr("Alter signature") : Tr::tr("True signature"));
    } else {
        m_ownNumbers->setChecked(true); // the fields are where the error can be mended
    }
    showRun();
}

void ChaumPanel::showRun()
{
    m_stepViews.clear();
    if (m_run) {
        m_stepViews = stage::chaumStepViews(ChaumView(*m_run, m_viewpointBox->value()));
    }
    showStep(false);
}

std::size_t ChaumPanel::shownStep() const
{
    return m_stepViews.empty() ? 0 : std::min(m_step, m_stepViews.size() - 1);
}

void ChaumPanel::showStep(bool moves)
{
    if (m_stepViews.empty()) {
        m_stepControls->setPosition(0, 0);
        m_stepBar->setSteps({});
        m_stage->clear();
        return;
    }
    const stage::StepView& shown = m_stepViews.at(shownStep());
    m_stepControls->setPosition(shownStep(), m_stepViews.size() - 1);
    m_stepBar->setSteps(shown.steps);
    m_stage->showStep(shown, moves);
}

} // namespace movalab
