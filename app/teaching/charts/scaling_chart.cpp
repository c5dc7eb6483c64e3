#include "teaching/charts/timing_charts.h"

#include "teaching/charts/axes.h"
#include "teaching/charts/timing_marks.h"
#include "text/results/case_names.h"
#include "text/results/method_text.h"
#include "text/results/results_text.h"
#include "workflow/timing/experiment_text.h"

#include <array>
#include <cmath>

namespace movalab::chart {
namespace {

/// An order d as the power of two that it is near, such as "≈ 2²⁰", or else in full.
QString orderText(double order)
{
    const long exponent = std::lround(std::log2(order));
    const bool isNear = exponent > 6 && std::abs(order / std::exp2(exponent) - 1) < 0.03;
    return isNear ? u"≈"_s + powerOfTwoText(exponent) : QString::number(order, 'f', 0);
}

/// Where a measurement goes along the horizontal axis, and which curve it belongs to; nothing leaves it out.
struct CurvePlace {
    QString curve;
    double x;
    QString label{};
    QString family{}; ///< what the curve shares its colour by, if that is not the case's family
};
using Placing = std::function<std::optional<CurvePlace>(const Measurement&)>;

/// A curve for each name that `place` gives, in each run. A family shares a colour, and its members differ in shape.
std::vector<Curve> curvesOf(const ChartOptions& options, const Placing& place)
{
    constexpr std::array shapes{Shape::Circle, Shape::Square, Shape::Triangle, Shape::Diamond, Shape::InvertedTriangle};
    constexpr std::array dashes{Dash::Solid, Dash::Dashed, Dash::Dotted};
    const std::vector<DetailColumn> details = detailColumns(options.experiment());
    std::vector<Curve> curves;
    QStringList names;
    QStringList families;
    QHash<QString, QStringList> members;
    for (std::size_t run = 0; run < options.runs.size(); ++run) {
        for (const Measurement* measurement : options.shownIn(options.runs[run])) {
            const std::optional<bench::Estimate> value = options.valueOf(options.runs[run], *measurement);
            const std::optional<CurvePlace> placed = place(*measurement);
            if (!placed) {
                std::ignore = placeOf(families, familyIdOf(measurement->caseId)); // the others keep their colours
            }
            if (!value || !placed) {
                continue;
            }
            const QString name = options.runs.size() > 1
                                     ? Tr::tr("%1, run %2").arg(placed->curve, QString::number(run + 1))
                                     : placed->curve;
            const std::size_t index = placeOf(names, name);
            if (index == curves.size()) {
                const QString family = placed->family.isEmpty() ? familyIdOf(measurement->caseId) : placed->family;
                const std::size_t member = placeOf(members[family], placed->curve);
                curves.push_back({name,
                                  {categoryColour(placeOf(families, family)), shapes.at(member % shapes.size()),
                                   member / shapes.size() % 2 == 1, dashes.at(run)}});
            }
            std::vector<Point>& points = curves[index].points;
            points.insert(std::ranges::upper_bound(points, placed->x, {}, &Point::x),
                          {placed->x, value->median, intervalOf(*value), placed->label,
                           detailsOf(options, options.runs[run], *measurement, details)});
        }
    }
    return curves;
}

/// Whether the sizes differ only between cases, as those of the pairing's elliptic curves do. A curve of the chart then
/// follows one operation through the families.
bool hasASizeForEachFamily(const ChartOptions& options)
{
    const std::vector<const Measurement*> rows = options.shownIn(options.runs.front());
    return !options.sweepsSize() &&
           std::ranges::adjacent_find(rows, std::not_equal_to(), &Measurement::size) != rows.end();
}

} // namespace

Chart scalingChart(const ChartOptions& options)
{
    const CaseLabels labels(options);
    const bool byOrder = options.sweepsOrder();
    const bool joinsFamilies = !byOrder && hasASizeForEachFamily(options);
    const auto place = [&](const Measurement& row) {
        const CaseName parts = caseName(options.experiment(), row.caseId);
        const QString name = joinsFamilies ? parts.member : parts.whole();
        return CurvePlace{byOrder ? labels.withSize(name, row) : name,
                          static_cast<double>(std::max(byOrder ? row.order : row.size, 1L)),
                          {},
                          joinsFamilies ? name : QString()};
    };
    // The axis has every planned size from the start, so that it holds still while they are measured.
    std::vector<double> planned;
    for (const Results& run : options.runs) {
        std::ranges::transform(options.shownIn(run), std::back_inserter(planned),
                               [&place](const Measurement* row) { return place(*row).x; });
    }
    if (planned.empty()) {
        planned = {1};
    }
    std::vector<Curve> curves = curvesOf(options, place);
    Curves body{byOrder ? axisThrough(Tr::tr("the order d"), planned, orderText)
                        : axisThrough(Tr::tr(experimentText(options.experiment()).sizeMeans), planned,
                                      [](double size) { return QString::number(size, 'f', 0); }),
                valueAxis(options, heightsIn(curves))};
    body.curves = std::move(curves);
    return {.title = subjectOf(options), .caption = captionOf(options), .body = std::move(body)};
}

Chart memoryChart(const ChartOptions& options)
{
    // A logarithmic axis has no 0, so the methods without a table stand at a tick of their own, left of the others.
    std::vector<double> sizes{1024};
    for (const Results& run : options.runs) {
        for (const Measurement* row : options.shownIn(run)) {
            sizes.push_back(row->counts.memoryBytes.value_or(0) > 0 ? row->counts.memoryBytes.value_or(0)
                                                                    : sizes.front());
        }
    }
    constexpr double tickStep = 32;
    const auto [least, most] = std::ranges::minmax(sizes);
    const double none = std::pow(tickStep, std::floor(std::log(least) / std::log(tickStep) + 1e-9) - 1);
    const CaseLabels labels(options);
    std::vector<Curve> curves = curvesOf(options, [&](const Measurement& row) -> std::optional<CurvePlace> {
        if (!row.counts.iterations) {
            return std::nullopt; // Only the cases that find a logarithm count their passes.
        }
        return CurvePlace{labels.withSize(caseName(options.experiment(), row.caseId).whole(), row),
                          std::max(row.counts.memoryBytes.value_or(0), none),
                          row.order > 0 ? orderText(static_cast<double>(row.order)) : QString()};
    });
    for (Curve& curve : curves) {
        if (const QString last = std::exchange(curve.points.back().label, {}); !last.isEmpty()) {
            curve.name = u"%1, %2"_s.arg(curve.name, last);
        }
    }
    std::vector<double> ticks{none};
    while (ticks.back() < most) {
        ticks.push_back(ticks.back() * tickStep);
    }
    Curves body{
        axisThrough(Tr::tr("memory for the table"), ticks,
                    [none](double bytes) { return bytes == none ? Tr::tr("none", "no memory") : bytesText(bytes); }),
        valueAxis(options, heightsIn(curves))};
    body.curves = std::move(curves);
    return {Tr::tr("One logarithm: time against memory, as d grows"),
            subjectOf(options),
            Tr::tr("The number at a point is its d.") + u' ' + captionOf(options),
            {},
            std::move(body)};
}

} // namespace movalab::chart
