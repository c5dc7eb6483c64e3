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

    /// Shows the state. A result that is there for the same settings, or on its way, is kept if the state asks for one.
    void setState(const LabState& state);
    [[nodiscard]] LabState state() const;
    /// From now on the page runs only when its state or the user says so.
    virtual void joinLesson() { m_isSetUp = true; }
    /// Runs the page's experiment with its present settings.
    virtual void run() = 0;
    [[nodiscard]] virtual PresenterControls presenterControls() const { return {}; }

signals:
    void shown();
    void walkthroughRequested(const movalab::PreparedRun& prepared);
    /// The user asks for another page of the lab.
    void stateRequested(const movalab::LabState& state);

protected:
    /// Sets the controls, drops the result, and runs if the state says so.
    virtual void takeState(const LabState& state) = 0;
    /// Is called in place of takeState() when the settings are the same, and their result is there or on its way.
    /// Returns false if the state cannot be shown with that result.
    [[nodiscard]] virtual bool keepResultFor(const LabState& state) { return state.runs; }
    /// What the controls and the result say. The seed is left out.
    [[nodiscard]] virtual LabState readState() const = 0;
    /// Whether the page has finished computing something for its present settings.
    [[nodiscard]] virtual bool hasResult() const { return readState().runs; }
    /// The seed stays for the first run with the present settings, and a repeat gets a fresh one. Since state() reports
    /// it, a lesson's page can show that very run again.
    [[nodiscard]] long seedForRun();
    /// Whether one of the page's jobs is running.
    [[nodiscard]] bool isBusy() const;
    void showEvent(QShowEvent* event) override;

private:
    bool m_isSetUp = false;
    std::optional<long> m_seed;
    /// The settings of the latest run that got the seed.
    QJsonObject m_seededSettings;
};

} // namespace movalab
