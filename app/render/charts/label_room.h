#pragma once

#include "render/charts/chart_pen.h"

namespace movalab::chart {

/// The distance from a mark's centre, or from the end of its interval, to its label.
inline constexpr double labelDistance = 0.6 * em;

/// The room that the labels of the marks in rows need beyond the two ends of their axis.
class LabelRoom {
public:
    explicit LabelRoom(const Rows& rows);

    /// The width that leaves the axis a useful length, even if the widest labels lie at both of its ends.
    [[nodiscard]] double leastWidth() const;
    /// The longest axis whose labels all stay within `room`.
    [[nodiscard]] Span axisWithin(Span room) const;

private:
    /// A label of this width, which starts at this fraction of the axis from one of its ends and points to that end.
    struct Overhang {
        double fraction;
        double width;
    };

    std::vector<Overhang> m_before;
    std::vector<Overhang> m_after;
};

} // namespace movalab::chart
