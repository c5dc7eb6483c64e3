#include "gui/panels/chaum/chaum_panel.h"

#include "teaching/panel_states/panel_state.h"

namespace movalab {

ChaumPanel::ChaumPanel() = default;

void ChaumPanel::showState(const PanelState& /*state*/) {}

PanelState ChaumPanel::panelState() const
{
    return {ChaumState()};
}

void ChaumPanel::joinLesson() {}

} // namespace movalab
