#include "bench/experiment.h"

#include "math/dlog/baby_giant.h"
#include "math/dlog/log_table.h"
#include "math/dlog/pollard_rho.h"
#include "math/dlog/tuned/tagged_steps.h"
#include "math/integer/modular.h"
#include "math/integer/primes.h"

namespace movalab::bench {
namespace {

constexpr std::size_t dlogKeyCount = 2;

using LogarithmPtr = std::shared_ptr<const math::Logarithm>;
using LogarithmBuilder = LogarithmPtr (*)(const math::Character&, Progress&);

struct LogExercise {
    ZZ x;
    std::size_t key;
    long expected;
};

/// Oswald's report does not give its d, but its three iteration counts all imply about 600,000.
constexpr UsualOrder usualOrder{.today = 1'048'573, .paper = 600'011};

math::Character drawGroup(long bits, long d, RandomSource& random, const Progress& progress)
{
    const ZZ p = math::randomPrime(bits, ZZ(2 * d), random, progress);
    ZZ root(1);
    while (root == 1) {
        root = math::powMod(random.unit(p), (p - 1) / d, p);
    }
    return {p, d, root};
}

std::shared_ptr<const std::vector<math::Character>> groupsOf(CaseContext& context)
{
    return context.shared("groups", [&context] {
        HashStream random("bench-primes", context.seed, context.size);
        std::vector<math::Character> groups;
        while (groups.size() < dlogKeyCount) {
            groups.push_back(drawGroup(context.size, context.order, random, context.progress));
        }
        return groups;
    });
}

std::shared_ptr<const std::vector<LogExercise>> logPoolOf(CaseContext& context)
{
    return context.shared("pool", [&context] {
        HashStream random("bench", context.seed, context.size);
        std::vector<LogExercise> pool;
        for (const math::Character& group : *groupsOf(context)) {
            const math::BabyGiant reference(group);
            for (std::size_t i = 0; i < poolSize / dlogKeyCount; ++i) {
                context.progress.check();
                const ZZ x = random.unit(group.prime());
                pool.push_back({x, pool.size() * dlogKeyCount / poolSize, reference.of(group.project(x), nullptr)});
            }
        }
        return pool;
    });
}

/// The mean number of passes per logarithm. The count for Pollard's rho varies so widely that a mean needs thousands of
/// inputs. It depends on d and not on p, so a short p is used to save time. Only the usual orders get that many inputs,
/// so that a sweep over d starts soon.
double meanPasses(LogarithmBuilder build, CaseContext& context)
{
    const long inputs = context.order == usualOrder.paper || context.order == usualOrder.today ? 8192 : 128;
    HashStream random("bench-passes", context.seed);
    const math::Character group = drawGroup(128, context.order, random, context.progress);
    const LogarithmPtr logarithm = build(group, context.progress);
    math::Observer observer;
    for (long i = 0; i < inputs; ++i) {
        context.progress.check();
        std::ignore =
            logarithm->of(math::powMod(group.root(), random.below(ZZ(group.order())), group.prime()), &observer);
    }
    return static_cast<double>(observer.passes) / static_cast<double>(inputs);
}

Case lookUpCase(const std::string& id, LogarithmBuilder build, const PaperFigure& paper = {})
{
    const auto prepare = [build](CaseContext& context) {
        const double passes = meanPasses(build, context);
        const auto groups = groupsOf(context);
        std::vector<LogarithmPtr> logarithms;
        for (const math::Character& group : *groups) {
            logarithms.push_back(build(group, context.progress));
        }
        const auto operate = [groups, logarithms](const LogExercise& each) {
            return logarithms[each.key]->of((*groups)[each.key].project(each.x), nullptr);
        };
        return pooledWorkload(logPoolOf(context), operate,
                              {passes, static_cast<double>(logarithms.front()->memoryBytes())});
    };
    return {id, prepare, paper};
}

Case buildCase(const std::string& id, LogarithmBuilder build, const PaperFigure& paper = {})
{
    const auto prepare = [build](CaseContext& context) {
        const auto groups = groupsOf(context);
        const auto groupAt = [groups](std::size_t i) -> const math::Character& {
            return (*groups)[i % groups->size()];
        };
        return workloadOf([=, &progress = context.progress](std::size_t i) { return build(groupAt(i), progress); },
                          [=](std::size_t i, const LogarithmPtr& built) {
                              const math::Character& group = groupAt(i);
                              return built->of(math::invMod(group.root(), group.prime()), nullptr) == group.order() - 1;
                          });
    };
    return {id, prepare, paper};
}

WorkloadPtr powerOnlyWorkload(CaseContext& context)
{
    const auto groups = groupsOf(context);
    const auto pool = logPoolOf(context);
    const auto exerciseAt = [pool](std::size_t i) -> const LogExercise& { return (*pool)[i % poolSize]; };
    return workloadOf([=](std::size_t i) { return (*groups)[exerciseAt(i).key].project(exerciseAt(i).x); },
                      [=](std::size_t i, const ZZ& power) {
                          const math::Character& group = (*groups)[exerciseAt(i).key];
                          return power == math::powMod(group.root(), ZZ(exerciseAt(i).expected), group.prime());
                      });
}

template <class Method, auto... Options>
LogarithmPtr buildLogarithm(const math::Character& group, Progress& /*progress*/)
{
    return std::make_shared<Method>(group, Options...);
}

LogarithmPtr buildTable(const math::Character& group, Progress& progress)
{
    return std::make_shared<math::LogTable>(group, progress);
}

/// Notes that the case holds this many full tables at once.
Case holdingTables(std::size_t tables, Case measured)
{
    measured.memoryNeeded = [tables](long order) {
        return static_cast<double>(tables) * math::LogTable::bytesFor(order);
    };
    return measured;
}

} // namespace

Experiment dlogExperiment()
{
    const LogarithmBuilder bsgs = buildLogarithm<math::BabyGiant>;
    return {
        .id = "dlog",
        .paperSize = 512,
        .keyCount = dlogKeyCount,
        .cases = {{"power-only", powerOnlyWorkload, {9.44}},
                  holdingTables(dlogKeyCount, lookUpCase("table", buildTable, {9.66, 1.04})),
                  lookUpCase("bsgs", bsgs, {19.47, 388.36}),
                  lookUpCase("rho", buildLogarithm<math::PollardRho>, {74.92, 1037.49}),
                  lookUpCase("rho-intervals", buildLogarithm<math::PollardRho, math::PollardRho::Partition::Intervals>),
                  lookUpCase("fast", buildLogarithm<math::TaggedSteps>),
                  holdingTables(1, buildCase("build/table", buildTable, {16'616})),
                  buildCase("build/bsgs", bsgs, {6'023}),
                  buildCase("build/fast", buildLogarithm<math::TaggedSteps>)},
        .comparisons = {{"fast", "power-only"},
                        {"table", "power-only"},
                        {"rho", "bsgs"},
                        {"rho-intervals", "rho"},
                        {"build/bsgs", "build/table"}},
        .figure = FigureKind::MemoryAgainstTime,
        .usualOrder = usualOrder};
}

} // namespace movalab::bench
