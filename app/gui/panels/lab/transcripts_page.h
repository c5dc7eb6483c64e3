#pragma once

#include "bench/statistics.h"
#include "gui/panels/lab/lab_page.h"
#include "workflow/lab/demonstrations.h"

namespace movalab {

class Notice;
class TranscriptPicture;

/// Shows a real transcript beside a simulated one, and asks the user to tell them apart.
class TranscriptsPage : public LabPage {
public:
    TranscriptsPage();

    void run() override;

protected:
    void takeState(const LabState& state) override;
    [[nodiscard]] LabState readState() const override;

private:
    /// Says which transcript was simulated. `guess` is the user's pick, if there was one.
    void reveal(std::optional<std::size_t> guess);

    std::array<TranscriptPicture*, 2> m_transcripts{};
    std::array<QPushButton*, 2> m_picks{};
    Notice* m_answer;
    QLabel* m_scoreText;
    std::optional<TwoTranscripts> m_pair;
    bool m_isRevealed = false;
    bench::Tally m_score;
};

} // namespace movalab
