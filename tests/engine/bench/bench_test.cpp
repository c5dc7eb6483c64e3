#include "base/lookup.h"
#include "base/random.h"
#include "bench/problems.h"
#include "bench/runner.h"
#include "bench/statistics.h"
#include "support/suite.h"

#include <numeric>
#include <set>

namespace movalab::test {

class BenchTest : public QObject {
    Q_OBJECT

    static bench::Estimate ofOneTo(std::size_t count)
    {
        std::vector<double> samples(count);
        std::iota(samples.rbegin(), samples.rend(), 1);
        return bench::estimateMedian(samples);
    }

    static bench::Plan signingPlan(std::vector<long> sizes, std::vector<std::string> cases)
    {
        return {.experiment = &bench::experimentNamed("signing"),
                .sizes = std::move(sizes),
                .cases = std::move(cases),
                .samples = 3};
    }

private slots:
    void theIntervalUsesTheTabulatedRanks()
    {
        for (const auto& [count, rank] : {std::pair(1, 1), {5, 1}, {8, 1}, {9, 2}, {20, 6}, {100, 40}, {10000, 4902}}) {
            const bench::Estimate estimate = ofOneTo(count);
            QCOMPARE(estimate.median, (count + 1) / 2.0);
            QCOMPARE(estimate.low, rank);
            QCOMPARE(estimate.high, count + 1 - rank);
        }
    }

    void fewSamplesGiveLessConfidence()
    {
        for (const auto& [count, confidence] :
             {std::pair(1, 0.0), {2, 0.5}, {3, 0.75}, {5, 0.9375}, {6, 0.95}, {99, 0.95}}) {
            QCOMPARE(ofOneTo(count).confidence, confidence);
            QCOMPARE(bench::medianConfidence(count), confidence);
        }
    }

