#include "text/results/results_table.h"

#include "text/results/case_names.h"
#include "text/results/detail_columns.h"
#include "text/results/results_text.h"

namespace movalab {
namespace {

/// One row of the table: a measurement, and the index of its run.
struct TabledRow {
    std::size_t run;
    const Measurement* measurement;
};

std::vector<TabledRow> tabledRowsOf(const ChartOptions& options)
{
    std::vector<TabledRow> rows;
    for (std::size_t run = 0; run < options.runs.size(); ++run) {
        for (const Measurement* measurement : options.shownIn(options.runs[run])) {
            if (measurement->sampleCount > 0) {
                rows.push_back({run, measurement});
            }
        }
    }
    return rows;
}

QString relativeCell(const ChartOptions& options, const TabledRow& row)
{
    const Measurement* baseline = options.baselineOf(options.runs[row.run], *row.measurement);
    if (!baseline) {
        return {};
    }
    return baseline == row.measurement ? ratioText(1, TrailingZeros::Dropped)
                                       : measuredRatioText(timeRatio(*row.measurement, *baseline));
}

/// The paper's time as a multiple of today's. The paper gives no interval, so this one holds only today's noise.
QString paperRatioCell(const Measurement& row)
{
    if (!row.paper.milliseconds) {
        return {};
    }
    const double then = *row.paper.milliseconds * 1e6;
    const QString text = measuredRatioText(bench::ratioOf({then, then, then, 1}, row.estimate()));
    return row.paper.printedMilliseconds ? text + u'*' : text;
}

} // namespace

TextTable resultsTable(const ChartOptions& options, CaseNaming naming)
{
    const std::vector<TabledRow> rows = tabledRowsOf(options);
    TextTable table;
    const auto addForRows = [&](const QString& id, const QString& heading, bool isEssential, const auto& cellOf) {
        TextTable::Column column{.id = id, .heading = heading, .isEssential = isEssential};
        std::ranges::transform(rows, std::back_inserter(column.cells), cellOf);
        table.columns.push_back(std::move(column));
    };
    const auto add = [&](const QString& id, const QString& heading, bool isEssential, const auto& cellOf) {
        addForRows(id, heading, isEssential, [&cellOf](const TabledRow& row) { return cellOf(*row.measurement); });
    };
    const auto addFootnotes = [&](const DetailColumn& detail) {
        for (const TabledRow& row : rows) {
            table.columns.back().footnotes << footnoteOf(detail, *row.measurement);
        }
    };
    const auto idOf = [](const Measurement& row) { return printable(row.caseId, 60); };
    if (naming == CaseNaming::ById) {
        add(u"case"_s, Tr::tr("case"), true, idOf);
    } else {
        add(u"name"_s, Tr::tr("case"), true,
            [&](const Measurement& row) { return caseName(options.experiment(), row.caseId).whole(); });
    }
    addForRows(u"run"_s, Tr::tr("run"), true, [&](const TabledRow& row) {
        return options.runs.size() > 1 ? QString::number(row.run + 1) : QString();
    });
    add(u"size"_s, Tr::tr("size"), options.sweepsSize(),
        [](const Measurement& row) { return QString::number(row.size); });
    add(u"d"_s, u"d"_s, options.sweepsOrder(),
        [](const Measurement& row) { return row.order > 0 ? QString::number(row.order) : QString(); });
    add(u"median"_s, Tr::tr("median"), true, [](const Measurement& row) { return durationText(row.time.median); });
    add(u"interval"_s, Tr::tr("interval"), true,
        [](const Measurement& row) { return timeIntervalText(row.estimate()); });
    addForRows(u"relative"_s, Tr::tr("relative"), true, std::bind_front(relativeCell, std::cref(options)));
    const std::vector<DetailColumn> details = detailColumns(options.experiment());
    for (const DetailColumn& detail : details) {
        add(detail.id, detail.heading, QStringList{u"paper"_s, u"rounds"_s, u"error"_s}.contains(detail.id),
            detail.cellOf);
        addFootnotes(detail);
    }
    add(u"samples"_s, Tr::tr("samples"), false,
        [](const Measurement& row) { return QString::number(row.sampleCount); });
    add(u"paper-ratio"_s, Tr::tr("the paper's time\nover today's"), false, paperRatioCell);
    addFootnotes(*std::ranges::find(details, u"paper"_s, &DetailColumn::id));
    if (naming == CaseNaming::ByName) {
        add(u"case"_s, Tr::tr("id"), false, idOf);
    }
    return table;
}

TextTable curvesTable(const ChartOptions& options)
{
    const QStringList ids{u"case"_s, u"size"_s, u"constant"_s, u"multiplications"_s};
    QList<QStringList> rows{{Tr::tr("case"), Tr::tr("size"), Tr::tr("constant"), Tr::tr("multiplications")}};
    for (const Measurement* row : options.shownIn(options.runs.front())) {
        for (const auto& [x, y] : row->counts.curve) {
            rows.append({printable(row->caseId, 60), QString::number(row->size), QString::number(x),
                         QString::number(y, 'f', 2)});
        }
    }
    return TextTable::fromRows(ids, rows);
}

} // namespace movalab
