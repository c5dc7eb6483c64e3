#include "gui/panels/games/games_panel.h"

#include "teaching/panel_states/panel_state.h"

namespace movalab {

GamesPanel::GamesPanel() = default;

void GamesPanel::showState(const PanelState& /*state*/) {}

PanelState GamesPanel::panelState() const
{
    return {GameState()};
}

void GamesPanel::joinLesson() {}

} // namespace movalab
