#include "gui/shell/panel_stack.h"

#include "gui/panels/algorithms/algorithms_panel.h"
#include "gui/panels/answer/answer_panel.h"
#include "gui/panels/answer/request_list.h"
#include "gui/panels/chaum/chaum_panel.h"
#include "gui/panels/check/check_form.h"
#include "gui/panels/check/check_panel.h"
#include "gui/panels/course/course_panel.h"
#include "gui/panels/games/games_panel.h"
#include "gui/panels/grid/grid_panel.h"
#include "gui/panels/hall/hall_panel.h"
#include "gui/panels/homework/homework_panel.h"
#include "gui/panels/keys/keys_panel.h"
#include "gui/panels/lab/lab_panel.h"
#include "gui/panels/sign/sign_panel.h"
#include "gui/panels/timings/timings_panel.h"
#include "gui/panels/walkthrough/walkthrough_panel.h"
#include "teaching/panel_states/panel_state.h"
#include "workflow/open_files.h"

namespace movalab {
namespace {

PanelId panelFor(const PanelState& state)
{
    static const std::map<QStringView, PanelId> panels{{SignExample::panelName, PanelId::Sign},
                                                       {CheckExample::panelName, PanelId::Check},
                                                       {WalkthroughState::panelName, PanelId::Walkthrough},
                                                       {ChaumState::panelName, PanelId::Chaum},
                                                       {GridState::panelName, PanelId::SecretMap},
                                                       {GameState::panelName, PanelId::Games},
                                                       {LabState::panelName, PanelId::Lab},
                                                       {AlgorithmState::panelName, PanelId::Algorithms},
                                                       {TimingsState::panelName, PanelId::Timings}};
    return panels.at(std::visit([](const auto& content) { return content.panelName; }, state.content));
}

} // namespace

template <class Kind, class... Arguments>
LazyPanel<Kind> PanelStack::addPanel(PanelId id, const Arguments&... arguments)
{
    auto* place = new LazyPanelHolder(panelEntry(id).title, [this, arguments...] {
        auto* panel = new Kind(arguments...);
        wire(panel);
        return panel;
    });
    addWidget(place);
    m_holders[id] = place;
    return {place};
}

PanelStack::PanelStack(const QString& home, lesson::ProgressStore& progress)
    : m_keys(new KeyList(home, this)),
      m_server(std::make_shared<Server>(ServerLimits{.records = RequestList::mostRecords, .sharesSockets = true})),
      m_signedNames(std::make_shared<SignedNames>(home))
{
    const auto keys = std::ref(*m_keys);
    addPanel<CoursePanel>(PanelId::Lessons, home, std::ref(progress));
    m_gridPanel = addPanel<GridPanel>(PanelId::SecretMap);
    m_walkthroughPanel = addPanel<WalkthroughPanel>(PanelId::Walkthrough, keys);
    addPanel<ChaumPanel>(PanelId::Chaum);
    addPanel<GamesPanel>(PanelId::Games);
    addPanel<LabPanel>(PanelId::Lab);
    m_keysPanel = addPanel<KeysPanel>(PanelId::Keys, keys);
    m_signPanel = addPanel<SignPanel>(PanelId::Sign, keys);
    m_checkPanel = addPanel<CheckPanel>(PanelId::Check, keys, home);
    m_answerPanel = addPanel<AnswerPanel>(PanelId::Answer, keys, home, m_server, m_signedNames);
    m_algorithmsPanel = addPanel<AlgorithmsPanel>(PanelId::Algorithms);
    m_timingsPanel = addPanel<TimingsPanel>(PanelId::Timings);
    m_hallPanel = addPanel<HallPanel>(PanelId::Hall, keys, home, m_server);
    m_homeworkPanel = addPanel<HomeworkPanel>(PanelId::Homework, home);
}

PanelStack::~PanelStack()
{
    // The runs that end with the panels are no longer news to anyone.
    m_server->disconnect();
}

PanelId PanelStack::currentId() const
{
    return m_holders.key(static_cast<LazyPanelHolder*>(currentWidget()));
}

Panel& PanelStack::currentPanel() const
{
    return m_holders.value(currentId())->panel();
}

void PanelStack::turnTo(PanelId id)
{
    LazyPanelHolder* holder = m_holders.value(id);
    std::ignore = holder->panel();
    setCurrentWidget(holder);
    emit turned(id);
}

void PanelStack::goTo(PanelId id)
{
    turnTo(id);
    focusFirstStop(currentWidget());
}

void PanelStack::setPresenting(bool presenting)
{
    for (LazyPanelHolder* holder : std::as_const(m_holders)) {
        holder->setPresenting(presenting);
    }
}

void PanelStack::wire(CoursePanel* panel)
{
    connect(panel, &CoursePanel::exampleRequested, this, [this] { showPreparedRun({{.preset = Preset::Classroom}}); });
    connect(panel, &CoursePanel::newLessonRequested, this, &PanelStack::newLessonRequested);
    connect(panel, &CoursePanel::lessonRequested, this, &PanelStack::lessonRequested);
}

void PanelStack::wire(WalkthroughPanel* panel)
{
    connect(panel, &WalkthroughPanel::ownKeyChosen, this,
            [this](const mova::SecretKeyPtr& key) { m_gridPanel->showKey(*key); });
}

void PanelStack::wire(KeysPanel* panel)
{
    connect(panel, &KeysPanel::mapRequested, this, [this](const Key& key) {
        m_gridPanel->showKey(*key.secret());
        goTo(PanelId::SecretMap);
    });
    connect(panel, &KeysPanel::keyChosen, this, [this](const Key& key) {
        if (key.isOwn()) {
            m_signPanel->chooseKey(key.id());
            goTo(PanelId::Sign);
        } else {
            m_checkPanel->form().chooseKey(key.id());
            goTo(PanelId::Check);
        }
    });
}

template <class Kind>
void PanelStack::wireWalkthroughs(Kind* panel)
{
    connect(panel, &Kind::walkthroughRequested, this, [this](const RunSetup& setup) { showPreparedRun({setup}); });
    connect(panel, &Kind::stepsRequested, this,
            [this](const std::string& kind) { showAlgorithm({.algorithm = kind, .frame = 0}); });
}

void PanelStack::wire(SignPanel* panel)
{
    connect(panel, &SignPanel::documentSigned, this,
            [this](const Digest& digest, const QString& name, SignedNames::Lifetime lifetime) {
                m_signedNames->add(digest, name, lifetime);
            });
    connect(panel, &SignPanel::checkRequested, this, [this](const CheckState& state) {
        m_checkPanel->setState(state);
        goTo(PanelId::Check);
    });
    wireWalkthroughs(panel);
}

void PanelStack::wire(CheckPanel* panel)
{
    connect(panel, &CheckPanel::remoteWalkthroughRequested, this, [this](const Run& run, const Document& document) {
        m_walkthroughPanel->showRemote(run, mova::Role::Verifier, document);
        goTo(PanelId::Walkthrough);
    });
    wireWalkthroughs(panel);
}

void PanelStack::wire(AnswerPanel* panel)
{
    connect(panel, &AnswerPanel::waitingChanged, this, &PanelStack::waitingChanged);
    connect(panel, &AnswerPanel::walkthroughRequested, this, [this](const Run& run) {
        m_walkthroughPanel->showRemote(run, mova::Role::Signer, std::nullopt);
        goTo(PanelId::Walkthrough);
    });
}

void PanelStack::wire(HallPanel* panel)
{
    // The students' requests are listed there, so that panel must exist before the first of them arrives.
    std::ignore = m_answerPanel.place->panel();
    connect(panel, &HallPanel::lessonWanted, this, &PanelStack::openLessonWanted);
    connect(panel, &HallPanel::documentPublished, this, [this](const Digest& digest, const QString& text) {
        m_signedNames->add(digest, text, SignedNames::Lifetime::ThisWindow);
    });
}

void PanelStack::wire(LabPanel* panel)
{
    connect(panel, &LabPanel::walkthroughRequested, this,
            [this](const PreparedRun& prepared) { showPreparedRun(prepared); });
}

void PanelStack::showPreparedRun(const PreparedRun& prepared)
{
    m_walkthroughPanel->setState(prepared);
    goTo(PanelId::Walkthrough);
}

void PanelStack::showAlgorithm(const AlgorithmState& state)
{
    m_algorithmsPanel->setState(state);
    goTo(PanelId::Algorithms);
}

void PanelStack::showPanelState(const PanelState& panelState)
{
    const PanelId id = panelFor(panelState);
    goTo(id);
    dynamic_cast<TeachingPanel&>(currentPanel()).showState(panelState);
}

void PanelStack::askTheRoom(const hall::Question& question)
{
    m_hallPanel->askFromLesson(question);
    goTo(PanelId::Hall);
}

void PanelStack::showOpened(const OpenedFiles& files)
{
    for (const Key& key : files.keys) {
        m_keysPanel->importKey(key);
        goTo(PanelId::Keys);
    }
    if (files.results) {
        m_timingsPanel->showResults(*files.results);
        goTo(PanelId::Timings);
    }
    if (files.preparedRun) {
        showPreparedRun(*files.preparedRun);
    }
    if (files.signaturePath) {
        m_checkPanel->form().openSignature(*files.signaturePath);
        goTo(PanelId::Check);
    }
    if (files.documentPath) {
        showDocument(*files.documentPath);
    }
    if (files.transcript) {
        m_checkPanel->showTranscript(*files.transcript);
        goTo(PanelId::Check);
    }
    if (files.assignmentPath) {
        m_homeworkPanel->openAssignment(*files.assignmentPath);
        goTo(PanelId::Homework);
    }
    if (files.studentWork) {
        goTo(PanelId::Homework);
        m_homeworkPanel->openStudentWork(*files.studentWork);
    }
    if (files.lessonPath) {
        emit lessonRequested(*files.lessonPath);
    }
}

bool PanelStack::offerDropped(const QStringList& paths)
{
    return isVisible() && currentId() == PanelId::Homework && m_homeworkPanel->takeDropped(paths);
}

void PanelStack::showDocument(const QString& path)
{
    if (currentId() == PanelId::Check) {
        m_checkPanel->form().setDocument(Document::file(path));
    } else {
        m_signPanel->setState({m_signPanel->state().keyId, Document::file(path)});
        goTo(PanelId::Sign);
    }
}

void focusFirstStop(QWidget* panel)
{
    panel->setFocus();
    giveFocus(panel);
    if (!panel->window()->focusWidget()->isVisibleTo(panel->window())) {
        panel->setFocus();
    }
}

} // namespace movalab
