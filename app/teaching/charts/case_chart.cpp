#include "teaching/charts/timing_charts.h"

#include "teaching/charts/axes.h"
#include "teaching/charts/timing_marks.h"
#include "text/results/case_names.h"
#include "text/results/method_text.h"
#include "text/results/results_table.h"
#include "text/results/results_text.h"
#include "workflow/timing/experiment_text.h"

#include <array>
#include <numbers>

namespace movalab::chart {
namespace {

constexpr Style paperStyle{Colour::Ink, Shape::Diamond};

/// Runs differ in their shape and their fill, so that the colour is free for the families of cases.
Style styleOfRun(std::size_t run, Colour colour)
{
    constexpr std::array shapes{Shape::Circle, Shape::Square, Shape::Triangle};
    return {colour, shapes.at(run), run == 1};
}

/// The marks of one measurement, which get a lane of their own within the row if there are several runs.
std::vector<Mark> marksOf(const ChartOptions& options, std::size_t run, const Measurement& measurement, Colour colour)
{
    const std::optional<bench::Estimate> value = options.valueOf(options.runs[run], measurement);
    if (!value) {
        return {};
    }
    const double lane = 0.8 / static_cast<double>(options.runs.size());
    Mark mark = markOf(options, *value, styleOfRun(run, colour));
    mark.offset = (static_cast<double>(run) + 0.5) * lane - 0.4;
    mark.barThickness = options.kind == ChartKind::Bars ? 0.85 * lane : 0;
    if (options.kind != ChartKind::Distribution) {
        return {mark};
    }
    constexpr std::size_t mostSpecks = 150;
    const std::vector<double>& samples = measurement.rawSamples;
    std::vector<Mark> marks;
    for (std::size_t i = 0; i < samples.size(); i += samples.size() / mostSpecks + 1) {
        // Multiples of the golden ratio spread the specks evenly, and in the same way at every drawing.
        const double spread = std::fmod(static_cast<double>(marks.size()) * std::numbers::phi, 1.0) - 0.5;
        marks.push_back({.value = samples[i] * value->median / measurement.time.median,
                         .style = {colour, Shape::Speck},
                         .offset = mark.offset + 0.8 * spread * lane});
    }
    marks.push_back({.value = value->median, .style = {Colour::Ink, Shape::Stroke}, .offset = mark.offset});
    return marks;
}

/// The paper's time on the chart's scale. Only a logarithmic axis has room for it beside today's.
std::optional<Mark> paperMarkOf(const ChartOptions& options, const Results& run, const Measurement& measurement)
{
    const Measurement* baseline = options.baselineOf(run, measurement);
    const std::optional<double> unit = baseline ? baseline->paper.milliseconds : 1e-6;
    if (options.kind == ChartKind::Bars || !measurement.paper.milliseconds || !unit ||
        !options.valueOf(run, measurement)) {
        return std::nullopt;
    }
    return Mark{*measurement.paper.milliseconds / *unit, paperStyle};
}

/// Where all rows of a group have the same cell, only the first keeps it.
void dropRepeats(QStringList& cells, const std::vector<Row>& rows)
{
    for (qsizetype first = 0, end = 0; first < cells.size(); first = end) {
        for (end = first + 1; end < cells.size() && rows[end].group == rows[first].group;) {
            ++end;
        }
        if (cells.sliced(first, end - first).count(cells[first]) == end - first) {
            std::fill(cells.begin() + first + 1, cells.begin() + end, QString());
        }
    }
}

/// Adds the columns that describe each row's measurement.
void addDetailColumns(Rows& rows, const std::vector<const Measurement*>& measurements,
                      const std::vector<DetailColumn>& details)
{
    for (const DetailColumn& detail : details) {
        Column column{.heading = detail.heading, .meaning = detail.meaning};
        QStringList cells;
        for (const Measurement* measurement : measurements) {
            cells << detail.cellOf(*measurement);
            column.footnote = std::max(column.footnote, footnoteOf(detail, *measurement));
        }
        dropRepeats(cells, rows.rows);
        addColumn(rows, std::move(column), cells);
    }
}

/// What the legend calls the paper's marks. It owns up to an adjusted one, since the columns may have no room.
QString paperLegendFor(const ChartOptions& options, const Measurement& measurement)
{
    const QString source = experimentText(options.experiment()).source;
    return measurement.paper.printedMilliseconds
               ? Tr::tr("%1 (its %2 ms halved by us)")
                     .arg(source, QString::number(*measurement.paper.printedMilliseconds))
               : source;
}

std::vector<LegendEntry> legendOfCases(const ChartOptions& options, const QString& paperLegend)
{
    std::vector<LegendEntry> legend;
    for (std::size_t run = 0; options.runs.size() > 1 && run < options.runs.size(); ++run) {
        legend.push_back({runName(options.runs[run], run), styleOfRun(run, Colour::Grey)});
    }
    if (options.kind == ChartKind::Distribution) {
        legend.push_back({Tr::tr("one sample"), {Colour::Grey, Shape::Speck}});
        legend.push_back({Tr::tr("the median"), {Colour::Ink, Shape::Stroke}});
    }
    if (!paperLegend.isEmpty()) {
        legend.push_back({paperLegend, paperStyle});
    }
    return legend;
}

} // namespace

Chart caseChart(const ChartOptions& options)
{
    const CaseLabels labeller(options);
    const std::vector<DetailColumn> details = detailColumns(options.experiment());
    Rows rows{Tr::tr("case")};
    QStringList labels;
    QStringList families;
    std::vector<const Measurement*> described; // for each row, its measurement in the first run that has one
    QString paperLegend;
    for (std::size_t run = 0; run < options.runs.size(); ++run) {
        for (const Measurement* measurement : options.shownIn(options.runs[run])) {
            const std::size_t index = placeOf(labels, labeller.of(*measurement));
            if (index == rows.rows.size()) {
                rows.rows.push_back(
                    {.label = labels.last(), .group = placeOf(families, familyIdOf(measurement->caseId))});
                described.push_back(measurement);
            }
            Row& row = rows.rows[index];
            if (row.marks.empty()) {
                described[index] = measurement;
                if (const std::optional<Mark> paper = paperMarkOf(options, options.runs[run], *measurement)) {
                    row.marks.push_back(*paper);
                    paperLegend = std::max(paperLegend, paperLegendFor(options, *measurement));
                }
            }
            std::ranges::move(marksOf(options, run, *measurement, categoryColour(row.group)),
                              std::back_inserter(row.marks));
            row.details =
                (row.details + u'\n' + detailsOf(options, options.runs[run], *measurement, details)).trimmed();
        }
    }
    addDetailColumns(rows, described, details);
    rows.axis = valueAxis(options, valuesIn(rows), options.kind != ChartKind::Bars);
    return {subjectOf(options), {}, captionOf(options), legendOfCases(options, paperLegend), std::move(rows)};
}

Chart tableChart(const ChartOptions& options)
{
    TextTable table = resultsTable(options, CaseNaming::ByName).withoutEmptyColumns();
    std::erase_if(table.columns, [](const TextTable::Column& column) { return !column.isEssential; });
    Rows rows{table.columns.front().heading};
    for (const QStringList& cells : table.rows().mid(1)) {
        rows.rows.push_back(
            {.label = cells.first(), .cells = cells.mid(1), .group = rows.rows.size(), .details = cells.join(u", ")});
    }
    for (std::size_t index = 1; index < table.columns.size(); ++index) {
        rows.columns.push_back(
            {table.columns[index].heading, TextTable{{table.columns[index]}}.footnotes().join(u' ')});
    }
    return {.title = subjectOf(options), .caption = captionOf(options), .body = std::move(rows)};
}

} // namespace movalab::chart
