#include "teaching/charts/chart.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace movalab::chart {

Colour categoryColour(std::size_t category)
{
    using enum Colour;
    constexpr std::array order{Blue, Vermilion, Green, Orange, Pink, Sky, Grey};
    return order.at(category % order.size());
}

unsigned rgbOf(Colour colour)
{
    switch (colour) {
    case Colour::Blue:
        return 0x0072b2;
    case Colour::Vermilion:
        return 0xd55e00;
    case Colour::Green:
        return 0x009e73;
    case Colour::Orange:
        return 0xe69f00;
    case Colour::Pink:
        return 0xcc79a7;
    case Colour::Sky:
        return 0x56b4e9;
    case Colour::Grey:
        return 0x888888;
    case Colour::Ink:
        break;
    }
    return 0;
}

double Axis::fractionOf(double value) const
{
    const double inside = std::clamp(value, range.low, range.high);
    return isLogarithmic ? std::log(inside / range.low) / std::log(range.high / range.low)
                         : (inside - range.low) / (range.high - range.low);
}

OuterMarks labelledMarksOf(const Row& row)
{
    if (row.marks.empty()) {
        return {};
    }
    const auto [first, last] = std::ranges::minmax_element(row.marks, {}, &Mark::value);
    const bool hasRoomBefore = first != last && first->barThickness == 0;
    return {hasRoomBefore && !first->label.isEmpty() ? &*first : nullptr, last->label.isEmpty() ? nullptr : &*last};
}

Span extentOf(const Mark& mark)
{
    return mark.interval.value_or(Span{mark.value, mark.value});
}

bool endsEarly(const Curve& curve, const Axis& x)
{
    return x.fractionOf(curve.points.back().x) < 0.9;
}

QString textBelow(const Chart& chart, std::size_t columns)
{
    QStringList footnotes;
    QStringList meanings;
    if (const auto* rows = std::get_if<Rows>(&chart.body)) {
        for (std::size_t column = 0; column < columns; ++column) {
            footnotes << rows->columns[column].footnote;
            meanings << rows->columns[column].meaning;
        }
    }
    QStringList sentences = footnotes + meanings + QStringList{chart.caption};
    sentences.removeAll(QString());
    sentences.removeDuplicates();
    return sentences.join(u' ');
}

std::vector<double> spreadApart(std::vector<double> positions, double gap, Span room)
{
    // With i gaps taken from the i-th position, the result has only to ascend. Wherever it would fall, a run of
    // neighbours is replaced by its mean, which is the nearest ascending sequence.
    struct Run {
        double sum;
        std::size_t count;
        [[nodiscard]] double mean() const { return sum / static_cast<double>(count); }
    };
    std::vector<Run> runs;
    for (std::size_t i = 0; i < positions.size(); ++i) {
        Run run{positions[i] - static_cast<double>(i) * gap, 1};
        for (; !runs.empty() && runs.back().mean() > run.mean(); runs.pop_back()) {
            run = {run.sum + runs.back().sum, run.count + runs.back().count};
        }
        runs.push_back(run);
    }
    const double highest = room.high - (static_cast<double>(positions.size()) - 1) * gap;
    std::size_t index = 0;
    for (const Run& run : runs) {
        const double start = std::max(std::min(run.mean(), highest), room.low);
        for (const std::size_t end = index + run.count; index < end; ++index) {
            positions[index] = start + static_cast<double>(index) * gap;
        }
    }
    return positions;
}

} // namespace movalab::chart
