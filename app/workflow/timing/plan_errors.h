#pragma once

#include "bench/plan.h"
#include "common/user_error.h"

// The benchmarks' error messages are here and not in common/,
// so that code which only reads a key need not link the benchmarks.

namespace movalab {

/// The experiment with this id, in any letter case. Throws a UserError that lists the experiments.
[[nodiscard]] const bench::Experiment& experimentChosen(const QString& typedId);

/// The order d that a user typed: a number, or 2^K for the largest prime below that power. Throws UserError otherwise.
[[nodiscard]] long orderChosen(const QString& typed);

/// The cases and sizes that the plan will measure. Throws a UserError that says why, if the plan cannot run.
[[nodiscard]] std::vector<bench::Row> checkedRows(const bench::Plan& plan);

} // namespace movalab
