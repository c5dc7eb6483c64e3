#include "bench/runner.h"
#include "bench/statistics.h"
#include "support/suite.h"

#include <numeric>

namespace movalab::test {

class BenchTest : public QObject {
    Q_OBJECT

    static Estimate ofOneTo(std::size_t count)
    {
        std::vector<double> samples(count);
        std::iota(samples.rbegin(), samples.rend(), 1);
        return estimateMedian(samples);
    }

    static Plan signingPlan(std::vector<long> sizes, std::vector<std::string> cases)
    {
        return {.experiment = &experimentNamed("signing"),
                .sizes = std::move(sizes),
                .cases = std::move(cases),
                .samples = 3};
    }

private slots:
    void theIntervalUsesTheTabulatedRanks()
    {
        for (const auto& [count, rank] : {std::pair(1, 1), {5, 1}, {8, 1}, {9, 2}, {20, 6}, {100, 40}, {10000, 4902}}) {
            const Estimate estimate = ofOneTo(count);
            QCOMPARE(estimate.median, (count + 1) / 2.0);
            QCOMPARE(estimate.low, rank);
            QCOMPARE(estimate.high, count + 1 - rank);
        }
    }

    void casesTakeTurns()
    {
        std::vector<std::size_t> order;
        runPlan(signingPlan({64, 80, 64}, {"rsa/crt", "legendre/gmp", "rsa/crt"}), [&](std::size_t row, double time) {
            QVERIFY(time > 0);
            order.push_back(row);
        });
        QCOMPARE(order, (std::vector<std::size_t>{0, 1, 0, 1, 0, 1, 2, 3, 2, 3, 2, 3}));
    }

    void everyAlgorithmIsACase()
    {
        std::map<std::size_t, int> samples;
        runPlan(signingPlan({64}, {}), [&](std::size_t row, double /*time*/) { ++samples[row]; });
        QCOMPARE(samples.size(), 15);
        QVERIFY(std::ranges::all_of(samples, [](const auto& entry) { return entry.second == 3; }));
    }

    void stopsWhenAsked()
    {
        Progress progress;
        int samples = 0;
        const auto stopAtOnce = [&](std::size_t /*row*/, double /*time*/) {
            ++samples;
            progress.cancel();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, runPlan(signingPlan({64}, {}), stopAtOnce, progress));
        QCOMPARE(samples, 1);
    }

    void badPlansAreRefused()
    {
        QCOMPARE(problemOf([] { std::ignore = experimentNamed("nothing"); }), Problem::UnknownExperiment);
        QCOMPARE(problemOf([] { std::ignore = rowsOf(signingPlan({64}, {"rsa"})); }), Problem::UnknownCase);
        QCOMPARE(problemOf([] { std::ignore = rowsOf(signingPlan({64, 16}, {"rsa/crt"})); }), Problem::KeySize);
    }
};

MOVALAB_SUITE(BenchTest);

} // namespace movalab::test

#include "bench_test.moc"
