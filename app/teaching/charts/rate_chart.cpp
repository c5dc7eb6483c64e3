#include "teaching/charts/rate_chart.h"

#include "teaching/charts/axes.h"
#include "text/lab/rate_text.h"

#include <cmath>

namespace movalab::chart {
namespace {

constexpr Style wonStyle{Colour::Vermilion};
constexpr Style neverWonStyle{Colour::Vermilion, Shape::InvertedTriangle, true};

/// The bottom of the probability axis: the least that these runs can resolve, or higher if the theoretical curve stays
/// above that.
double leastChanceOf(const Rates& rates, RateChartOptions look)
{
    const auto runs = static_cast<double>(std::max(rates.points.back().tally.runs, 1000L));
    // An axis that ended at a hidden curve would give that curve away.
    const double least = look.showsTheory ? std::ranges::min(rates.points, {}, &Rates::Point::theory).theory : 0;
    return look.logarithmic ? std::pow(10, std::floor(std::log10(std::max(least / 2, 0.1 / runs)))) : 0;
}

/// Where a count of 0 is marked. A logarithmic axis has no 0, so it gets a line of its own below the least chance.
double zeroLevelBelow(double leastChance)
{
    return std::pow(leastChance, 1.18);
}

Curve theoryCurve(const Rates& rates, double leastChance)
{
    Curve curve{.name = ratesTheory(rates), .style = {Colour::Blue}, .hasMarks = false};
    const Rates::Point* previous = nullptr;
    for (const Rates::Point& point : rates.points) {
        // Where the curve crosses the bottom of the chart, it is drawn as far as the crossing.
        if (previous && (previous->theory < leastChance) != (point.theory < leastChance) && point.theory > 0) {
            const double part = std::log(leastChance / previous->theory) / std::log(point.theory / previous->theory);
            curve.points.push_back({std::lerp(previous->x, point.x, part), leastChance});
        }
        if (point.theory >= leastChance) {
            curve.points.push_back({static_cast<double>(point.x), point.theory});
        }
        previous = &point;
    }
    return curve;
}

Axis stepAxis(const Rates& rates)
{
    std::vector<double> steps;
    std::ranges::transform(rates.points, std::back_inserter(steps),
                           [](const Rates::Point& point) { return static_cast<double>(point.x); });
    Axis axis = axisThrough(ratesAxisLabel(rates), steps, [](double step) { return QString::number(step, 'f', 0); });
    if (rates.axis == Rates::Axis::Rounds) {
        axis = {ratesAxisLabel(rates), false, {steps.front() - 0.5, steps.back() + 0.5}, axis.ticks};
    }
    return axis;
}

Axis chanceAxis(double leastChance, bool marksZero)
{
    if (leastChance == 0) {
        Axis axis = linearAxis(Tr::tr("success"), {0, 1}, chanceText);
        axis.range = {-0.05, 1.05};
        return axis;
    }
    std::vector<double> chances{1};
    while (chances.back() > 2 * leastChance) {
        chances.push_back(chances.back() / 10);
    }
    if (marksZero) {
        chances.push_back(zeroLevelBelow(leastChance));
    }
    return axisThrough(Tr::tr("success"), chances, [leastChance](double chance) {
        return chance == zeroLevelBelow(leastChance) ? Tr::tr("no win") : chanceText(chance);
    });
}

/// A point's row of the table, with each cell after its heading. The theory is the last.
QString rateDetails(const QList<QStringList>& table, qsizetype point, bool showsTheory)
{
    QStringList lines = table.at(point + 1);
    if (!showsTheory) {
        lines.removeLast();
    }
    for (qsizetype column = 0; column < lines.size(); ++column) {
        lines[column] = Tr::tr("%1: %2").arg(table.first().at(column), lines[column]);
    }
    return lines.join(u'\n');
}

} // namespace

Chart rateChart(const Rates& rates, RateChartOptions look)
{
    const double leastChance = leastChanceOf(rates, look);
    const QList<QStringList> table = ratesTable(rates);
    Curve won{.name = {}, .style = wonStyle, .hasLine = false};
    Curve neverWon{.name = {}, .style = neverWonStyle, .hasLine = false};
    for (qsizetype index = 0; index < std::ssize(rates.points); ++index) {
        const auto& [x, theory, tally] = rates.points[index];
        if (tally.runs > 0) {
            const auto [low, high] = bench::chanceInterval(tally);
            const double share = static_cast<double>(tally.successes) / static_cast<double>(tally.runs);
            const double bottom = tally.successes > 0 ? std::max(low, leastChance) : zeroLevelBelow(leastChance);
            (tally.successes > 0 ? won : neverWon)
                .points.push_back({static_cast<double>(x),
                                   std::max(share, bottom),
                                   Span{bottom, high},
                                   {},
                                   rateDetails(table, index, look.showsTheory)});
        }
    }
    Curves body{stepAxis(rates), chanceAxis(leastChance, !neverWon.points.empty()), {won, neverWon}};
    if (look.showsTheory) {
        body.curves.insert(body.curves.begin(), theoryCurve(rates, leastChance));
    }
    return {ratesTitle(rates),
            {},
            ratesMethod(rates),
            {{Tr::tr("measured"), wonStyle}, {Tr::tr("no win at all"), neverWonStyle}},
            std::move(body)};
}

} // namespace movalab::chart
