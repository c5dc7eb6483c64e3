#pragma once

#include "render/drawing/canvas.h"
#include "teaching/homework/gradebook.h"

namespace movalab::homework {

/// A bar for each blank, which shows how many of those who handed in got it wrong or left it empty.
class StepChart {
public:
    /// The width of the chart, in the units in which it is painted.
    static constexpr double width = 560;

    explicit StepChart(const Gradebook& gradebook);

    [[nodiscard]] double height() const;
    void paint(Canvas& canvas) const;
    /// The chart on one page that is as high as it needs.
    [[nodiscard]] QByteArray pdf() const;

private:
    void paintTally(Canvas& canvas, QRectF line, const StepTally& tally) const;

    long m_handInCount;
    /// Each section's title, with its blanks.
    QList<std::pair<QString, QList<StepTally>>> m_sections;
};

} // namespace movalab::homework
