#pragma once

#include "gui/widgets/teaching_panel.h"

namespace movalab {

class GamesPanel : public TeachingPanel {
public:
    GamesPanel();

    void showState(const PanelState& state) override;
    [[nodiscard]] PanelState panelState() const override;
    void joinLesson() override;
};

} // namespace movalab
