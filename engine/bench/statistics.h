#pragma once

#include <vector>

namespace movalab {

struct Estimate {
    double median = 0;
    double low = 0;
    double high = 0;
};

/// The median with a 95% confidence interval from order statistics, which assumes no distribution. Up to eight
/// samples it is their whole range, and below six that falls short of 95%. Requires at least one sample.
[[nodiscard]] Estimate estimateMedian(std::vector<double> samples);

} // namespace movalab
