#include "bench/runner.h"

#include <algorithm>
#include <cmath>

namespace movalab::bench {
namespace {

/// A sample repeats a quick operation until it lasts about this long, far above the clock's resolution.
constexpr Nanoseconds sampleLength = std::chrono::milliseconds(2);
constexpr long leastTimedSamples = 3;
/// The fewest samples that give a ratio a 95% interval. A run takes up to half as long again to reach them.
constexpr long samplesForRatios = 7;
/// The number of sizes set up at once is limited, because each can hold 128 MiB of tables.
constexpr std::size_t mostSizesAtOnce = 6;

/// Takes the samples of one row.
struct Sampler {
    std::size_t row;
    WorkloadPtr workload;
    long operations = 1;
    long taken = 0;
    Nanoseconds spent{}; ///< The time used so far, including the checks of results.

    /// Warms the workload up, and works out how many operations make one sample.
    void warmUp()
    {
        for (int pass = 0; pass < 3 && (pass == 0 || operations > 1); ++pass) {
            // Elapsed time is measured here, because the time that a workload reports may cover only part of its work.
            const Clock::time_point start = Clock::now();
            std::ignore = workload->time(operations);
            const Nanoseconds each = std::max(Nanoseconds(Clock::now() - start) / operations, Nanoseconds(1));
            operations = std::lround(std::ceil(sampleLength / each));
        }
    }

    void sampleInto(const SampleSink& sink)
    {
        const Clock::time_point start = Clock::now();
        const Nanoseconds each = workload->time(operations) / operations;
        spent += Clock::now() - start;
        ++taken;
        sink(row, each.count(), workload->counts);
    }
};

bool sharesSetUp(const Row& first, const Row& second)
{
    return first.size == second.size && first.order == second.order;
}

/// The index after the last row that is set up together with the row `first`.
std::size_t endOfBatch(const std::vector<Row>& rows, std::size_t first, double memoryLimit)
{
    std::size_t sizes = 1;
    double memory = rows[first].memoryNeeded();
    std::size_t end = first + 1;
    for (; end < rows.size(); ++end) {
        sizes += sharesSetUp(rows[end - 1], rows[end]) ? 0 : 1;
        memory += rows[end].memoryNeeded();
        if (sizes > mostSizesAtOnce || memory > memoryLimit) {
            break;
        }
    }
    return end;
}

/// Sets up the rows from `first` to before `end`. Each gives its first sample at once, so that a chart need not wait
/// for the slowest set-up.
std::vector<Sampler> setUp(const Plan& plan, const std::vector<Row>& rows, std::size_t first, std::size_t end,
                           const SampleSink& sink, Progress& progress)
{
    std::vector<Sampler> samplers;
    for (std::size_t row = first; row < end;) {
        const Row& shared = rows[row];
        CaseContext context(shared.size, plan.seed, plan.paper, progress);
        context.order = shared.order;
        context.parameters = plan.parameters;
        context.encoded = plan.encoded;
        for (; row < end && sharesSetUp(shared, rows[row]); ++row) {
            progress.report(0, 0); // how long the set-up takes is unknown
            samplers.push_back({row, rows[row].measured->prepare(context)});
            samplers.back().warmUp();
            samplers.back().sampleInto(sink);
        }
    }
    return samplers;
}

/// Takes samples until each row has the given number, counting the one from its set-up.
void sampleInTurn(std::vector<Sampler>& samplers, long samples, const SampleSink& sink, Progress& progress)
{
    for (long round = 1; round < samples; ++round) {
        for (Sampler& sampler : samplers) {
            progress.report(round, samples);
            sampler.sampleInto(sink);
        }
    }
}

/// Takes samples for the given duration. The case that has used the least time goes next, so one slow case does not
/// leave the others short of samples.
void sampleFor(std::vector<Sampler>& samplers, Nanoseconds duration, const SampleSink& sink, Progress& progress)
{
    const Clock::time_point start = Clock::now();
    for (;;) {
        const double fraction = (Clock::now() - start) / duration;
        const long afterTime = fraction < 1.5 ? samplesForRatios : leastTimedSamples;
        const long wanted = fraction < 1 ? Plan::mostSamples : afterTime;
        Sampler& next = *std::ranges::min_element(
            samplers, {}, [wanted](const Sampler& each) { return std::pair(each.taken >= wanted, each.spent); });
        if (next.taken >= wanted) {
            return;
        }
        progress.report(std::min(fraction, 1.0), 1.0);
        next.sampleInto(sink);
    }
}

} // namespace

void runPlan(const Plan& plan, const SampleSink& sink, Progress& progress)
{
    const std::vector<Row> rows = rowsOf(plan);
    for (std::size_t first = 0; first < rows.size();) {
        const std::size_t end = endOfBatch(rows, first, plan.memoryLimit);
        std::vector<Sampler> samplers = setUp(plan, rows, first, end, sink, progress);
        if (plan.samples) {
            sampleInTurn(samplers, *plan.samples, sink, progress);
        } else {
            sampleFor(samplers, std::chrono::duration<double>(plan.seconds) * samplers.size() / rows.size(), sink,
                      progress);
        }
        first = end;
    }
}

} // namespace movalab::bench
