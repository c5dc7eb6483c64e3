#include "workflow/timing/disturbance.h"

#include "workflow/timing/machine.h"

#include <cmath>

namespace movalab {
namespace {

constexpr double toleratedDisturbance = 0.1;
constexpr QStringView processorShareField = u"processorShare";

} // namespace

ProcessorShare::ProcessorShare() : m_start(bench::Clock::now()), m_processorTimeAtStart(threadProcessorTime()) {}

void ProcessorShare::recordIn(Results& results) const
{
    // Windows counts a thread's time in steps of 16 ms.
    constexpr std::chrono::milliseconds shortestSpan(250);
    if (const auto elapsed = bench::Clock::now() - m_start; elapsed >= shortestSpan) {
        const double share = (threadProcessorTime() - m_processorTimeAtStart) / elapsed;
        results.provenance[processorShareField] = std::round(1000 * std::min(share, 1.0)) / 1000;
    }
}

std::optional<double> shareLostToOthers(const Results& run)
{
    const double lost = 1 - std::clamp(run.provenance[processorShareField].toDouble(1), 0.0, 1.0);
    return lost > toleratedDisturbance ? std::optional(lost) : std::nullopt;
}

bool changedSpeed(const Results& run)
{
    constexpr std::size_t leastSamples = 14; // each half then has a 95% interval
    int judged = 0;
    int changed = 0;
    for (const Measurement& row : run.measurements) {
        if (const std::vector<double>& samples = row.rawSamples; samples.size() >= leastSamples) {
            const auto middle = samples.begin() + std::ssize(samples) / 2;
            const bench::Estimate ratio = bench::estimateRatio({middle, samples.end()}, {samples.begin(), middle});
            ++judged;
            changed += ratio.low > 1 + toleratedDisturbance || 1 / ratio.high > 1 + toleratedDisturbance ? 1 : 0;
        }
    }
    return 2 * changed > judged;
}

} // namespace movalab