    void aRatiosIntervalCoversTheTruthAsOftenAsItSays()
    {
        constexpr int trials = 2000;
        HashStream random("ratio-test");
        // Times are skewed, as these squares are.
        const auto samplesOf = [&random](std::size_t count, double scale) {
            std::vector<double> samples(count);
            std::ranges::generate(
                samples, [&] { return scale * (1 + std::pow(NTL::to_double(random.below(ZZ(100'000))) / 1e5, 2)); });
            return samples;
        };
        for (const auto& [count, confidence] : {std::pair(3, 0.5625), {7, 0.95}, {40, 0.95}}) {
            int covered = 0;
            for (int trial = 0; trial < trials; ++trial) {
                const bench::Estimate ratio = bench::estimateRatio(samplesOf(count, 3), samplesOf(count, 1));
                QCOMPARE(ratio.confidence, confidence);
                QVERIFY(ratio.low > 1);
                covered += ratio.low <= 3 && 3 <= ratio.high ? 1 : 0;
            }
            QVERIFY(covered >= confidence * trials);
        }
    }

    void aCaseIsSampledBeforeTheNextIsSetUp()
    {
        std::string events;
        const auto prepare = [&events](bench::CaseContext& /*context*/) {
            events += 'p';
            return bench::workloadOf([](std::size_t i) { return i; }, std::equal_to());
        };
        const auto memory = [](long /*order*/) { return 600.0; };
        const bench::Experiment experiment{"two",
                                           64,
                                           0,
                                           {{.id = "a", .prepare = prepare, .memoryNeeded = memory},
                                            {.id = "b", .prepare = prepare, .memoryNeeded = memory}},
                                           {}};
        const auto record = [&events](std::size_t row, double /*time*/, const bench::Counts& /*counts*/) {
            events += std::to_string(row);
        };
        bench::runPlan({.experiment = &experiment, .samples = 2}, record);
        QCOMPARE(std::exchange(events, {}), "p0p101");
        // Tables that do not fit together are measured one after the other.
        bench::runPlan({.experiment = &experiment, .samples = 2, .memoryLimit = 1000}, record);
        QCOMPARE(events, "p00p11");
    }

    void aTableThatWouldNotFitIsRefusedOrLeftOut()
    {
        bench::Plan plan{.experiment = &bench::experimentNamed("dlog"), .orders = {251, bench::primeBelow(1L << 30)}};
        QCOMPARE(rowsOf(plan).size(), 2 * plan.experiment->cases.size() - 2);
        QCOMPARE(rowsTooLarge(plan).front().memoryNeeded(), 0x1p37);
        plan.cases = {"bsgs", "table"};
        QCOMPARE(problemOf([&] { std::ignore = rowsOf(plan); }), bench::Problem::TooMuchMemory);
    }

    void thePapersFiguresNeedItsConditions()
    {
        bench::Plan plan{
            .experiment = &bench::experimentNamed("dlog"), .cases = {"bsgs"}, .paper = true, .orders = {600'011, 251}};
        QVERIFY(paperFigureOf(plan, rowsOf(plan).front()).milliseconds &&
                !paperFigureOf(plan, rowsOf(plan).back()).milliseconds);
        plan = {.experiment = &bench::experimentNamed("signing"), .paper = true, .parameters = {.signatureBits = 40}};
        QVERIFY(!paperFigureOf(plan, rowsOf(plan).front()).milliseconds);
    }

    void casesTakeTurns()
    {
        std::vector<std::size_t> order;
        bench::runPlan(signingPlan({64, 80, 64}, {"rsa/crt", "legendre/gmp", "rsa/crt"}),
                       [&](std::size_t row, double time, const bench::Counts& /*counts*/) {
                           QVERIFY(time > 0);
                           order.push_back(row);
                       });
        QCOMPARE(order, (std::vector<std::size_t>{0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3}));
    }

    void everyCaseOfEveryExperimentRuns()
    {
        for (const bench::Experiment& experiment : bench::experiments()) {
            std::set<std::size_t> rows;
            const std::vector<long> sizes{experiment.id == "signing" || experiment.id == "schemes" ? 512 : 96};
            bench::runPlan(
                {.experiment = &experiment,
                 .sizes = experiment.id == "pairing" ? std::vector<long>() : sizes,
                 .samples = 2},
                [&](std::size_t row, double /*time*/, const bench::Counts& /*counts*/) { rows.insert(row); });
            QCOMPARE(rows.size(), experiment.cases.size());
            for (const bench::Comparison& comparison : experiment.comparisons) {
                QVERIFY(findById(experiment.cases, comparison.subject) &&
                        findById(experiment.cases, comparison.baseline));
            }
        }
    }

    void aCurveRunsAtItsOwnSizeAlone()
    {
        bench::Plan plan{.experiment = &bench::experimentNamed("pairing"), .cases = {"bn254/ate", "mnt170/weil"}};
        const std::vector<bench::Row> rows = bench::rowsOf(plan);
        QCOMPARE(rows.size(), 2);
        QCOMPARE(rows[0].size, 170);
        QCOMPARE(rows[1].size, 254);
        plan.sizes = {254};
        QVERIFY(problemOf([&] { std::ignore = rowsOf(plan); }) == bench::Problem::CaseHasOneSize);
        plan.cases.clear();
        QCOMPARE(rowsOf(plan).front().measured->id, "bn254/ate");
        plan.sizes = {200};
        QVERIFY(problemOf([&] { std::ignore = rowsOf(plan); }) == bench::Problem::CaseHasOneSize);
    }

    void iterationsMatchThePaperWithinTwoPerCent()
    {
        int compared = 0;
        for (const char* id : {"quartic", "dlog"}) {
            bench::CaseContext setting(bench::experimentNamed(id).paperSize, 1, true, Progress::unwatched());
            setting.order = bench::experimentNamed(id).usualOrder.value_or(bench::UsualOrder()).paper;
            for (const bench::Case& each : bench::experimentNamed(id).cases) {
                if (const std::optional<double> printed = each.paper.iterations) {
                    const double counted = each.prepare(setting)->counts.iterations.value_or(0);
                    qInfo() << each.id.c_str() << counted << *printed;
                    QVERIFY(std::abs(counted / *printed - 1) < 0.02);
                    ++compared;
                }
            }
        }
        QCOMPARE(compared, 15);
    }

    void aWrongResultIsCaught()
    {
        const bench::WorkloadPtr workload =
            bench::workloadOf([](std::size_t i) { return i == 7 ? 0 : i; }, std::equal_to());
        QVERIFY(workload->time(5).count() >= 0);
        QVERIFY_THROWS_EXCEPTION(std::logic_error, std::ignore = workload->time(5));
    }

    void aDurationGivesEveryCaseThreeSamples()
    {
        bench::Plan plan = signingPlan({64}, {});
        plan.samples.reset();
        plan.seconds = 1e-9;
        std::map<std::size_t, int> samples;
        bench::runPlan(plan,
                       [&](std::size_t row, double /*time*/, const bench::Counts& /*counts*/) { ++samples[row]; });
        QCOMPARE(samples.size(), plan.experiment->cases.size() - 1); // OpenSSL makes no RSA key so short
        QVERIFY(std::ranges::all_of(samples, [](const auto& entry) { return entry.second == 3; }));
    }

    void stopsWhenAsked()
    {
        Progress progress;
        int samples = 0;
        const auto stopAtOnce = [&](std::size_t /*row*/, double /*time*/, const bench::Counts& /*counts*/) {
            ++samples;
            progress.cancel();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, runPlan(signingPlan({64}, {}), stopAtOnce, progress));
        QCOMPARE(samples, 1);
    }

    void badPlansAreRefused()
    {
        QCOMPARE(problemOf([] { std::ignore = bench::experimentNamed("nothing"); }), bench::Problem::UnknownExperiment);
        QCOMPARE(problemOf([] { std::ignore = rowsOf(signingPlan({64}, {"rsa"})); }), bench::Problem::UnknownCase);
        QCOMPARE(problemOf([] { std::ignore = rowsOf(signingPlan({64, 16}, {"rsa/crt"})); }), bench::Problem::CaseSize);
    }
};

MOVALAB_SUITE(BenchTest);

} // namespace movalab::test

#include "bench_test.moc"
