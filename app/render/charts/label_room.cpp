#include "render/charts/label_room.h"

namespace movalab::chart {

LabelRoom::LabelRoom(const Rows& rows)
{
    const Axis axis = rows.axis.value_or(Axis{});
    for (const Row& row : rows.rows) {
        const auto [before, after] = labelledMarksOf(row);
        if (before) {
            m_before.push_back(
                {axis.fractionOf(extentOf(*before).low), sizeOfText(before->label).width() + labelDistance});
        }
        if (after) {
            m_after.push_back(
                {1 - axis.fractionOf(extentOf(*after).high), sizeOfText(after->label).width() + labelDistance});
        }
    }
}

double LabelRoom::leastWidth() const
{
    const auto widest = [](const std::vector<Overhang>& overhangs) {
        return overhangs.empty() ? 0 : std::ranges::max(overhangs, {}, &Overhang::width).width;
    };
    return std::max(13 * em, widest(m_before) + widest(m_after) + 7 * em);
}

Span LabelRoom::axisWithin(Span room) const
{
    const auto marginFor = [](const std::vector<Overhang>& overhangs, double length) {
        double margin = 0.5 * em;
        for (const auto& [fraction, width] : overhangs) {
            margin = std::max(margin, width - fraction * length);
        }
        return margin;
    };
    // The axis gives way at each end until all labels fit. That moves the marks, so it is repeated until it settles.
    Span axis = room;
    for (int pass = 0; pass < 8; ++pass) {
        const double length = std::max(axis.high - axis.low, em);
        axis = {room.low + marginFor(m_before, length), room.high - marginFor(m_after, length)};
    }
    return {axis.low, std::max(axis.high, axis.low + em)};
}

} // namespace movalab::chart
