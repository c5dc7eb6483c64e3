#include "cli/timing_views.h"

#include "common/enum_names.h"
#include "text/results/method_text.h"
#include "text/results/results_table.h"
#include "text/results/summary_layout.h"
#include "workflow/timing/experiment_text.h"

namespace movalab {
namespace {

ChartKind viewOf(const Invocation& invocation, const ChartOptions& options)
{
    static const EnumNames<ChartKind> viewNames{{ChartKind::Summary, "summary"},
                                                {ChartKind::Dots, "dots"},
                                                {ChartKind::Bars, "bars"},
                                                {ChartKind::Scaling, "scaling"},
                                                {ChartKind::Distribution, "distribution"},
                                                {ChartKind::Table, "table"},
                                                {ChartKind::OwnFigure, "figure"}};
    if (!invocation.has(u"view"_s)) {
        // Cases that were named one by one should each be seen, and the summary would fold some away.
        const ChartKind usual = options.usualKind();
        return usual == ChartKind::Summary && invocation.has(u"case"_s) ? ChartKind::Dots : usual;
    }
    const std::optional<ChartKind> kind = viewNames.valueOf(invocation.text(u"view"_s).trimmed().toLower());
    if (!kind || !options.offers(*kind)) {
        QStringList offered = viewNames.names();
        offered.removeIf(
            [&](const QString& name) { return !options.offers(viewNames.valueOf(name).value_or(ChartKind::Dots)); });
        throw UserError(Tr::tr("For this experiment, --view must be one of %1.").arg(offered.join(u", ")));
    }
    return *kind;
}

QStringList openedKindsOf(const Invocation& invocation, const ChartOptions& options)
{
    const QStringList opened = invocation.commaList(u"open"_s);
    const std::optional<SummaryLayout> layout = summaryLayoutOf(options.experiment());
    for (const QString& id : opened) {
        if (!layout || options.kind != ChartKind::Summary) {
            throw UserError(Tr::tr("--open needs the view summary."));
        }
        if (const QStringList kinds = layout->roles.back().cases.keys(); !kinds.contains(id)) {
            throw UserError(Tr::tr("--open takes the kinds %1.").arg(kinds.join(u", ")));
        }
    }
    return opened;
}

} // namespace

QList<QCommandLineOption> timingViewOptions()
{
    return {{u"relative-to"_s, Tr::tr("Give times as multiples of this case's."), u"ID"_s},
            {u"view"_s, Tr::tr("summary, dots, bars, scaling, distribution, table, or the experiment's own figure."),
             u"KIND"_s},
            {u"open"_s, Tr::tr("In the summary, show all the cases of these kinds."), u"KIND,..."_s}};
}

ChartOptions chartOptionsOf(const Invocation& invocation, ChartOptions options)
{
    options.relativeTo = invocation.text(u"relative-to"_s).trimmed().toLower();
    if (invocation.has(u"relative-to"_s) &&
        std::ranges::count(options.runs.front().measurements, options.relativeTo, &Measurement::caseId) == 0) {
        throw UserError(Tr::tr("--relative-to must name one of the cases that are timed."));
    }
    options.kind = viewOf(invocation, options);
    options.openedKinds = openedKindsOf(invocation, options);
    return options;
}

Reply timingsReply(const ChartOptions& options)
{
    const Results& run = options.runs.front();
    const TextTable table = resultsTable(options, CaseNaming::ById).withoutEmptyColumns();
    return {QStringList{experimentText(run.experiment).title} << alignedLines(table.rows()) << table.footnotes()
                                                              << findingsOf(options, CaseNaming::ById),
            reportJson(run), ExitStatus::Done, runWarnings(run)};
}

} // namespace movalab
