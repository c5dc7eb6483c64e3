#include "teaching/charts/timing_marks.h"

#include "teaching/charts/axes.h"
#include "text/results/case_names.h"
#include "text/results/results_text.h"
#include "workflow/timing/experiment_text.h"

namespace movalab::chart {

QString valueText(const ChartOptions& options, double value, TrailingZeros zeros)
{
    return options.relativeTo.isEmpty() ? durationText(value, zeros) : ratioText(value, zeros);
}

std::optional<Span> intervalOf(const bench::Estimate& value)
{
    return value.confidence > 0 ? std::optional(Span{value.low, value.high}) : std::nullopt;
}

Mark markOf(const ChartOptions& options, const bench::Estimate& value, const Style& style)
{
    const bool isWithinNoise = !options.relativeTo.isEmpty() && showsNoDifference(value);
    return {value.median, style, intervalOf(value),
            isWithinNoise ? measuredRatioText(value) : valueText(options, value.median)};
}

Axis valueAxis(const ChartOptions& options, std::vector<double> values, bool isLogarithmic)
{
    const bool isRelative = !options.relativeTo.isEmpty();
    const QString label =
        isRelative ? Tr::tr("time relative to “%1”").arg(caseName(options.experiment(), options.relativeTo).whole())
                   : Tr::tr("time per operation");
    if (values.empty()) {
        values = isRelative ? std::vector{0.2, 50.0} : std::vector{2e4, 5e6};
    }
    const auto text = [&options](double value) {
        return value == 0 ? u"0"_s : valueText(options, value, TrailingZeros::Dropped);
    };
    if (isLogarithmic) {
        return logarithmicAxis(label, values, text);
    }
    values.push_back(0);
    return linearAxis(label, values, text);
}

CaseLabels::CaseLabels(const ChartOptions& options)
    : m_experiment(options.experiment()),
      m_sizeText(experimentText(m_experiment).sizeText),
      m_sweepsSize(options.sweepsSize()),
      m_sweepsOrder(options.sweepsOrder())
{
}

QString CaseLabels::of(const Measurement& measurement) const
{
    return withOrder(withSize(caseName(m_experiment, measurement.caseId).whole(), measurement), measurement);
}

QString CaseLabels::withSize(const QString& name, const Measurement& measurement) const
{
    return m_sweepsSize ? u"%1, %2"_s.arg(name, m_sizeText.arg(measurement.size)) : name;
}

QString CaseLabels::withOrder(const QString& name, const Measurement& measurement) const
{
    return m_sweepsOrder && measurement.order > 0 ? u"%1, d = %2"_s.arg(name, QString::number(measurement.order))
                                                  : name;
}

QString detailsOf(const ChartOptions& options, const Results& run, const Measurement& measurement,
                  const std::vector<DetailColumn>& columns)
{
    const QString name = caseName(options.experiment(), measurement.caseId).whole();
    if (measurement.sampleCount == 0) {
        return Tr::tr("%1: not measured yet").arg(name);
    }
    const QString median = durationText(measurement.time.median);
    QStringList lines{
        Tr::tr("%1 (%2), size %3").arg(name, printable(measurement.caseId, 40), QString::number(measurement.size)),
        measurement.sampleCount == 1
            ? Tr::tr("%1, one sample").arg(median)
            : Tr::tr("median %1 (%2), %3 samples")
                  .arg(median, timeIntervalText(measurement.estimate()), QString::number(measurement.sampleCount))};
    if (measurement.order > 0) {
        lines << u"d = %1"_s.arg(measurement.order);
    }
    if (const Measurement* baseline = options.baselineOf(run, measurement); baseline && baseline != &measurement) {
        lines << measuredRatioText(timeRatio(measurement, *baseline));
    }
    for (const DetailColumn& column : columns) {
        if (const QString cell = column.cellOf(measurement); !cell.isEmpty()) {
            lines << Tr::tr("%1: %2").arg(column.heading.simplified(), cell) << footnoteOf(column, measurement);
        }
    }
    lines.removeAll(QString());
    return lines.join(u'\n');
}

void addColumn(Rows& rows, Column column, const QStringList& cells)
{
    if (std::ranges::all_of(cells, &QString::isEmpty)) {
        return;
    }
    rows.columns.push_back(std::move(column));
    for (qsizetype row = 0; row < cells.size(); ++row) {
        rows.rows[row].cells << cells[row];
    }
}

std::size_t placeOf(QStringList& list, const QString& item)
{
    if (!list.contains(item)) {
        list << item;
    }
    return list.indexOf(item);
}

} // namespace movalab::chart
