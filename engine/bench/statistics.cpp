#include "bench/statistics.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <stdexcept>

namespace movalab::bench {
namespace {

/// The most samples that can be dropped from each end while the rest still span the median with this confidence.
std::size_t samplesToDrop(std::size_t count, double confidence)
{
    const double tail = (1 - confidence) / 2;
    // The number of samples below the true median is binomial. Logarithms keep 2^−count from underflowing.
    double logChance = -static_cast<double>(count) * std::numbers::ln2;
    double atMost = std::exp(logChance);
    for (std::size_t k = 1;; ++k) {
        logChance += std::log(static_cast<double>(count - k + 1) / static_cast<double>(k));
        atMost += std::exp(logChance);
        if (atMost > tail) {
            return k - 1;
        }
    }
}

/// The range of the samples misses the median only if all of them fall on the same side of it.
double confidenceOfRange(std::size_t count)
{
    return 1 - std::pow(0.5, static_cast<double>(count) - 1);
}

} // namespace

Estimate estimateMedian(std::vector<double> samples, double wanted)
{
    if (samples.empty()) {
        throw std::domain_error("no samples have a median");
    }
    std::ranges::sort(samples);
    const std::size_t count = samples.size();
    const std::size_t dropped = samplesToDrop(count, wanted);
    return {(samples[(count - 1) / 2] + samples[count / 2]) / 2, samples[dropped], samples[count - 1 - dropped],
            std::min(wanted, confidenceOfRange(count))};
}

double medianConfidence(std::size_t count)
{
    return std::min(usualConfidence, confidenceOfRange(count));
}

Estimate ratioOf(const Estimate& numerator, const Estimate& denominator)
{
    return {numerator.median / denominator.median, numerator.low / denominator.high, numerator.high / denominator.low,
            std::min(usualConfidence, numerator.confidence * denominator.confidence)};
}

Estimate estimateRatio(const std::vector<double>& numerator, const std::vector<double>& denominator)
{
    constexpr double forEach = 0.975; // its square is just above 0.95
    return ratioOf(estimateMedian(numerator, forEach), estimateMedian(denominator, forEach));
}

Interval chanceInterval(const Tally& tally, double deviations)
{
    if (tally.runs == 0) {
        return {};
    }
    const auto runs = static_cast<double>(tally.runs);
    const auto successes = static_cast<double>(tally.successes);
    const double square = deviations * deviations;
    const double centre = (successes + square / 2) / (runs + square);
    const double half = deviations * std::sqrt(successes * (runs - successes) / runs + square / 4) / (runs + square);
    // With no successes or no failures, one end is exactly 0 or 1. It is set directly to avoid rounding error.
    return {tally.successes == 0 ? 0 : centre - half, tally.successes == tally.runs ? 1 : centre + half};
}

} // namespace movalab::bench
