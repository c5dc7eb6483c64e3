#include "cli/commands.h"
#include "cli/figure_options.h"
#include "cli/timing_views.h"
#include "common/typed_path.h"
#include "render/export/exportable_timings.h"

#include <QFileInfo>

namespace movalab {
namespace {

std::vector<Results> runsToPlot(const Invocation& invocation)
{
    const QStringList paths = invocation.operands();
    if (paths.isEmpty() || std::cmp_greater(paths.size(), ChartOptions::mostRuns)) {
        throw UserError(Tr::tr("Name from 1 to %1 files of results, as “bench --out FILE.json” writes them.")
                            .arg(ChartOptions::mostRuns));
    }
    std::vector<Results> runs;
    for (const QString& typed : paths) {
        const QString path = typedInputPath(typed);
        runs.push_back(readResults(readStoredFile(path, {Format::Results})));
        if (runs.back().experiment != runs.front().experiment) {
            throw fileError(path,
                            Tr::tr("These are results of the experiment “%1”, and the first file's are of “%2”.")
                                .arg(printable(runs.back().experiment, 40), printable(runs.front().experiment, 40)));
        }
        // Saving over a run would lose its measurements if it is not the first.
        for (const QString& output : invocation.all(u"out"_s)) {
            if (QFileInfo(typedOutputPath(output)) == QFileInfo(path)) {
                throw fileError(path, Tr::tr("This file holds results that are being drawn. Give --out another name."));
            }
        }
    }
    return runs;
}

/// The cases of the runs that --case does not name; none if that option is absent.
QStringList casesNotChosen(const Invocation& invocation, const std::vector<Results>& runs)
{
    QStringList known;
    for (const Results& run : runs) {
        std::ranges::transform(run.measurements, std::back_inserter(known), &Measurement::caseId);
    }
    known.removeDuplicates();
    const QStringList chosen = invocation.commaList(u"case"_s);
    for (const QString& id : chosen) {
        if (!known.contains(id, Qt::CaseInsensitive)) {
            throw UserError(Tr::tr("“%1” is not a case of these results. Choose from %2.")
                                .arg(printable(id, 40), printable(known.join(u", "), 2000)));
        }
    }
    known.removeIf(
        [&chosen](const QString& id) { return chosen.isEmpty() || chosen.contains(id, Qt::CaseInsensitive); });
    return known;
}

Reply runPlot(const Invocation& invocation)
{
    ChartOptions read{runsToPlot(invocation)};
    read.hiddenCases = casesNotChosen(invocation, read.runs);
    const ChartOptions options = chartOptionsOf(invocation, std::move(read));
    if (!invocation.has(u"out"_s)) {
        throw UserError(Tr::tr("Say with --out where the figure goes, such as --out chart.pdf."));
    }
    const ExportableResultPtr exportable = exportableTimings(options);
    const FigureOptions figures(invocation, *exportable);
    Reply reply = timingsReply(options);
    figures.write(*exportable, reply);
    return reply;
}

} // namespace

Command plotCommand()
{
    return {u"plot"_s, u"RESULTS... [--case ID,ID...] [--view KIND] [--preset NAME] --out FILE..."_s,
            Tr::tr("Draw saved timings again, without measuring."),
            QList<QCommandLineOption>{{u"case"_s, Tr::tr("The cases to show. Default: all."), u"ID,ID..."_s}}
                << timingViewOptions() << FigureOptions::options(),
            runPlot};
}

} // namespace movalab
