#include "gui/panels/hall/hall_panel.h"

#include "gui/panels/answer/budget_bar.h"
#include "gui/panels/hall/documents_dialog.h"
#include "gui/panels/hall/documents_picture.h"
#include "gui/panels/hall/join_page.h"
#include "gui/panels/hall/join_picture.h"
#include "gui/panels/hall/liar_picture.h"
#include "gui/panels/hall/question_menu.h"
#include "gui/panels/hall/students_page.h"
#include "gui/panels/hall/vote_picture.h"
#include "gui/panels/hall/web_server_bar.h"
#include "gui/widgets/job_bar.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/pickers/key_picker.h"
#include "gui/widgets/tabs.h"

#include <QAction>

namespace movalab {
namespace {

constexpr int simulatedClassSize = 40;

/// Makes the button do and say what the action does, and returns it.
QAbstractButton* mirroring(QAction* action, QAbstractButton* control)
{
    const auto follow = [action, control] {
        control->setText(action->text());
        control->setEnabled(action->isEnabled());
        control->setChecked(action->isChecked());
    };
    QObject::connect(action, &QAction::changed, control, follow);
    QObject::connect(control, &QAbstractButton::clicked, action, &QAction::trigger);
    follow();
    return control;
}

} // namespace

HallPanel::HallPanel(KeyList& keys, QString home, std::shared_ptr<Server> server)
    : m_home(std::move(home)),
      m_server(std::move(server)),
      m_hall(*m_server),
      m_simulated(m_hall),
      m_key(new KeyPicker(keys, KeyPicker::Offer::MovaSecretKeys)),
      m_budget(new BudgetBar),
      m_webServer(new hall::WebServerBar(m_hall, m_home, labelled(Tr::tr("Key"), m_key), m_budget)),
      m_notice(new Notice(Tr::tr("Lecture hall message"))),
      m_questions(new hall::QuestionMenu(m_home, this)),
      m_joinPicture(new hall::JoinPicture(m_hall, m_webServer->address()))
{
    addActions();
    m_pages = {hall::makeJoinPage(m_joinPicture, *m_webServer, *m_notice), makeCheckPage(), makeLiarPage(),
               makeVotePage()};
    m_tabs = new Tabs({{Tr::tr("Join"), m_pages.join},
                       {Tr::tr("Check my signature"), m_pages.check},
                       {Tr::tr("Catch the liar"), m_pages.liar},
                       {Tr::tr("Vote"), m_pages.vote},
                       {Tr::tr("Students"), new hall::StudentsPage(m_hall, *m_notice)}});
    setContent(column({hideWhenPresenting(m_webServer),
                       m_notice,
                       new JobBar(m_publishing),
                       {m_tabs, 1},
                       hideWhenPresenting(makeFooter())}),
               m_webServer->openButton());

    m_refresh.setSingleShot(true);
    m_refresh.setInterval(std::chrono::milliseconds(150));
    const auto refreshSoon = [this] {
        if (!m_refresh.isActive()) {
            m_refresh.start();
        }
    };
    connect(&m_refresh, &QTimer::timeout, this, &HallPanel::refresh);
    connect(&m_hall, &hall::Hall::changed, this, refreshSoon);
    connect(m_server.get(), &Server::requestChanged, this, refreshSoon);
    connect(m_server.get(), &Server::failed, m_notice, &Notice::showError);
    connect(m_webServer, &hall::WebServerBar::startWanted, this, &HallPanel::openHall);
    connect(m_webServer, &hall::WebServerBar::addressChanged, this, &HallPanel::refresh);
    connect(m_webServer, &hall::WebServerBar::addressChanged, &keys,
            [this, &keys] { keys.setHallKey(m_webServer->isOpen() ? std::optional(m_key->key()) : std::nullopt); });
    connect(m_tabs, &Tabs::pageChanged, m_notice, &Notice::clear);
    connect(m_tabs, &Tabs::pageChanged, this, &HallPanel::followPage);
    connect(m_key, &KeyPicker::keyChanged, this, &HallPanel::takeKey);
    connect(m_key, &KeyPicker::keyDeleted, this, [this](const QString& message) {
        m_webServer->stop();
        m_notice->showMessage(Tone::Caution, message);
    });
    connect(m_questions, &hall::QuestionMenu::chosen, this, [this](const hall::Question& question) {
        m_isQuestionFromLesson = false;
        m_hall.ask(question);
        refresh();
    });
    connect(&m_publishing, &Job::failed, m_notice, &Notice::showError);
    connect(&m_makingLiar, &Job::failed, m_notice, &Notice::showError);
    takeKey();
    HallPanel::setPresenting(false);
}

HallPanel::~HallPanel()
{
    // The web server's site refers to the hall, which is destroyed before the widgets are.
    m_hall.disconnect(this);
    m_server->disconnect(this);
    delete m_tabs;
    delete m_webServer;
}

QAction* HallPanel::addHallAction(const QString& text, Qt::Key key, const std::function<void()>& trigger)
{
    QAction* action = addPresenterAction(text, key, [this, trigger] {
        trigger();
        refresh();
    });
    m_actionKeys.insert(action, key);
    return action;
}

void HallPanel::addActions()
{
    const auto addPage = [this](const QString& text, Qt::Key key, hall::HallPage* Pages::* page) {
        return addHallAction(text, key, [this, page] { m_tabs->showPage(m_pages.*page); });
    };
    m_actions.open = addHallAction(Tr::tr("Open the hall"), Qt::Key_O, [this] { openHall(); });
    addPage(Tr::tr("Join"), Qt::Key_J, &Pages::join);
    m_actions.checkPage = addPage(Tr::tr("Check"), Qt::Key_C, &Pages::check);
    addPage(Tr::tr("Liar"), Qt::Key_L, &Pages::liar);
    addPage(Tr::tr("Vote"), Qt::Key_V, &Pages::vote);
    m_actions.hideVerdicts = addHallAction(Tr::tr("Hide verdicts"), Qt::Key_R, [this] {
        m_documentsPicture->setHidesVerdicts(m_actions.hideVerdicts->isChecked());
    });
    m_actions.nextRound = addHallAction(Tr::tr("Next round"), Qt::Key_N, [this] { m_hall.openNextRound(); });
    m_actions.newLiar = addHallAction(Tr::tr("New liar"), Qt::Key_W, [this] { startLiarGame(); });
    m_actions.reveal = addHallAction(Tr::tr("Reveal the votes"), Qt::Key_R, [this] { m_hall.revealVotes(); });
    m_actions.nextQuestion = addHallAction(Tr::tr("Next question"), Qt::Key_N, [this] { m_questions->chooseNext(); });
    m_actions.backToLesson = addHallAction(Tr::tr("Back to the lesson"), Qt::Key_B, [this] { emit lessonWanted(); });
    m_actions.simulate = addHallAction(Tr::tr("Simulated students"), Qt::Key_S, [this] {
        m_simulated.isEmpty() ? m_simulated.add(simulatedClassSize) : m_simulated.removeAll();
    });
    m_actions.hideNames =
        addHallAction(Tr::tr("Hide names"), Qt::Key_H, [this] { m_hall.setHidesNames(!m_hall.hidesNames()); });
    m_actions.closeDoor = addHallAction(Tr::tr("Close the door"), Qt::Key_D,
                                        [this] { m_hall.setDoorOpen(!m_hall.attendance().isDoorOpen()); });
    m_actions.approveAll = addHallAction({}, Qt::Key_A, [this] { m_server->decideAll(true); });
    for (QAction* action : {m_actions.hideVerdicts, m_actions.simulate, m_actions.hideNames, m_actions.closeDoor}) {
        action->setCheckable(true);
    }
}

hall::HallPage* HallPanel::makeCheckPage()
{
    QPushButton* edit = button(Tr::tr("Choose the &documents…"));
    connect(edit, &QPushButton::clicked, this,
            [this] { hall::editDocuments(this, m_home, [this] { publishDocuments(); }); });
    m_documentsPicture = new hall::DocumentsPicture(m_hall, m_webServer->address());
    return new hall::PicturePage(m_documentsPicture, {edit, mirroring(m_actions.hideVerdicts, new QCheckBox)});
}

hall::HallPage* HallPanel::makeLiarPage()
{
    return new hall::PicturePage(
        new hall::LiarPicture(m_hall, m_webServer->address()),
        {mirroring(m_actions.nextRound, button({})), mirroring(m_actions.newLiar, button({}))});
}

hall::HallPage* HallPanel::makeVotePage()
{
    QPushButton* choose = button(Tr::tr("Choose a &question"));
    choose->setMenu(m_questions);
    return new hall::PicturePage(
        new hall::VotePicture(m_hall, m_webServer->address()),
        {mirroring(m_actions.reveal, button({})), mirroring(m_actions.nextQuestion, button({})), choose});
}

QWidget* HallPanel::makeFooter()
{
    auto* asksFirst = new QCheckBox(Tr::tr("Ask me first"));
    asksFirst->setToolTip(Tr::tr("Each request waits for your approval. Answer requests lists them one by one."));
    asksFirst->setChecked(m_server->asksFirst());
    connect(asksFirst, &QCheckBox::toggled, m_server.get(), &Server::setAsksFirst);
    connect(m_server.get(), &Server::asksFirstChanged, asksFirst, &QCheckBox::setChecked);
    m_actions.closeDoor->setToolTip(Tr::tr("Nobody new can join. Those who are in can go on."));
    QAbstractButton* door = mirroring(m_actions.closeDoor, new QCheckBox);
    door->setToolTip(m_actions.closeDoor->toolTip());
    return wrappingRow({mirroring(m_actions.simulate, new QCheckBox), mirroring(m_actions.hideNames, new QCheckBox),
                        door, asksFirst, mirroring(m_actions.approveAll, button({}))});
}

void HallPanel::setPresenting(bool presenting)
{
    Panel::setPresenting(presenting);
    for (const auto& [action, key] : m_actionKeys.asKeyValueRange()) {
        action->setShortcut(presenting ? QKeySequence(key) : QKeySequence());
    }
    refresh();
}

void HallPanel::takeKey()
{
    m_joinPicture->setKey(m_key->key());
    m_budget->setBudget(std::make_shared<Budget>(m_home, m_key->key().publicKey()));
    publishDocuments();
}

void HallPanel::publishDocuments()
{
    const hall::Publication* present = m_hall.publication();
    const bool hasSigner = present && present->key().id() == m_key->key().id();
    if (!hasSigner && m_key->key().isLocked()) {
        m_publishing.cancel(); // The documents are published once the key has been unlocked.
        return;
    }
    m_publishing.start(
        [service = hasSigner ? present->service : nullptr, key = m_key->key().secret(), home = m_home,
         choices = hall::rememberedDocuments(m_home)](Progress& progress) {
            return hall::publish(service ? service : prepareService(key, home, progress), choices);
        },
        [this](const hall::Publication& publication) {
            m_hall.publish(publication);
            for (const hall::PublishedDocument& document : publication.documents) {
                emit documentPublished(document.digest, document.text);
            }
            if (std::exchange(m_opensWhenReady, false)) {
                openHall();
            }
        });
}

void HallPanel::openHall()
{
    if (m_key->key().isLocked()) {
        m_key->whenUnlocked([this] { openHall(); });
        return;
    }
    m_notice->clear();
    m_key->choose(m_key->key().id()); // pins the choice, or a newer key would take its place
    const hall::Publication* present = m_hall.publication();
    m_opensWhenReady = !present || present->key().id() != m_key->key().id();
    if (!m_opensWhenReady) {
        m_notice->attempt([this] { m_webServer->start(); });
    } else if (!m_publishing.isRunning()) {
        publishDocuments();
    }
}

void HallPanel::startLiarGame()
{
    m_makingLiar.start([](Progress& progress) { return hall::publishLie(progress); },
                       [this](const hall::Publication& lie) {
                           m_hall.startLiarGame(lie);
                           followPage();
                       });
}

void HallPanel::askFromLesson(const hall::Question& question)
{
    m_isQuestionFromLesson = true;
    m_hall.ask(question);
    m_tabs->showPage(m_pages.vote);
}

void HallPanel::setHasOpenLesson(bool hasOpenLesson)
{
    m_hasOpenLesson = hasOpenLesson;
    refresh();
}

void HallPanel::followPage()
{
    const QWidget* page = m_tabs->currentPage();
    if (page == m_pages.check) {
        m_key->whenUnlocked(
            [this] { m_hall.setActivity(hall::Activity::Check); },
            [this] {
                m_tabs->showPage(m_pages.join);
                m_notice->showMessage(
                    Tone::Info,
                    Tr::tr("The key is still locked. Check my signature needs its passphrase, or another key."));
            });
    } else if (page == m_pages.liar) {
        m_hall.liarGame() ? m_hall.setActivity(hall::Activity::Liar) : startLiarGame();
    } else if (page == m_pages.vote) {
        if (!m_hall.vote()) {
            m_questions->chooseNext();
        }
        m_hall.setActivity(hall::Activity::Vote);
    }
    refresh();
}

void HallPanel::refresh()
{
    const auto offer = [](QAction* action, bool isShown, bool isEnabled = true) {
        action->setVisible(isShown);
        action->setEnabled(isShown && isEnabled);
    };
    auto* page = static_cast<hall::HallPage*>(m_tabs->currentPage());
    const hall::LiarGame* game = m_hall.liarGame();
    const long waiting = m_server->waitingCount();
    m_key->setEnabled(!m_webServer->isOpen());
    offer(m_actions.open, !m_webServer->isOpen());
    offer(m_actions.hideVerdicts, page == m_pages.check);
    offer(m_actions.nextRound, page == m_pages.liar, game && game->round < hall::LiarGame::mostRounds);
    offer(m_actions.newLiar, page == m_pages.liar);
    offer(m_actions.reveal, page == m_pages.vote, m_hall.vote() && !m_hall.vote()->isRevealed);
    // In a lesson, C and D choose an answer. Out of habit, a lecturer may press them here too.
    const bool showsLessonsQuestion = page == m_pages.vote && m_isQuestionFromLesson && isPresenting();
    offer(m_actions.nextQuestion, page == m_pages.vote && !showsLessonsQuestion);
    offer(m_actions.checkPage, !showsLessonsQuestion);
    offer(m_actions.closeDoor, !showsLessonsQuestion);
    offer(m_actions.backToLesson, m_hasOpenLesson);
    offer(m_actions.approveAll, waiting > 0);
    m_actions.approveAll->setText(waiting > 0 ? Tr::tr("Approve all %1").arg(waiting) : Tr::tr("Approve all"));
    m_actions.simulate->setChecked(!m_simulated.isEmpty());
    page->refresh();
}

} // namespace movalab
