#include "bench/experiment.h"

#include "math/integer/primes.h"
#include "math/residue/cornacchia.h"
#include "math/residue/gaussian_baseline.h"
#include "math/residue/jacobi.h"
#include "math/residue/quartic_power.h"
#include "math/residue/tuned/fast_symbol.h"
#include "mova/kinds/quartic_kinds.h"

#include <algorithm>

namespace movalab::bench {
namespace {

constexpr std::size_t quarticKeyCount = 4;

/// The forms of the inputs α and β that Oswald's report measures, for a size of k bits.
enum class Shape {
    Pi,      ///< β = π of norm p, which has k bits; α is rational, of 2k bits
    PiSigma, ///< β = πσ, with two such primes; both parts of α have 2k bits
    Long,    ///< both parts of β have k bits, and both of α 2k
    Equal,   ///< all four parts have k bits
};

struct SymbolExercise {
    math::Gaussian alpha;
    math::Gaussian beta;
    std::size_t key;
    ZZ p;
    math::QuarticLog expected;
};

using SymbolPool = std::shared_ptr<const std::vector<SymbolExercise>>;

std::shared_ptr<const std::vector<math::Gaussian>> primesOf(CaseContext& context)
{
    return context.shared("primes", [&context] {
        HashStream random("bench-primes", context.seed, context.size);
        std::vector<math::Gaussian> primes;
        while (primes.size() < quarticKeyCount) {
            primes.push_back(math::gaussianPrimeOver(math::randomPrime(context.size, ZZ(4), random, context.progress)));
        }
        return primes;
    });
}

SymbolExercise drawExercise(Shape shape, std::size_t key, const std::vector<math::Gaussian>& primes, long bits,
                            RandomSource& random)
{
    const ZZ betaBound = NTL::power2_ZZ(bits);
    const ZZ alphaBound = shape == Shape::Equal ? betaBound : NTL::sqr(betaBound);
    SymbolExercise exercise{{}, primes[key], key, math::norm(primes[key]), {}};
    if (shape == Shape::PiSigma) {
        exercise.beta = exercise.beta * primes[(key + 1) % primes.size()];
    }
    // As in the paper, only coprime pairs count.
    while (!exercise.expected) {
        exercise.alpha = {random.below(alphaBound), shape == Shape::Pi ? ZZ() : random.below(alphaBound)};
        if (shape == Shape::Long || shape == Shape::Equal) {
            exercise.beta = {random.below(betaBound), random.below(betaBound)};
        }
        exercise.expected =
            math::isOdd(exercise.beta) ? math::quarticMixed(exercise.alpha, exercise.beta) : std::nullopt;
    }
    return exercise;
}

SymbolPool poolOf(Shape shape, CaseContext& context)
{
    return context.shared("pool" + std::to_string(static_cast<int>(shape)), [&] {
        const auto primes = primesOf(context);
        HashStream random("bench", context.seed, context.size);
        std::vector<SymbolExercise> pool;
        while (pool.size() < poolSize) {
            context.progress.check();
            pool.push_back(
                drawExercise(shape, pool.size() * quarticKeyCount / poolSize, *primes, context.size, random));
        }
        return pool;
    });
}

/// For p ≡ 1 mod 4, the Legendre symbol is the square of χ_π, so the same inputs serve.
SymbolPool jacobiPoolOf(CaseContext& context)
{
    return context.shared("jacobi", [&context] {
        std::vector<SymbolExercise> pool = *poolOf(Shape::Pi, context);
        for (SymbolExercise& exercise : pool) {
            exercise.expected = exercise.expected.value_or(0) % 2;
        }
        return pool;
    });
}

/// Counts the passes of `operate(exercise, observer)` over the whole pool,
/// and returns a workload that times it without an observer.
template <class Operate>
WorkloadPtr countedWorkload(const SymbolPool& pool, const Progress& progress, Operate operate)
{
    math::Observer observer;
    for (const SymbolExercise& exercise : *pool) {
        progress.check();
        std::ignore = operate(exercise, &observer);
    }
    return pooledWorkload(pool, [operate](const SymbolExercise& each) { return operate(each, nullptr); },
                          {.iterations = static_cast<double>(observer.passes) / poolSize});
}

Case reciprocityCase(const std::string& id, Shape shape, mova::QuarticAlgorithm algorithm,
                     const PaperFigure& paper = {})
{
    const auto operate = [algorithm](const SymbolExercise& each, math::Observer* observer) {
        return algorithm(each.alpha, each.beta, observer);
    };
    return {id,
            [=](CaseContext& context) { return countedWorkload(poolOf(shape, context), context.progress, operate); },
            paper};
}

WorkloadPtr powerWorkload(CaseContext& context)
{
    std::vector<math::QuarticPower> symbols;
    for (const math::Gaussian& pi : *primesOf(context)) {
        symbols.emplace_back(std::vector{pi});
    }
    return pooledWorkload(poolOf(Shape::Pi, context),
                          [symbols](const SymbolExercise& each) { return symbols[each.key](each.alpha); });
}

/// Evaluates batches of 16 inputs that share a key, and reports the time per symbol.
WorkloadPtr batchWorkload(const SymbolPool& pool, const std::vector<math::FastSymbol>& symbols)
{
    constexpr std::size_t batchSize = 16;
    struct Batch {
        std::size_t key;
        Integers points;
        std::vector<math::SymbolLog> expected;
    };
    auto batches = std::make_shared<std::vector<Batch>>(poolSize / batchSize);
    for (std::size_t i = 0; i < poolSize; ++i) {
        Batch& batch = (*batches)[i / batchSize];
        batch.key = (*pool)[i].key;
        batch.points.push_back((*pool)[i].alpha.re);
        batch.expected.push_back((*pool)[i].expected);
    }
    return pooledWorkload<Batch>(
        batches, [symbols](const Batch& each) { return symbols[each.key](each.points); }, {}, batchSize);
}

Case fastCase(const std::string& id)
{
    const auto prepare = [id](CaseContext& context) {
        const bool isJacobi = id.starts_with("jacobi");
        const long bits = 2 * context.size;
        std::vector<math::FastSymbol> symbols;
        for (const math::Gaussian& pi : *primesOf(context)) {
            symbols.push_back(isJacobi ? math::FastSymbol::jacobi(math::norm(pi), bits)
                                       : math::FastSymbol::quartic(pi, bits));
        }
        const SymbolPool pool = isJacobi ? jacobiPoolOf(context) : poolOf(Shape::Pi, context);
        if (id.ends_with("batch")) {
            return batchWorkload(pool, symbols);
        }
        return pooledWorkload(pool, [symbols](const SymbolExercise& each) { return symbols[each.key](each.alpha.re); });
    };
    return {id, prepare};
}

WorkloadPtr ordinaryJacobiWorkload(CaseContext& context)
{
    return countedWorkload(jacobiPoolOf(context), context.progress,
                           [](const SymbolExercise& each, math::Observer* observer) {
                               return (1 - math::jacobiOrdinary(each.alpha.re, each.p, observer)) / 2;
                           });
}

WorkloadPtr gmpJacobiWorkload(CaseContext& context)
{
    return pooledWorkload(jacobiPoolOf(context),
                          [](const SymbolExercise& each) { return (1 - math::jacobiGmp(each.alpha.re, each.p)) / 2; });
}

} // namespace

Experiment quarticExperiment()
{
    using enum Shape;
    return {"quartic",
            512,
            quarticKeyCount,
            {reciprocityCase("basic", Pi, math::quarticBasic, {14.31, 123.87}),
             reciprocityCase("damgard", Pi, math::quarticDamgard, {38.59, 640.71}),
             reciprocityCase("mixed", Pi, math::quarticMixed, {9.03, 255.95}),
             {"power", powerWorkload},
             fastCase("fast"),
             fastCase("fast-batch"),
             {"jacobi-ordinary", ordinaryJacobiWorkload, {1.261, 187.71}},
             {"jacobi-gmp", gmpJacobiWorkload, {0.116}},
             fastCase("jacobi-fast"),
             fastCase("jacobi-fast-batch"),
             reciprocityCase("equal/basic-unoptimised", Equal, math::quarticBasicUnoptimised, {62.79}),
             reciprocityCase("equal/basic", Equal, math::quarticBasic, {31.57, 249.27}),
             reciprocityCase("equal/damgard", Equal, math::quarticDamgard, {24.22, 512.84}),
             reciprocityCase("equal/damgard-approximate", Equal, math::quarticDamgardApproximate),
             reciprocityCase("long/basic", Long, math::quarticBasic, {32.77, 249.66}),
             reciprocityCase("long/damgard", Long, math::quarticDamgard,
                             {.milliseconds = 51.18, .iterations = 767, .printedIterations = 76.18}),
             reciprocityCase("long/mixed", Long, math::quarticMixed, {24.86, 510.19}),
             reciprocityCase("pisigma/basic", PiSigma, math::quarticBasic, {32.12, 248.81}),
             reciprocityCase("pisigma/damgard", PiSigma, math::quarticDamgard, {50.63, 766.12}),
             reciprocityCase("pisigma/mixed", PiSigma, math::quarticMixed, {24.65, 511.92})},
            {{"fast", "jacobi-gmp", "mixed"},
             {"fast-batch", "jacobi-gmp"},
             {"jacobi-fast", "jacobi-gmp"},
             {"jacobi-fast-batch", "jacobi-gmp"},
             {"mixed", "jacobi-gmp"},
             {"equal/damgard", "equal/basic"},
             {"equal/basic", "equal/basic-unoptimised"},
             {"equal/damgard-approximate", "equal/damgard"}}};
}

} // namespace movalab::bench
