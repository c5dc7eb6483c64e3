#pragma once

#include "common/job.h"
#include "gui/panels/lab/lab_page.h"

namespace movalab {

class CrowdPicture;
class Notice;

/// Lets a hundred liars play a run each, and shows round by round which of them are caught.
class CrowdPage : public LabPage {
public:
    CrowdPage();

    void joinLesson() override;
    void run() override { play(0); }
    [[nodiscard]] PresenterControls presenterControls() const override { return {m_strategy, m_kind, m_steps}; }

protected:
    void takeState(const LabState& state) override;
    [[nodiscard]] bool keepResultFor(const LabState& state) override;
    [[nodiscard]] LabState readState() const override;
    [[nodiscard]] bool hasResult() const override { return m_lastRound > 0; }

private:
    /// Plays the runs, and then shows them after `round`, or after the last if there are fewer.
    void play(std::size_t round);
    void showRound(std::size_t round);

    QComboBox* m_strategy;
    QComboBox* m_kind;
    QPushButton* m_walkThrough;
    Notice* m_problem;
    CrowdPicture* m_picture;
    StepControls* m_steps;
    /// Stands in for m_steps beside a lesson.
    QPushButton* m_nextRound;
    /// The round in view, or the one to show once the runs have been played.
    std::size_t m_round = 0;
    /// It is 0 until the runs have been played.
    std::size_t m_lastRound = 0;
    Job m_job;
};

} // namespace movalab
