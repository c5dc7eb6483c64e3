#include "bench/runner.h"

#include "base/errors.h"
#include "base/lookup.h"

#include <algorithm>
#include <chrono>
#include <cmath>

namespace movalab {
namespace {

using Clock = std::chrono::steady_clock;
using Nanoseconds = std::chrono::duration<double, std::nano>;
using Seconds = std::chrono::duration<double>;

/// A sample repeats a quick operation until it lasts about this long, far above the clock's resolution.
constexpr Nanoseconds sampleLength = std::chrono::milliseconds(2);
constexpr long leastTimedSamples = 3;

template <class Item>
std::vector<Item> withoutRepeats(const std::vector<Item>& items)
{
    std::vector<Item> distinct;
    for (const Item& item : items) {
        if (std::ranges::find(distinct, item) == distinct.end()) {
            distinct.push_back(item);
        }
    }
    return distinct;
}

class Sampler {
public:
    /// Warms the workload up, and learns from that how many operations make a sample.
    Sampler(std::size_t row, std::unique_ptr<Workload> workload) : m_row(row), m_workload(std::move(workload))
    {
        for (int pass = 0; pass < 2; ++pass) {
            m_operations = std::lround(std::ceil(sampleLength.count() / std::max(sample(), 1.0)));
        }
    }

    [[nodiscard]] std::size_t row() const { return m_row; }

    [[nodiscard]] double sample()
    {
        m_workload->prepare(m_operations);
        const Clock::time_point start = Clock::now();
        m_workload->run();
        const Nanoseconds elapsed = Clock::now() - start;
        m_workload->verify();
        return elapsed.count() / static_cast<double>(m_operations);
    }

private:
    std::size_t m_row;
    std::unique_ptr<Workload> m_workload;
    long m_operations = 1;
};

std::vector<Sampler> setUpSize(const Plan& plan, const std::vector<Row>& rows, long size, Progress& progress)
{
    const std::unique_ptr<Fixture> fixture = plan.experiment->setUp(size, plan.seed);
    std::vector<Sampler> samplers;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (rows[row].size == size) {
            progress.report(0, 0); // how long the set-up takes is unknown
            samplers.emplace_back(row, fixture->workload(rows[row].caseId, progress));
        }
    }
    return samplers;
}

std::vector<long> sizesOf(const Plan& plan)
{
    return plan.sizes.empty() ? std::vector{plan.experiment->defaultSize} : withoutRepeats(plan.sizes);
}

} // namespace

std::vector<Row> rowsOf(const Plan& plan)
{
    const std::vector<Case>& known = plan.experiment->cases;
    std::vector<std::string> ids = withoutRepeats(plan.cases);
    if (ids.empty()) {
        std::ranges::transform(known, std::back_inserter(ids), &Case::id);
    }
    std::vector<Row> rows;
    for (const long size : sizesOf(plan)) {
        for (const std::string& id : ids) {
            const Case* chosen = findById(known, id);
            if (!chosen) {
                throw InputError(Problem::UnknownCase, id, listIds(known));
            }
            chosen->checkSize(size);
            rows.push_back({id, size});
        }
    }
    return rows;
}

void runPlan(const Plan& plan, const SampleSink& sink, Progress& progress)
{
    const std::vector<Row> rows = rowsOf(plan);
    const std::vector<long> sizes = sizesOf(plan);
    const Seconds share(plan.seconds / static_cast<double>(sizes.size()));
    for (const long size : sizes) {
        std::vector<Sampler> samplers = setUpSize(plan, rows, size, progress);
        const Clock::time_point start = Clock::now();
        const auto fractionDone = [&](long taken) {
            const auto shareOf = [taken](long count) {
                return static_cast<double>(taken) / static_cast<double>(count);
            };
            if (plan.samples) {
                return shareOf(*plan.samples);
            }
            const double ofTime = Seconds(Clock::now() - start) / share;
            return std::clamp(ofTime, shareOf(Plan::mostSamples), shareOf(leastTimedSamples));
        };
        for (long taken = 0; fractionDone(taken) < 1; ++taken) {
            for (Sampler& sampler : samplers) {
                progress.report(fractionDone(taken), 1.0);
                sink(sampler.row(), sampler.sample());
            }
        }
    }
}

} // namespace movalab
