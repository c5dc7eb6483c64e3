#pragma once

#include "bench/experiment.h"

namespace movalab::bench {

/// The user's choices for one benchmark run: which experiment, which cases and sizes, and for how long.
struct Plan {
    const Experiment* experiment = nullptr;
    std::vector<long> sizes{};        ///< If empty, the experiment's usual sizes are run.
    std::vector<std::string> cases{}; ///< If empty, every case runs wherever its size and its memory allow.
    double seconds = 5;               ///< The time for all cases together, not counting set-up.
    std::optional<long> samples{};    ///< If set, the number of samples per case; `seconds` is then ignored.
    long seed = 1;                    ///< The seed for the throw-away keys and the inputs.
    bool paper = false;               ///< Whether to repeat the paper's conditions.
    std::vector<long> orders{};       ///< The primes d to run at. If empty, the experiment's usual one is run.
    Parameters parameters{};
    EncodedSizes encoded{};
    double memoryLimit = 0x1p30; ///< The most bytes that the cases' large tables may take together.

    static constexpr long mostSamples = 10'000;
    static constexpr long mostSeed = 999'999'999;
    static constexpr long mostOrderBits = 30;
};

/// One case at one size and order, which becomes one mark of a chart.
struct Row {
    const Case* measured;
    long size;
    long order = 0; ///< 0 in an experiment that has no order to choose

    [[nodiscard]] double memoryNeeded() const { return measured->memoryNeeded ? measured->memoryNeeded(order) : 0; }
};

/// The plan's rows without repeats, ordered by size, then by order, then by case. Throws InputError for a choice that
/// the experiment or a named case does not support, and for a named case whose table would not fit the memory.
[[nodiscard]] std::vector<Row> rowsOf(const Plan& plan);
/// The rows that rowsOf() leaves out because their tables would not fit the memory.
[[nodiscard]] std::vector<Row> rowsTooLarge(const Plan& plan);

/// The paper's figures for a row, if the plan runs it under conditions that allow the comparison.
[[nodiscard]] PaperFigure paperFigureOf(const Plan& plan, const Row& row);
/// How hard the row's signature is to forge, at the length that the plan chose.
[[nodiscard]] std::optional<Security> securityOf(const Plan& plan, const Row& row);

/// The largest prime below `bound`. Requires bound > 3.
[[nodiscard]] long primeBelow(long bound);

} // namespace movalab::bench
