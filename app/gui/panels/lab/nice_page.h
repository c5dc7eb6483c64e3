#pragma once

#include "common/job.h"
#include "gui/panels/lab/lab_page.h"

namespace movalab {

class FormulaPicture;
class Notice;

/// Runs the two attacks that break NICE-Schnorr, on a fresh key each time.
class NicePage : public LabPage {
public:
    NicePage();

    void run() override;

protected:
    void takeState(const LabState& state) override;
    [[nodiscard]] LabState readState() const override;

private:
    void clear();

    QSpinBox* m_bits;
    QCheckBox* m_repaired;
    std::array<FormulaPicture*, 2> m_workings{};
    std::array<Notice*, 2> m_outcomes{};
    bool m_hasOutcomes = false;
    Job m_job;
};

} // namespace movalab
