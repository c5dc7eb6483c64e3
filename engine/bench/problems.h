#pragma once

#include "base/errors.h"

namespace movalab::bench {

/// What can be wrong with a plan for a benchmark.
enum class Problem {
    UnknownExperiment,
    UnknownCase,
    CaseSize,
    CaseHasOneSize,
    OrderNotTaken,
    OrderRange,
    OrderNotPrime,
    RoundsNotTaken,
    SignatureBitsNotTaken,
    TooMuchMemory,
};

/// A short description for a developer. Each {} stands for the next detail of the InputError.
[[nodiscard]] constexpr std::string_view describe(Problem problem)
{
    switch (problem) {
    case Problem::UnknownExperiment:
        return "there is no experiment {}; the experiments are {}";
    case Problem::UnknownCase:
        return "there is no case {}; the cases are {}";
    case Problem::CaseSize:
        return "the size {} does not fit the case {}, which takes {} to {}";
    case Problem::CaseHasOneSize:
        return "the case {} runs only at the size {}";
    case Problem::OrderNotTaken:
        return "the experiment {} has no order d to choose";
    case Problem::OrderRange:
        return "the order {} is not between 3 and 2^{}";
    case Problem::OrderNotPrime:
        return "the order {} is not prime; {} is the next prime below it";
    case Problem::RoundsNotTaken:
        return "the experiment {} has no rounds to choose";
    case Problem::SignatureBitsNotTaken:
        return "the experiment {} has no signature length to choose";
    case Problem::TooMuchMemory:
        return "the case {} with the order {} needs {} MiB, and {} MiB are allowed";
    }
    return {};
}

} // namespace movalab::bench
