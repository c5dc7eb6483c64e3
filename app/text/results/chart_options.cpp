#include "text/results/chart_options.h"

#include "text/results/summary_layout.h"

namespace movalab {
namespace {

/// Whether one case occurs with two different values of `member`, not counting 0.
bool variesWithinACase(const ChartOptions& options, long Measurement::* member)
{
    QHash<QString, long> firstValues;
    for (const Results& run : options.runs) {
        for (const Measurement* row : options.shownIn(run)) {
            long& first = firstValues[row->caseId];
            first = first == 0 ? row->*member : first;
            if (row->*member != 0 && row->*member != first) {
                return true;
            }
        }
    }
    return false;
}

bool hasAllMarks(const Results& run, const SummaryLayout& summary)
{
    return std::ranges::all_of(summary.roles, [&run](const SummaryLayout::Role& role) {
        return std::ranges::all_of(role.cases, [&run](const QString& id) {
            return std::ranges::count(run.measurements, id, &Measurement::caseId) > 0;
        });
    });
}

} // namespace

bench::FigureKind ChartOptions::figure() const
{
    const bench::Experiment* known = runs.front().catalogued();
    return known ? known->figure : bench::FigureKind::None;
}

bench::FigureKind ChartOptions::shownFigure() const
{
    return kind == ChartKind::OwnFigure ? figure() : bench::FigureKind::None;
}

bool ChartOptions::offers(ChartKind view) const
{
    if (view == ChartKind::Summary) {
        return summaryLayoutOf(experiment()).has_value();
    }
    return view != ChartKind::OwnFigure || figure() != bench::FigureKind::None;
}

ChartKind ChartOptions::usualKind() const
{
    if (sweepsSize() || sweepsOrder()) {
        return ChartKind::Scaling;
    }
    if (runs.size() > 1) {
        return ChartKind::Dots;
    }
    if (figure() == bench::FigureKind::SizeAgainstTime && relativeTo.isEmpty()) {
        return ChartKind::OwnFigure;
    }
    const std::optional<SummaryLayout> summary = summaryLayoutOf(experiment());
    return summary && hasAllMarks(runs.front(), *summary) ? ChartKind::Summary : ChartKind::Dots;
}

std::vector<const Measurement*> ChartOptions::shownIn(const Results& run) const
{
    std::vector<const Measurement*> shown;
    for (const Measurement& row : run.measurements) {
        if (!hiddenCases.contains(row.caseId)) {
            shown.push_back(&row);
        }
    }
    return shown;
}

bool ChartOptions::sweepsSize() const
{
    return variesWithinACase(*this, &Measurement::size);
}

bool ChartOptions::sweepsOrder() const
{
    return variesWithinACase(*this, &Measurement::order);
}

const Measurement* ChartOptions::baselineOf(const Results& run, const Measurement& measurement) const
{
    return relativeTo.isEmpty() ? nullptr : run.find(relativeTo, measurement);
}

std::optional<bench::Estimate> ChartOptions::valueOf(const Results& run, const Measurement& measurement) const
{
    if (measurement.sampleCount == 0) {
        return std::nullopt;
    }
    if (relativeTo.isEmpty()) {
        return measurement.estimate();
    }
    const Measurement* baseline = baselineOf(run, measurement);
    return baseline ? std::optional(timeRatio(measurement, *baseline)) : std::nullopt;
}

} // namespace movalab
