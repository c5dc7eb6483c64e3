#include "gui/panels/lab/lab_page.h"

#include "common/job.h"

#include <QRandomGenerator>

namespace movalab {
namespace {

/// The fields of the state that decide what is computed.
QJsonObject labSettingsOf(LabState state)
{
    state.runs = false;
    state.roundShown = 0;
    return state.toJson();
}

} // namespace

void LabPage::setState(const LabState& state)
{
    m_isSetUp = true;
    LabState shown = this->state();
    if (!state.seed) {
        shown.seed.reset(); // any seed will do
    }
    if (labSettingsOf(shown) == labSettingsOf(state) && (hasResult() || isBusy()) && keepResultFor(state)) {
        return;
    }
    m_seed = state.seed;
    m_seededSettings = {};
    takeState(state);
}

LabState LabPage::state() const
{
    LabState shown = readState();
    shown.seed = m_seed;
    return shown;
}

long LabPage::seedForRun()
{
    const QJsonObject settings = labSettingsOf(readState());
    if (std::exchange(m_seededSettings, settings) == settings || !m_seed) {
        constexpr int seedCount = 1'000'000;
        m_seed = QRandomGenerator::global()->bounded(seedCount);
    }
    return *m_seed;
}

bool LabPage::isBusy() const
{
    return std::ranges::any_of(findChildren<Job*>(), &Job::isRunning);
}

void LabPage::showEvent(QShowEvent* event)
{
    if (!std::exchange(m_isSetUp, true)) {
        run();
    }
    emit shown();
    QWidget::showEvent(event);
}

} // namespace movalab
