#pragma once

#include "common/job.h"
#include "gui/panels/lab/lab_page.h"

namespace movalab {

class BallotsPicture;
class BarPicture;
class Notice;

/// Shows Boyd and Pavlovski's attack on a batch verification that does not test its inputs for group membership.
class LenientPage : public LabPage {
public:
    LenientPage();

    void run() override;

protected:
    void takeState(const LabState& state) override;
    [[nodiscard]] LabState readState() const override;

private:
    void clear();

    QSpinBox* m_shifted;
    QCheckBox* m_oddWeights;
    BallotsPicture* m_ballots;
    BarPicture* m_bars;
    Notice* m_finding;
    bool m_hasTrials = false;
    Job m_job;
};

} // namespace movalab
