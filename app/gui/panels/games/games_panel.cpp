#include "gui/panels/games/games_panel.h"

#include "gui/panels/games/denial_picture.h"
#include "gui/panels/games/dishonest_verifier_picture.h"
#include "gui/panels/games/forgery_picture.h"
#include "gui/panels/games/guessing_picture.h"
#include "gui/panels/games/question_picture.h"
#include "gui/panels/games/seal_picture.h"
#include "gui/widgets/tabs.h"
#include "teaching/panel_states/panel_state.h"

#include <QAction>
#include <QEvent>

namespace movalab {
namespace {

/// The names of a game's two versions, and which of them a state has.
struct GameVersions {
    QString first;
    QString second;
    bool isSecond;
};

std::optional<GameVersions> gameVersionsOf(const GameState& state)
{
    switch (state.game) {
    case GameState::Game::BuildQuestion:
        return GameVersions{Tr::tr("Any question"), Tr::tr("Hit a target"), state.target.has_value()};
    case GameState::Game::DenyTruth:
        return GameVersions{Tr::tr("True claim"), Tr::tr("False claim"), state.claimIsFalse};
    case GameState::Game::NoSeal:
        return GameVersions{Tr::tr("No envelope"), Tr::tr("With the envelope"), state.isSealed};
    case GameState::Game::GetSigned:
        return GameVersions{Tr::tr("Careful signer"), Tr::tr("Careless signer"), state.isCareless};
    default:
        return std::nullopt;
    }
}

GameState otherGameVersion(GameState state)
{
    state.isSolved = false;
    switch (state.game) {
    case GameState::Game::BuildQuestion:
        state.target = state.target ? std::nullopt : std::optional(games::drawTarget(std::nullopt));
        state.withPoint.reset();
        break;
    case GameState::Game::DenyTruth:
        state.claimIsFalse = !state.claimIsFalse;
        break;
    case GameState::Game::NoSeal:
        state.isSealed = !state.isSealed;
        break;
    case GameState::Game::GetSigned:
        state.isCareless = !state.isCareless;
        break;
    default:
        break;
    }
    return state;
}

} // namespace

GamesPanel::GamesPanel()
    : m_pictures{{GameState::Game::BuildQuestion, new games::QuestionPicture},
                 {GameState::Game::DenyTruth, new games::DenialPicture},
                 {GameState::Game::NoSeal, new games::SealPicture},
                 {GameState::Game::GetSigned, new games::DishonestVerifierPicture},
                 {GameState::Game::ForgeTranscript, new games::ForgeryPicture},
                 {GameState::Game::GuessWords, new games::GuessingPicture}},
      m_tabs(new Tabs({{Tr::tr("Build a question"), m_pictures.at(GameState::Game::BuildQuestion)},
                       {Tr::tr("Deny the truth"), m_pictures.at(GameState::Game::DenyTruth)},
                       {Tr::tr("Confirm a lie"), m_pictures.at(GameState::Game::NoSeal)},
                       {Tr::tr("Get it signed"), m_pictures.at(GameState::Game::GetSigned)},
                       {Tr::tr("Forge a transcript"), m_pictures.at(GameState::Game::ForgeTranscript)},
                       {Tr::tr("Guess the word"), m_pictures.at(GameState::Game::GuessWords)}})),
      m_firstVersion(button({}, "tab")),
      m_secondVersion(button({}, "tab")),
      m_playAgain(button({})),
      m_playAgainAction(addPresenterAction({}, Qt::Key_N, [this] { playAgain(); })),
      m_otherVersionAction(addPresenterAction({}, Qt::Key_V, [this] { switchVersion(); }))
{
    addPresenterAction(Tr::tr("Show a play"), Qt::Key_S, [this] { picture().showModelPlay(); });
    addPresenterAction(Tr::tr("Next game"), Qt::Key_T, [this] { showNextGame(); });

    auto* versions = new QWidget;
    versions->setLayout(row({m_firstVersion, m_secondVersion}));
    versions->layout()->setSpacing(3);
    for (QPushButton* version : {m_firstVersion, m_secondVersion}) {
        version->setCheckable(true);
        version->setAutoExclusive(true);
    }
    connect(m_secondVersion, &QPushButton::toggled, this, [this](bool isSecond) {
        if (const auto present = gameVersionsOf(picture().state()); present && present->isSecond != isSecond) {
            switchVersion();
        }
    });
    connect(m_playAgain, &QPushButton::clicked, this, &GamesPanel::playAgain);
    m_buttonRow->setLayout(row({hideWhenPresenting(versions), {}, m_playAgain}));
    setContent(column({{m_tabs, 1}, m_buttonRow}), m_tabs);

    for (const auto& [game, each] : m_pictures) {
        each->installEventFilter(this);
        connect(each, &games::GamePicture::changed, this, &GamesPanel::followPicture);
    }
    followPicture();
}

void GamesPanel::showState(const PanelState& state)
{
    const auto& wanted = std::get<GameState>(state.content);
    m_current = wanted.game;
    picture().showState(wanted);
    m_tabs->showPage(&picture());
    followPicture();
}

PanelState GamesPanel::panelState() const
{
    return {picture().state()};
}

void GamesPanel::joinLesson()
{
    m_isInLesson = true;
    followPicture();
}

void GamesPanel::setPresenting(bool presenting)
{
    TeachingPanel::setPresenting(presenting);
    // The projector's strip has its own Play again, which a lesson switches off.
    m_buttonRow->setVisible(m_isInLesson || !presenting);
}

bool GamesPanel::eventFilter(QObject* watched, QEvent* event)
{
    if (const auto* shown = qobject_cast<games::GamePicture*>(watched);
        shown && event->type() == QEvent::ShowToParent) {
        m_current = shown->state().game;
        followPicture();
    }
    return false;
}

bool GamesPanel::offersNewTarget() const
{
    return !m_isInLesson && picture().state().target;
}

void GamesPanel::playAgain()
{
    if (offersNewTarget()) {
        picture().showState({.target = games::drawTarget(picture().state().target)});
    } else {
        picture().playAgain();
    }
}

void GamesPanel::switchVersion()
{
    if (gameVersionsOf(picture().state())) {
        picture().showState(otherGameVersion(picture().state()));
    }
}

void GamesPanel::showNextGame()
{
    const auto next = m_pictures.upper_bound(m_current);
    m_tabs->showPage((next == m_pictures.end() ? m_pictures.begin() : next)->second);
}

void GamesPanel::followPicture()
{
    m_playAgain->setText(offersNewTarget() ? Tr::tr("New target") : Tr::tr("Play again"));
    m_playAgainAction->setText(m_playAgain->text());
    setRole(m_playAgain, picture().isOver() && !(m_isInLesson && picture().state().isSolved) ? "primary" : "");

    const std::optional<GameVersions> versions = gameVersionsOf(picture().state());
    m_firstVersion->setVisible(versions.has_value());
    m_secondVersion->setVisible(versions.has_value());
    // A lesson switches the presenter's actions off, and they must stay so.
    if (!m_isInLesson) {
        m_otherVersionAction->setVisible(versions.has_value());
    }
    if (versions) {
        m_firstVersion->setText(versions->first);
        m_secondVersion->setText(versions->second);
        (versions->isSecond ? m_secondVersion : m_firstVersion)->setChecked(true);
        m_otherVersionAction->setText(versions->isSecond ? versions->first : versions->second);
    }
}

} // namespace movalab
