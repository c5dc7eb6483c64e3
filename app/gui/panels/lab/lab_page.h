#pragma once

#include "gui/widgets/controls.h"
#include "teaching/panel_states/lab_state.h"
#include "workflow/prepared_run.h"

namespace movalab {

class StepControls;

/// One page of the cheating lab. It runs by itself when it is first shown, unless a lesson has set it up.
class LabPage : public QWidget {
    Q_OBJECT

public:
    /// The controls that a presenter's keys operate. A page leaves out those that it does not have.
    struct PresenterControls {
        QComboBox* cheater = nullptr;
        QComboBox* kind = nullptr;
        StepControls* steps = nullptr;
    };

    void setState(const LabState& state);
    /// Runs the page's experiment with its present settings and new random numbers.
    virtual void run() = 0;
    [[nodiscard]] virtual PresenterControls presenterControls() const { return {}; }

signals:
    void shown();
    void walkthroughRequested(const movalab::PreparedRun& prepared);
    /// The user asks for another page of the lab.
    void stateRequested(const movalab::LabState& state);

protected:
    virtual void takeState(const LabState& state) = 0;
    void showEvent(QShowEvent* event) override;

private:
    bool m_isSetUp = false;
};

} // namespace movalab
