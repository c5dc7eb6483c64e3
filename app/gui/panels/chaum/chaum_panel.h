#pragma once

#include "gui/widgets/teaching_panel.h"

namespace movalab {

class ChaumPanel : public TeachingPanel {
public:
    ChaumPanel();

    void showState(const PanelState& state) override;
    [[nodiscard]] PanelState panelState() const override;
    void joinLesson() override;
};

} // namespace movalab
