#pragma once

#include "store/results_file.h"

namespace movalab {

/// What a chart shows, for the screen and every export alike. All text is plain.
struct ChartModel {
    struct Bar {
        QString label;
        std::size_t group; ///< bars of one kind share a colour
        std::optional<Estimate> time;
    };

    QString title;
    QString axisLabel;
    QString caption;
    std::vector<Bar> bars;
};

[[nodiscard]] ChartModel chartOf(const Results& results);

/// Three significant digits and a unit, such as "12.3 µs".
[[nodiscard]] QString durationText(double nanoseconds);

/// A heading, then a row for each measured case: its id, size, median, interval and samples.
[[nodiscard]] QList<QStringList> resultsTable(const Results& results);

} // namespace movalab
