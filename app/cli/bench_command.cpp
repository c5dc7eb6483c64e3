#include "cli/commands.h"
#include "cli/figure_options.h"
#include "cli/interruption.h"
#include "cli/timing_views.h"
#include "mova/limits.h"
#include "render/export/exportable_timings.h"
#include "workflow/timing/experiment_text.h"
#include "workflow/timing/plan_errors.h"
#include "workflow/timing/timing.h"

namespace movalab {
namespace {

Reply listExperiments()
{
    Reply reply;
    QJsonArray list;
    for (const bench::Experiment& experiment : bench::experiments()) {
        const QString id = fromUtf8(experiment.id);
        reply.lines << u"%1: %2"_s.arg(id, experimentText(id).title);
        QJsonArray cases;
        for (const bench::Case& each : experiment.cases) {
            reply.lines << u"  "_s + fromUtf8(each.id);
            cases.append(fromUtf8(each.id));
        }
        list.append(QJsonObject{{u"id"_s, id}, {u"cases"_s, cases}, {u"defaultSize"_s, qint64{experiment.paperSize}}});
    }
    reply.json[u"experiments"] = list;
    return reply;
}

bench::Parameters parametersOf(const Invocation& invocation)
{
    if (invocation.has(u"rounds"_s) && invocation.has(u"error-bits"_s)) {
        throw UserError(Tr::tr("Give either --rounds or --error-bits, not both."));
    }
    return {invocation.integerIn(u"rounds"_s, 1, mova::limits::rounds),
            invocation.integerIn(u"error-bits"_s, 1, bench::Parameters::mostErrorBits),
            invocation.integerIn(u"signature-bits"_s, 1, mova::limits::signatureBits)
                .value_or(bench::Parameters::usualSignatureBits)};
}

bench::Plan planOf(const Invocation& invocation)
{
    bench::Plan plan{&experimentChosen(invocation.operand(u"EXPERIMENT"_s))};
    for (const QString& size : invocation.commaList(u"size"_s)) {
        plan.sizes.push_back(parseInteger(u"size"_s, size));
    }
    for (const QString& id : invocation.commaList(u"case"_s)) {
        plan.cases.push_back(id.toStdString());
    }
    std::ranges::transform(invocation.commaList(u"d"_s), std::back_inserter(plan.orders), orderChosen);
    plan.parameters = parametersOf(invocation);
    plan.samples = invocation.integerIn(u"samples"_s, 1, bench::Plan::mostSamples);
    if (invocation.has(u"seconds"_s)) {
        if (plan.samples) {
            throw UserError(Tr::tr("Give either --seconds or --samples, not both."));
        }
        plan.seconds = invocation.seconds(u"seconds"_s).value_or(plan.seconds);
    }
    plan.seed = invocation.integerIn(u"seed"_s, 0, bench::Plan::mostSeed).value_or(plan.seed);
    plan.paper = invocation.has(u"paper"_s);
    return plan;
}

Reply runBench(const Invocation& invocation)
{
    if (invocation.has(u"list"_s)) {
        return listExperiments();
    }
    Timing timing(planOf(invocation));
    ChartOptions chartOptions = chartOptionsOf(invocation, {{timing.snapshot()}});
    const FigureOptions figures(invocation, *exportableTimings(chartOptions));
    const bool isWhole = runUntilInterrupted([&timing](Progress& progress) { timing.measure(progress); });
    Results results = timing.snapshot();
    std::erase_if(results.measurements, [](const Measurement& row) { return row.sampleCount == 0; });
    if (results.measurements.empty()) {
        throw UserError(Tr::tr("Interrupted before the first sample. No file was written."));
    }
    chartOptions.runs = {results};
    Reply reply = timingsReply(chartOptions);
    if (!isWhole) {
        reply.noteInterruption();
    }
    figures.write(*exportableTimings(chartOptions), reply);
    return reply;
}

} // namespace

Command benchCommand()
{
    return {u"bench"_s,
            u"EXPERIMENT [--size N,N...] [--case ID,ID...] [--seconds S | --samples N] [--seed N] [--out FILE]..."_s,
            Tr::tr("Time an experiment, and export its chart or figures."),
            QList<QCommandLineOption>{
                {u"list"_s, Tr::tr("Name the experiments and their cases.")},
                {u"size"_s, Tr::tr("Sizes in bits, or for multiexp in bases. Default: the paper's."), u"N,N..."_s},
                {u"case"_s, Tr::tr("The cases to time. Default: all."), u"ID,ID..."_s},
                {u"seconds"_s, Tr::tr("How long to measure, set-up aside. Default: 5."), u"S"_s},
                {u"samples"_s, Tr::tr("How many samples to take of each case, instead."), u"N"_s},
                {u"seed"_s, Tr::tr("Fixes the throw-away keys and the inputs. Default: 1."), u"N"_s},
                {u"paper"_s, Tr::tr("Repeat the paper's conditions, and give its figures.")},
                {u"d"_s, Tr::tr("For dlog: prime orders. 2^K stands for the largest prime below it, up to 2^30."),
                 u"D,D..."_s},
                {u"rounds"_s, Tr::tr("The rounds of every proof. Default: enough for an error of 1 in 2^20."), u"I"_s},
                {u"error-bits"_s, Tr::tr("Give every proof enough rounds for an error of 1 in 2^B, instead."), u"B"_s},
                {u"signature-bits"_s, Tr::tr("The length of a MOVA signature. Default: 20."), u"B"_s}}
                << timingViewOptions() << FigureOptions::options(),
            runBench};
}

} // namespace movalab
