#pragma once

#include "teaching/charts/chart.h"
#include "text/results/chart_options.h"
#include "text/results/detail_columns.h"
#include "text/results/results_text.h"

// The parts that the charts of timings share.

namespace movalab::chart {

/// A time or, if the options ask for relative times, a ratio.
[[nodiscard]] QString valueText(const ChartOptions& options, double value, TrailingZeros zeros = TrailingZeros::Kept);
/// The interval to draw; there is none for a single sample.
[[nodiscard]] std::optional<Span> intervalOf(const bench::Estimate& value);
/// A mark with its interval, labelled with its value.
[[nodiscard]] Mark markOf(const ChartOptions& options, const bench::Estimate& value, const Style& style);

/// The axis of times or ratios that covers the values, of which there may be none yet.
[[nodiscard]] Axis valueAxis(const ChartOptions& options, std::vector<double> values, bool isLogarithmic = true);

/// A case's name, followed by its size or its order d where the chart has several.
class CaseLabels {
public:
    explicit CaseLabels(const ChartOptions& options);

    [[nodiscard]] QString of(const Measurement& measurement) const;
    [[nodiscard]] QString withSize(const QString& name, const Measurement& measurement) const;
    [[nodiscard]] QString withOrder(const QString& name, const Measurement& measurement) const;

private:
    QString m_experiment;
    QString m_sizeText;
    bool m_sweepsSize;
    bool m_sweepsOrder;
};

/// Several lines with all that is known of a measurement of `run`.
[[nodiscard]] QString detailsOf(const ChartOptions& options, const Results& run, const Measurement& measurement,
                                const std::vector<DetailColumn>& columns);

/// Adds a column with a cell for each row, unless all cells are empty.
void addColumn(Rows& rows, Column column, const QStringList& cells);

/// The index of `item` in the list, to which it is added if it is new.
std::size_t placeOf(QStringList& list, const QString& item);

} // namespace movalab::chart
