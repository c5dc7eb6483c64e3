#pragma once

#include "gui/panels/lab/lab_page.h"

namespace movalab {

class RateView;

/// Measures how often a lying signer is believed, as the number of rounds grows.
class LiarPage : public LabPage {
public:
    LiarPage();

    void joinLesson() override;
    void run() override;
    [[nodiscard]] PresenterControls presenterControls() const override { return {m_strategy, m_kind}; }

protected:
    void takeState(const LabState& state) override;
    [[nodiscard]] LabState readState() const override;

private:
    void takeChoices();
    void describeStrategy();

    QComboBox* m_strategy;
    QComboBox* m_kind;
    QSpinBox* m_rounds;
    QSpinBox* m_runs;
    QLabel* m_plan;
    QPushButton* m_walkThrough;
    RateView* m_view;
};

} // namespace movalab
