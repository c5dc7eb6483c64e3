#include "teaching/charts/axes.h"

#include "common/text.h"

#include <algorithm>
#include <cmath>

namespace movalab::chart {
namespace {

/// The numbers 1, 2 and 5 times a power of ten, from well below `low` to well above `high`.
std::vector<double> roundNumbersAround(double low, double high)
{
    std::vector<double> numbers;
    const long last = std::lround(std::log10(high)) + 2;
    for (long decade = std::lround(std::log10(low)) - 2; decade <= last; ++decade) {
        for (const int factor : {1, 2, 5}) {
            numbers.push_back(factor * std::pow(10.0, decade));
        }
    }
    return numbers;
}

bool isPowerOfTen(double number)
{
    return std::abs(std::remainder(std::log10(number), 1)) < 0.01;
}

QString logScaleLabel(const QString& label)
{
    return Tr::tr("%1 (log scale)").arg(label);
}

} // namespace

Axis logarithmicAxis(const QString& label, const std::vector<double>& values, const TickText& text)
{
    constexpr double margin = 1.05;
    const auto [least, most] = std::ranges::minmax(values);
    const std::vector<double> round = roundNumbersAround(least, most);
    const auto first = std::ranges::upper_bound(round, least / margin) - 1;
    const auto last = std::ranges::lower_bound(round, most * margin);
    Axis axis{logScaleLabel(label), true, {*first, *last}};
    const bool isShort = *last / *first < 150;
    for (auto number = first; number <= last; ++number) {
        if (isShort || isPowerOfTen(*number)) {
            axis.ticks.push_back({*number, text(*number)});
        }
    }
    return axis;
}

Axis linearAxis(const QString& label, const std::vector<double>& values, const TickText& text)
{
    constexpr double mostSteps = 6;
    const auto [least, most] = std::ranges::minmax(values);
    const double wanted = (most > least ? most - least : std::max(most, 1.0)) / mostSteps;
    const std::vector<double> round = roundNumbersAround(wanted, wanted);
    const double step = *std::ranges::lower_bound(round, wanted);
    const double low = std::floor(least / step) * step;
    const long steps = std::max(std::lround(std::ceil((most - low) / step)), 1L);
    Axis axis{label, false, {low, low + static_cast<double>(steps) * step}};
    for (long k = 0; k <= steps; ++k) {
        const double value = low + static_cast<double>(k) * step;
        axis.ticks.push_back({value, text(value)});
    }
    return axis;
}

Axis axisThrough(const QString& label, std::vector<double> values, const TickText& text)
{
    std::ranges::sort(values);
    values.erase(std::ranges::unique(values).begin(), values.end());
    // The axis spans at least a factor of two, even if it has a single value.
    const double span = values.back() / values.front();
    const double margin = std::max(std::pow(span, 0.03), std::sqrt(2 / span));
    Axis axis{logScaleLabel(label), true, {values.front() / margin, values.back() * margin}};
    for (const double value : values) {
        axis.ticks.push_back({value, text(value)});
    }
    return axis;
}

std::vector<double> valuesIn(const Rows& rows)
{
    std::vector<double> values;
    for (const Row& row : rows.rows) {
        for (const Mark& mark : row.marks) {
            values.insert(values.end(), {extentOf(mark).low, extentOf(mark).high});
        }
    }
    std::ranges::transform(rows.references, std::back_inserter(values), &Reference::value);
    return values;
}

std::vector<double> heightsIn(const std::vector<Curve>& curves)
{
    std::vector<double> values;
    for (const Curve& curve : curves) {
        for (const Point& point : curve.points) {
            const Span extent = point.interval.value_or(Span{point.y, point.y});
            values.insert(values.end(), {point.y, extent.low, extent.high});
        }
    }
    return values;
}

} // namespace movalab::chart
