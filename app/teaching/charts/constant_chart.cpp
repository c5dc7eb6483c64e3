#include "teaching/charts/timing_charts.h"

#include "teaching/charts/axes.h"
#include "teaching/charts/timing_marks.h"

namespace movalab::chart {

Chart constantChart(const ChartOptions& options)
{
    const CaseLabels labels(options);
    std::vector<Curve> curves;
    std::vector<double> constants{2, 8};
    for (const Measurement* row : options.shownIn(options.runs.front())) {
        if (row->counts.curve.empty()) {
            continue;
        }
        const std::size_t index = curves.size() / 2;
        const Style style{.colour = categoryColour(index), .dash = index % 2 == 0 ? Dash::Solid : Dash::Dashed};
        Curve curve{.name = labels.of(*row), .style = style, .hasMarks = false};
        for (const auto& [x, y] : row->counts.curve) {
            //: %1 is a curve's name, %2 a value of the constant, and %3 the cost there.
            curve.points.push_back(
                {.x = x,
                 .y = y,
                 .details = Tr::tr("%1 at %2: %3").arg(curve.name, QString::number(x), QString::number(y, 'f', 1))});
            constants.push_back(x);
        }
        Point lowest = std::ranges::min(curve.points, {}, &Point::y);
        lowest.label = Tr::tr("least at %1").arg(lowest.x);
        curves.push_back(std::move(curve));
        curves.push_back({.name = {}, .style = style, .points = {lowest}, .hasLine = false});
    }
    const auto number = [](double value) { return QString::number(value); };
    const QString caption =
        curves.empty() ? Tr::tr("Run the cases chain-3.1 and chain-3.1-plain to draw this figure.")
                       : Tr::tr("Figure 1 of Stam and Lenstra, who take 4 and find about 4.8 best. Means over the "
                                "same random exponents, 1000 or more; the curves settle in a longer run.");
    Curves body{
        linearAxis(Tr::tr("the constant"), constants, number),
        linearAxis(Tr::tr("multiplications modulo p"), curves.empty() ? std::vector{0.0} : heightsIn(curves), number)};
    body.curves = std::move(curves);
    return {.title = Tr::tr("Algorithm 3.1: the cost by the constant in its steps 4(a)i and 4(b)i"),
            .caption = caption,
            .body = std::move(body)};
}

} // namespace movalab::chart
