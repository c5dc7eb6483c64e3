#pragma once

#include <vector>

namespace movalab::bench {

/// A median with the two ends of its confidence interval.
struct Estimate {
    double median = 0;
    double low = 0;
    double high = 0;
    /// The probability that such an interval covers the true value is at least this.
    double confidence = 0;
};

/// The confidence that intervals have when there are enough samples.
inline constexpr double usualConfidence = 0.95;

/// The median with the narrowest interval between two samples that has the wanted confidence, which assumes no
/// particular distribution. Too few samples give their whole range, with the confidence that it has. Requires at least
/// one sample.
[[nodiscard]] Estimate estimateMedian(std::vector<double> samples, double wanted = usualConfidence);
/// The confidence of the interval that estimateMedian() usually gives for this many samples: 0.75 for three, and 0.95
/// from six on.
[[nodiscard]] double medianConfidence(std::size_t count);

/// The ratio of two medians that were estimated independently. Its interval covers the true ratio whenever both of
/// theirs cover their medians, so its confidence is the product of theirs.
[[nodiscard]] Estimate ratioOf(const Estimate& numerator, const Estimate& denominator);
/// The same from the samples, with a 95% interval if each side has at least seven.
[[nodiscard]] Estimate estimateRatio(const std::vector<double>& numerator, const std::vector<double>& denominator);

/// The number of runs of a random trial, and how many of them succeeded.
struct Tally {
    long runs = 0;
    long successes = 0;
};

/// A confidence interval for a probability.
struct Interval {
    double low = 0;
    double high = 1;
};

/// Wilson's score interval for the probability of success, reaching `deviations` standard deviations to each side. The
/// default gives 95% confidence. Unlike the usual normal approximation, it stays reliable with few successes or none.
[[nodiscard]] Interval chanceInterval(const Tally& tally, double deviations = 1.96);

} // namespace movalab::bench
