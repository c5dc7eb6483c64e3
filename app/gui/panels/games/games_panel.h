#pragma once

#include "gui/widgets/teaching_panel.h"
#include "teaching/panel_states/game_state.h"

#include <QPushButton>

#include <map>

namespace movalab {

class Tabs;
namespace games {
class GamePicture;
}

/// A tab for each game. Below it are a switch between the game's two versions, if it has two, and Play again.
class GamesPanel : public TeachingPanel {
public:
    GamesPanel();

    void showState(const PanelState& state) override;
    [[nodiscard]] PanelState panelState() const override;
    void joinLesson() override;
    void setPresenting(bool presenting) override;

protected:
    /// Notices which tab is in view.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] games::GamePicture& picture() const { return *m_pictures.at(m_current); }
    /// Whether Play again draws a new target. A lesson keeps the one that it has set.
    [[nodiscard]] bool offersNewTarget() const;
    void playAgain();
    void switchVersion();
    void showNextGame();
    void followPicture();

    std::map<GameState::Game, games::GamePicture*> m_pictures;
    GameState::Game m_current = GameState::Game::BuildQuestion;
    bool m_isInLesson = false;
    Tabs* m_tabs;
    QPushButton* m_firstVersion;
    QPushButton* m_secondVersion;
    QPushButton* m_playAgain;
    QWidget* m_buttonRow = new QWidget;
    QAction* m_playAgainAction;
    QAction* m_otherVersionAction;
};

} // namespace movalab
