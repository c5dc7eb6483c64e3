#pragma once

#include "gui/panels/lab/lab_page.h"

namespace movalab {

class SafeguardCard;

/// Shows the signer's four safeguards, each with the attack that it stops. Switching one off runs that attack again.
class SafeguardsPage : public LabPage {
public:
    SafeguardsPage();

    void run() override;
    [[nodiscard]] PresenterControls presenterControls() const override { return {.kind = m_kind}; }

protected:
    void takeState(const LabState& state) override;
    [[nodiscard]] bool keepResultFor(const LabState& /*state*/) override { return true; }
    [[nodiscard]] LabState readState() const override;

private:
    QComboBox* m_kind;
    std::vector<SafeguardCard*> m_cards;
    bool m_hasRun = false;
};

} // namespace movalab
