#include "gui/panels/walkthrough/walkthrough_panel.h"

#include "gui/panels/walkthrough/options_drawer.h"
#include "gui/panels/walkthrough/presenter_menus.h"
#include "gui/panels/walkthrough/setup_bar.h"
#include "gui/panels/walkthrough/turn_forms.h"
#include "gui/widgets/job_bar.h"
#include "gui/widgets/lesson_omissions.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/stage/stage.h"
#include "gui/widgets/stage/step_bar.h"
#include "gui/widgets/step_controls.h"
#include "teaching/panel_states/panel_state.h"
#include "teaching/panel_states/state_fields.h"
#include "teaching/walkthrough/stage/run_steps.h"
#include "teaching/walkthrough/variants/variants.h"
#include "teaching/walkthrough/viewpoints.h"
#include "text/verdict_text.h"

namespace movalab {

WalkthroughPanel::WalkthroughPanel(KeyList& keys)
    : m_notice(new Notice(Tr::tr("Walkthrough message"))),
      m_exportMenu(new RunExportMenu(this, std::bind_front(&WalkthroughPanel::shownRun, this), *m_notice)),
      m_stage(new Stage(std::bind_front(&WalkthroughPanel::handle, this))),
      m_signersTurn(new SignersTurn),
      m_verifiersTurn(new VerifiersTurn),
      m_stepBar(new StepBar(std::bind_front(&WalkthroughPanel::handle, this))),
      m_stepControls(new StepControls(std::chrono::seconds(4), m_stepBar)),
      m_job(this)
{
    for (QWidget* form : QWidgetList{m_signersTurn, m_verifiersTurn}) {
        form->setParent(m_stage);
        form->hide();
    }
    QBoxLayout* content = column({makeLocalBars(keys), makeRemoteBar(), m_notice, new JobBar(m_job), {m_stage, 1}});
    setContent(content, m_stepControls);
    setFooter(m_stepControls);
    setStepControls(m_stepControls);
    addPresenterActions();
    connectRun();
    m_choices.setSetup({.preset = Preset::ByHand});
}

QPushButton* WalkthroughPanel::makeExportButton()
{
    QPushButton* made = button(Tr::tr("&Export"));
    made->setMenu(m_exportMenu);
    return made;
}

QWidget* WalkthroughPanel::makeLocalBars(KeyList& keys)
{
    QPushButton* options = button(Tr::tr("&Options"), "tab");
    options->setCheckable(true);
    m_setupBar = new SetupBar(m_choices, keys, {options, omitInLesson(makeExportButton())});
    auto* drawer = new OptionsDrawer(m_choices);
    auto* bars = new QWidget;
    bars->setLayout(column({m_setupBar, drawer}));
    drawer->hide();
    connect(options, &QPushButton::toggled, drawer, &QWidget::setVisible);
    m_localBars = new QWidget;
    m_localBars->setLayout(column({hideWhenPresenting(bars)}));
    return m_localBars;
}

QWidget* WalkthroughPanel::makeRemoteBar()
{
    m_remoteNote = textLabel({});
    m_remoteSecrets = showSecretsBox(m_choices);
    QPushButton* backToLocal = button(Tr::tr("Back to the e&xamples"));
    connect(backToLocal, &QPushButton::clicked, this, [this] { m_choices.setSetup(RunSetup(m_choices.setup())); });
    m_remoteBar = new QWidget;
    m_remoteBar->setLayout(column({hideWhenPresenting(
        columnsOrStack(36, {{m_remoteNote, 1}, m_remoteSecrets, makeExportButton(), backToLocal}))}));
    return m_remoteBar;
}

void WalkthroughPanel::addPresenterActions()
{
    QAction* alter = addPresenterAction(Tr::tr("Alter signature"), Qt::Key_A, [this] {
        if (m_stage->stepView() && m_stage->stepView()->number() == m_stage->stepView()->steps.size()) {
            m_focus.step = 0; // or the class would see the new verdict first
        }
        if (m_choices.isAltered()) {
            m_choices.undoAlterations();
        } else {
            m_choices.alterSignature();
        }
    });
    QAction* cheater = addPresenterAction(Tr::tr("Cheater"), Qt::Key_C, [this] { openCheaterMenu(this, m_choices); });
    QAction* viewpoint =
        addPresenterAction(Tr::tr("See as"), Qt::Key_V, [this] { seeAs(viewpointAfter(m_choices.viewpoint())); });
    QAction* coins = addPresenterAction(Tr::tr("New coins"), Qt::Key_N, [this] { m_choices.drawNewCoins(); });
    addPresenterAction(Tr::tr("Why?"), Qt::Key_W, [this] { m_stage->toggleSideQuestion(); });
    addPresenterAction(Tr::tr("Numbers"), Qt::Key_D, [this] {
        handle({m_focus.showNumbers ? stage::Request::Kind::ShowOverview : stage::Request::Kind::ShowNumbers});
    });
    addPresenterAction(Tr::tr("Example"), Qt::Key_E, [this] { openExampleMenu(this, m_choices, *m_setupBar); });
    connect(&m_choices, &RunChoices::changed, this, [=, this] {
        const RunSetup& setup = m_choices.setup();
        const bool hasRoles = !m_remoteSide && setup.variant == ProtocolVariant::None;
        alter->setText(m_choices.isAltered() ? Tr::tr("True signature") : Tr::tr("Alter signature"));
        alter->setEnabled(!m_remoteSide && (setup.cheat.empty() || m_choices.isAltered()));
        cheater->setEnabled(hasRoles);
        viewpoint->setEnabled(hasRoles);
        coins->setEnabled(!m_remoteSide);
    });
}

void WalkthroughPanel::connectRun()
{
    connect(&m_choices, &RunChoices::replaced, this, [this] {
        m_focus = {};
        setRemoteSide(std::nullopt);
        m_stepControls->pause();
        replay();
    });
    connect(&m_choices, &RunChoices::restartWanted, this, [this] { m_focus.step = 0; });
    connect(&m_choices, &RunChoices::adjusted, this, &WalkthroughPanel::replay);
    connect(&m_choices, &RunChoices::viewChanged, this, [this] { showFocus(); });
    connect(&m_documentWatcher, &FileWatcher::changed, this, &WalkthroughPanel::replay);
    connect(m_stepControls, &StepControls::moved, this, &WalkthroughPanel::leaveFor);
    connect(m_signersTurn, &SignersTurn::ended, this, &WalkthroughPanel::endTask);
    connect(m_verifiersTurn, &VerifiersTurn::coinsChosen, &m_choices, &RunChoices::chooseCoins);
    connect(&m_job, &Job::failed, m_notice, &Notice::showError);
}

void WalkthroughPanel::setPresenting(bool presenting)
{
    Panel::setPresenting(presenting);
    m_stage->setExplains(!presenting && !m_isInLesson);
}

PreparedRun WalkthroughPanel::state() const
{
    return {m_choices.setup(), m_choices.viewpoint(), m_choices.playing(), m_focus.step};
}

std::optional<ShownRun> WalkthroughPanel::shownRun() const
{
    const std::optional<stage::StepView>& stepView = m_stage->stepView();
    if (!m_played || !stepView) {
        return std::nullopt;
    }
    return ShownRun{m_played, shownFocus(), m_variantSteps, *stepView,
                    m_remoteSide ? PreparedRun{m_played->setup} : state()};
}

Focus WalkthroughPanel::shownFocus() const
{
    Focus focus = m_focus;
    focus.showSecrets = m_choices.showsSecrets();
    focus.viewpoint = m_choices.viewpoint();
    if (m_remoteSide) {
        focus.viewpoint = m_remoteSide == mova::Role::Signer ? Viewpoint::Signer : Viewpoint::Verifier;
    } else if (m_choices.playing() && m_played && !m_played->setup.cheat.empty() &&
               focus.step + 1 >= m_played->run.log.steps().size()) {
        focus.viewpoint = Viewpoint::Everyone; // whoever plays against a cheater learns at the end how the cheat went
    }
    return focus;
}

void WalkthroughPanel::showState(const PanelState& state)
{
    const auto& wanted = std::get<WalkthroughState>(state.content);
    const PreparedRun& prepared = wanted.prepared;
    if (m_isInLesson) {
        m_stepControls->lockBeyond(state.isUnlocked ? std::nullopt : std::optional(prepared.step));
    }
    const bool isSameRun = isPlaying(prepared.setup);
    if (isSameRun && WalkthroughState{this->state(), m_tasksDone.contains(m_focus.step)}.toJson() == wanted.toJson()) {
        return;
    }
    if (!isSameRun) {
        setState(prepared);
    } else if (prepared.step < m_focus.step) {
        m_focus.showNumbers = false;
    }
    if (wanted.isSolved) {
        m_tasksDone.insert(prepared.step);
    } else {
        m_tasksDone.erase(prepared.step);
    }
    if (isSameRun) {
        m_choices.setRoles(prepared.viewpoint, prepared.playing);
        goTo(prepared.step);
    }
}

PanelState WalkthroughPanel::panelState() const
{
    if (m_remoteSide || m_choices.setup().preset == Preset::Real) {
        throw UserError(Tr::tr("A lesson cannot use a key from the keyring. Choose the example By hand or Classroom."));
    }
    const WalkthroughState shown{state(), m_tasksDone.contains(m_focus.step), observed()};
    if (!m_isInLesson) {
        state_fields::requireWithinLimits(shown);
    }
    return {shown};
}

WalkthroughState::Observed WalkthroughPanel::observed() const
{
    const std::optional<stage::StepView>& stepView = m_stage->stepView();
    if (!m_view || !stepView || !m_variantSteps.empty()) {
        return {};
    }
    const RunView view = m_view->withFocus(shownFocus());
    WalkthroughState::Observed facts;
    if (view.roundCount() == 1 || stepView->working.selection.round) {
        facts.round = view.focus().round;
        if (const std::optional<ZZ> u = view.entry(mova::Quantity::Questions); u && NTL::NumBits(*u) < 32) {
            facts.question = NTL::to_long(*u);
        }
    }
    if (view.isLastStep()) {
        facts.verdict = mova::verdictOf(view.run().outcome);
    }
    return facts;
}

void WalkthroughPanel::joinLesson()
{
    m_isInLesson = true;
    m_stepControls->joinLesson();
    m_stage->setExplains(false);
    applyLessonOmissions(*this);
}

bool WalkthroughPanel::isPlaying(const RunSetup& setup) const
{
    return (m_played || m_job.isRunning()) && !m_remoteSide && setup.preset != Preset::Real &&
           m_choices.setup().preset != Preset::Real &&
           toJson(PreparedRun{setup}) == toJson(PreparedRun{m_choices.setup()});
}

void WalkthroughPanel::setState(const PreparedRun& prepared)
{
    m_choices.setRoles(prepared.viewpoint, prepared.playing);
    m_choices.setSetup(prepared.setup);
    goTo(prepared.step);
}

void WalkthroughPanel::showRemote(const Run& run, mova::Role side, const std::optional<Document>& document)
{
    m_job.cancel();
    m_documentWatcher.watchFile({});
    m_notice->clear();
    m_variantSteps.clear();
    m_focus = {};
    setRemoteSide(side);
    const RunSetup setup{.preset = Preset::Real,
                         .document = document.value_or(Document::text(Tr::tr("known only by its digest")))};
    m_played = std::make_shared<const RunResult>(RunResult{setup, run, true, run.inquiry.symbols});
    m_view = std::make_unique<const RunView>(*m_played, Focus());
    m_remoteSecrets->setVisible(side == mova::Role::Signer && !run.key.secret()->isThrowAway());
    m_choices.setShowsSecrets(false);
}

void WalkthroughPanel::setRemoteSide(std::optional<mova::Role> side)
{
    m_remoteSide = side;
    m_localBars->setVisible(!side);
    m_remoteBar->setVisible(side.has_value());
    m_remoteNote->setText(side == mova::Role::Signer
                              ? Tr::tr("A run over the network, with only what you knew as its signer.")
                              : Tr::tr("A run over the network, with only what you knew as its verifier."));
}

void WalkthroughPanel::replay()
{
    const Document& document = m_choices.setup().document;
    m_documentWatcher.watchFile(document.source == Document::Source::File ? document.content : QString());
    m_stage->clear();
    m_view.reset();
    m_played.reset();
    m_variantSteps.clear();
    m_tasksDone.clear();
    m_notice->clear();
    showFocus();
    m_job.start(
        [setup = m_choices.setup()](Progress& progress) {
            const auto played = std::make_shared<const RunResult>(play(setup, progress));
            return std::pair(played, setup.variant == ProtocolVariant::None ? std::vector<stage::StepView>()
                                                                            : variantStepViews(*played, progress));
        },
        [this](const auto& computed) { takePlayed(computed.first, computed.second); });
}

void WalkthroughPanel::takePlayed(const std::shared_ptr<const RunResult>& played,
                                  const std::vector<stage::StepView>& variantSteps)
{
    if (!m_choices.acceptPlayed(played)) {
        return;
    }
    m_played = played;
    m_view = std::make_unique<const RunView>(*played, Focus());
    m_variantSteps = variantSteps;
    // An attack targets the first symbol. Otherwise a wrong symbol has the most to show.
    m_focus.symbol =
        played->setup.attack() ? 0 : m_view->withFocus(shownFocus()).decidingSymbol().value_or(m_focus.symbol);
    if (played->keptByChance && !m_isInLesson) { // a lesson leaves this to the last step
        m_notice->showMessage(Tone::Caution, keptByChanceText(played->run.key.publicKey()));
    }
    if (played->setup.preset == Preset::ByHand && played->setup.ownNumbers && played->setup.cheat.empty()) {
        emit ownKeyChosen(played->run.key.secret());
    }
    goTo(m_focus.step);
}

void WalkthroughPanel::handle(const stage::Request& request)
{
    using enum stage::Request::Kind;
    switch (request.kind) {
    case GoToStep:
        m_stepControls->pause();
        leaveFor(request.index);
        return;
    case ChangeCoin:
        m_verifiersTurn->changeCoin(request.index);
        return;
    case AlterSymbol:
        if (!m_remoteSide) {
            m_choices.alterSymbol(request.index);
        }
        return;
    case SeeAsSigner:
    case SeeAsVerifier:
        seeAs(viewpointAfterClick(m_choices.viewpoint(), request.kind == SeeAsSigner));
        return;
    case MoreRounds:
        m_choices.doubleRounds();
        return;
    case ShowRound:
    case OpenRound:
        m_focus.round = request.index;
        break;
    case ShowSymbol:
    case OpenSymbol:
        m_focus.symbol = request.index;
        break;
    default:
        break;
    }
    if (request.kind != ShowRound && request.kind != ShowSymbol) {
        m_focus.showNumbers = request.kind != ShowOverview;
    }
    showFocus();
}

void WalkthroughPanel::seeAs(Viewpoint viewpoint)
{
    if (!m_remoteSide && m_choices.setup().variant == ProtocolVariant::None) {
        m_choices.setRoles(viewpoint, m_choices.playing());
    }
}

void WalkthroughPanel::leaveFor(std::size_t step)
{
    if (m_stepControls->isLocked(step) || !m_verifiersTurn->sendEditedCoins()) {
        return;
    }
    if (m_played && !m_played->keptByChance) {
        m_notice->clear(); // what it said of an export has been read by now
    }
    goTo(step);
    if (!m_played && !m_job.isRunning()) {
        replay(); // after a cancelled or failed run
    }
}

void WalkthroughPanel::goTo(std::size_t step)
{
    const bool isNext = step == m_focus.step + 1;
    m_focus.step = step;
    if (!m_variantSteps.empty()) {
        m_focus.step = std::min(step, m_variantSteps.size() - 1);
    } else if (m_played) {
        const RunView view = m_view->withFocus(m_focus);
        m_focus = view.focus();
        if (const std::vector<std::size_t> lost = view.lostRounds(); view.isLastStep() && !lost.empty()) {
            m_focus.round = lost.front();
        }
    }
    showFocus(isNext);
}

void WalkthroughPanel::showFocus(bool moves)
{
    setFirstStop(this, m_stepControls);
    if (!m_played) {
        m_stepControls->setPosition(m_focus.step, std::nullopt);
        return;
    }
    if (m_variantSteps.empty()) {
        showRunStep(m_view->withFocus(shownFocus()), moves);
    } else {
        m_stepControls->setPosition(m_focus.step, m_variantSteps.size() - 1);
        m_stage->showStep(m_variantSteps.at(m_focus.step), moves);
    }
    if (const std::optional<stage::StepView>& shown = m_stage->stepView()) {
        m_stepBar->setSteps(shown->steps);
    }
}

void WalkthroughPanel::showRunStep(const RunView& view, bool moves)
{
    const mova::Step& step = view.step();
    const bool isUsersStep = !m_remoteSide && m_choices.playing() == step.actor;
    // The signer's tasks are set only while the secrets are visible, since checking guesses would reveal them.
    const bool setsTask =
        isUsersStep && step.actor == mova::Role::Signer && view.secretsVisible() && !m_tasksDone.contains(m_focus.step);
    const std::optional<Task> task = setsTask ? taskAt(view) : std::nullopt;
    m_stepControls->setPosition(m_focus.step, task ? m_focus.step : m_played->run.log.steps().size() - 1);
    if (task) {
        m_stage->showStep(stage::unsolvedStepViewOf(view, task->title), false);
        m_signersTurn->setTask(view, *task);
        m_stage->showForm(m_signersTurn, Stage::FormPlace::WholeCard);
        setFirstStop(this, m_signersTurn);
        giveFocus(m_signersTurn);
        return;
    }
    const bool choosesCoins = isUsersStep && step.action == mova::Action::Challenge && view.seesCoins();
    m_stage->showStep(stage::stepViewOf(view, choosesCoins), moves);
    if (choosesCoins) {
        m_verifiersTurn->showCoins(m_played, view.focus());
        m_stage->showForm(m_verifiersTurn, Stage::FormPlace::SideColumn);
    }
}

void WalkthroughPanel::endTask(bool solved)
{
    if (!m_played) {
        return;
    }
    const RunView view = m_view->withFocus(shownFocus());
    m_tasksDone.insert(m_focus.step);
    showFocus(true);
    giveFocus(m_stepControls);
    if (stage::StepView stepView = stage::stepViewOf(view); solved && !stepView.stamp) {
        stepView.stamp = Stamp{Tone::Good, Tr::tr("Right"), Tr::tr("Your work is right.")};
        m_stage->showStep(stepView, true);
    }
}

} // namespace movalab
