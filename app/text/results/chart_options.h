#pragma once

#include "workflow/timing/results_file.h"

namespace movalab {

/// The ways to show timings.
enum class ChartKind {
    Summary,      ///< a row for each homomorphism
    Dots,         ///< a row for each case, on a logarithmic axis
    Bars,         ///< a row for each case, on a linear axis
    Scaling,      ///< a curve for each case, against the size or the order d
    Distribution, ///< a row for each case, with its samples
    Table,
    OwnFigure, ///< the special figure that some experiments define
};

/// Runs of one experiment, and how the user wants them shown. The screen and every export use the same options.
struct ChartOptions {
    static constexpr std::size_t mostRuns = 3;

    /// The main run, followed by the runs that it is compared with. Never empty.
    std::vector<Results> runs;
    ChartKind kind = ChartKind::Dots;
    /// The id of the case whose median counts as 1, at each size and in each run; empty for absolute times.
    QString relativeTo{};
    /// The ids of the cases that are kept but not shown. A hidden case can still be the baseline.
    QStringList hiddenCases{};
    /// The ids of the kinds whose rows in the summary are opened to show all their cases.
    QStringList openedKinds{};

    [[nodiscard]] const QString& experiment() const { return runs.front().experiment; }
    /// The special figure that the experiment defines, or None.
    [[nodiscard]] bench::FigureKind figure() const;
    [[nodiscard]] bench::FigureKind shownFigure() const;
    /// Whether the experiment can be shown in this way.
    [[nodiscard]] bool offers(ChartKind view) const;
    /// The view that suits these runs best.
    [[nodiscard]] ChartKind usualKind() const;

    /// A run's measurements without the hidden ones. Those that have no sample yet are included.
    [[nodiscard]] std::vector<const Measurement*> shownIn(const Results& run) const;
    /// Whether some case that is shown has several sizes, or several orders d.
    [[nodiscard]] bool sweepsSize() const;
    [[nodiscard]] bool sweepsOrder() const;

    /// The measurement that `measurement` is divided by; null for absolute times, or if `run` has no such baseline.
    [[nodiscard]] const Measurement* baselineOf(const Results& run, const Measurement& measurement) const;
    /// The time or the ratio to draw for a measurement of `run`. There is none without samples, or without a baseline.
    [[nodiscard]] std::optional<bench::Estimate> valueOf(const Results& run, const Measurement& measurement) const;
};

} // namespace movalab
