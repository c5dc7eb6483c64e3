#pragma once

#include "gui/panels/lab/lab_page.h"

namespace movalab {

class RateView;

/// Measures how often a forger guesses a short signature, one request at a time, before the signer's budget is spent.
class GuessingPage : public LabPage {
public:
    GuessingPage();

    void joinLesson() override;
    void run() override;

protected:
    void takeState(const LabState& state) override;
    [[nodiscard]] LabState readState() const override;

private:
    QSpinBox* m_bits;
    QSpinBox* m_budget;
    QSpinBox* m_forgers;
    RateView* m_view;
};

} // namespace movalab
