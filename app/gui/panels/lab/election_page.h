#pragma once

#include "common/job.h"
#include "gui/panels/lab/lab_page.h"
#include "workflow/lab/election.h"

namespace movalab {

class BarPicture;
class Notice;

/// Times the verification of an election's signed ballots, one by one and in batches.
class ElectionPage : public LabPage {
public:
    ElectionPage();

    void run() override;

protected:
    void takeState(const LabState& state) override;
    [[nodiscard]] LabState readState() const override;

private:
    void clear();
    /// Starts checking the ballots by the next method, or shows the conclusion after the last.
    void goOn(const std::shared_ptr<const Election>& election);
    void showCounts(const QString& underWay = {});

    QSpinBox* m_ballots;
    QSpinBox* m_changed;
    QLabel* m_stage;
    BarPicture* m_bars;
    Notice* m_finding;
    std::vector<CountResult> m_counts;
    Job m_job;
};

} // namespace movalab
