#include "cli/commands.h"

#include "report/chart_model.h"
#include "report/results_export.h"
#include "workflow/timing.h"

#include <QApplication>

#include <array>

namespace movalab {
namespace {

Reply listExperiments()
{
    Reply reply;
    QJsonArray list;
    for (const Experiment& experiment : experiments()) {
        const QString id = fromUtf8(experiment.id);
        reply.lines << u"%1: %2"_s.arg(id, experimentTitle(id));
        QJsonArray cases;
        for (const Case& each : experiment.cases) {
            reply.lines << u"  "_s + fromUtf8(each.id);
            cases.append(fromUtf8(each.id));
        }
        list.append(
            QJsonObject{{u"id"_s, id}, {u"cases"_s, cases}, {u"defaultSize"_s, qint64{experiment.defaultSize}}});
    }
    reply.json[u"experiments"] = list;
    return reply;
}

double secondsOf(const Invocation& invocation)
{
    constexpr double mostSeconds = 86'400;
    const double seconds = invocation.text(u"seconds"_s).toDouble(); // 0 for anything that is not a number
    if (seconds > 0 && seconds <= mostSeconds) {
        return seconds;
    }
    throw UserError(Tr::tr("--seconds needs a number above 0 and up to %1, such as 2.5.").arg(mostSeconds));
}

Plan planOf(const Invocation& invocation)
{
    Plan plan{&experimentNamed(invocation.operand(u"EXPERIMENT"_s).trimmed().toLower().toStdString())};
    for (const QString& size : invocation.commaList(u"size"_s)) {
        plan.sizes.push_back(parseInteger(u"size"_s, size));
    }
    for (const QString& id : invocation.commaList(u"case"_s)) {
        plan.cases.push_back(id.toStdString());
    }
    plan.samples = invocation.integerIn(u"samples"_s, 1, Plan::mostSamples);
    if (invocation.has(u"seconds"_s)) {
        if (plan.samples) {
            throw UserError(Tr::tr("Give either --seconds or --samples, not both."));
        }
        plan.seconds = secondsOf(invocation);
    }
    plan.seed = invocation.integerIn(u"seed"_s, 0, Plan::mostSeed).value_or(plan.seed);
    return plan;
}

void exportOffScreen(const Results& results, const QStringList& paths)
{
    std::array name = std::to_array("movalab-cli");
    std::array<char*, 2> arguments{name.data(), nullptr};
    int argumentCount = 1;
    std::optional<QApplication> application;
    for (const QString& path : paths) {
        if (exportFormatOf(path).draws && !application) {
            qputenv("QT_QPA_PLATFORM", "offscreen");
            qunsetenv("QT_QPA_PLATFORMTHEME"); // a desktop's theme would want its display
            application.emplace(argumentCount, arguments.data());
        }
        exportResults(results, path);
    }
}

Reply runBench(const Invocation& invocation)
{
    if (invocation.has(u"list"_s)) {
        return listExperiments();
    }
    Timing timing(planOf(invocation));
    const QStringList outputs = invocation.all(u"out"_s);
    for (const QString& path : outputs) {
        checkWritable(path, IfExists::Replace, exportFormatOf(path).ownFormat);
    }
    timing.measure();
    const Results results = timing.snapshot();
    exportOffScreen(results, outputs);
    const ChartModel chart = chartOf(results);
    return {QStringList{chart.title} << alignedLines(resultsTable(results)), toJson(results)};
}

} // namespace

Command benchCommand()
{
    return {u"bench"_s,
            u"EXPERIMENT [--size N,N...] [--case ID,ID...] [--seconds S | --samples N] [--seed N] [--out FILE]..."_s,
            Tr::tr("Time an experiment, and export its chart or figures."),
            {{u"list"_s, Tr::tr("Name the experiments and their cases.")},
             {u"size"_s, Tr::tr("Sizes in bits. Default: the paper's."), u"N,N..."_s},
             {u"case"_s, Tr::tr("The cases to time. Default: all."), u"ID,ID..."_s},
             {u"seconds"_s, Tr::tr("How long to measure, set-up aside. Default: 5."), u"S"_s},
             {u"samples"_s, Tr::tr("How many samples to take of each case, instead."), u"N"_s},
             {u"seed"_s, Tr::tr("Fixes the throw-away keys and the inputs. Default: 1."), u"N"_s},
             {u"out"_s, Tr::tr("A .png, .svg, .pdf, .csv or .json file; may be repeated."), u"FILE"_s}},
            runBench};
}

} // namespace movalab
