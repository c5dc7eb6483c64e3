#include "cli/commands.h"

#include "report/results_export.h"
#include "report/results_text.h"
#include "workflow/experiment_text.h"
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
        reply.lines << u"%1: %2"_s.arg(id, experimentText(id).title);
        QJsonArray cases;
        for (const Case& each : experiment.cases) {
            reply.lines << u"  "_s + fromUtf8(each.id);
            cases.append(fromUtf8(each.id));
        }
        list.append(QJsonObject{{u"id"_s, id}, {u"cases"_s, cases}, {u"defaultSize"_s, qint64{experiment.paperSize}}});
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
    plan.paper = invocation.has(u"paper"_s);
    return plan;
}

Presentation presentationOf(const Invocation& invocation, const Results& planned)
{
    Presentation presentation{.runs = {planned},
                              .relativeTo = invocation.text(u"relative-to"_s).trimmed().toLower(),
                              .annotated = !invocation.has(u"plain"_s)};
    if (invocation.has(u"relative-to"_s) &&
        std::ranges::count(planned.measurements, presentation.relativeTo, &Measurement::caseId) == 0) {
        throw UserError(Tr::tr("--relative-to must name one of the cases that are timed."));
    }
    if (invocation.has(u"view"_s)) {
        const qsizetype kind = QStringList{u"bars"_s, u"scaling"_s, u"distribution"_s}.indexOf(
            invocation.text(u"view"_s).trimmed().toLower());
        if (kind < 0) {
            throw UserError(Tr::tr("--view must be bars, scaling or distribution."));
        }
        presentation.kind = static_cast<ChartKind>(kind);
    }
    const auto choose = [&invocation](int& setting, const QString& option, int least, int most) {
        setting = static_cast<int>(invocation.integerIn(option, least, most).value_or(setting));
    };
    choose(presentation.widthMillimetres, u"width"_s, Presentation::leastMillimetres, Presentation::mostMillimetres);
    choose(presentation.fontPoints, u"font-size"_s, Presentation::leastPoints, Presentation::mostPoints);
    return presentation;
}

/// Figures come last, since only they can be refused, for labels that do not fit.
void exportOffScreen(const Presentation& presentation, QStringList paths)
{
    std::ranges::partition(paths, [](const QString& path) { return !exportFormatOf(path).draws; });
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
        exportResults(presentation, path);
    }
}

Reply runBench(const Invocation& invocation)
{
    if (invocation.has(u"list"_s)) {
        return listExperiments();
    }
    Timing timing(planOf(invocation));
    Presentation presentation = presentationOf(invocation, timing.snapshot());
    const QStringList outputs = invocation.all(u"out"_s);
    for (const QString& path : outputs) {
        checkWritable(path, IfExists::Replace, exportFormatOf(path).ownFormat);
    }
    timing.measure();
    presentation.runs = {timing.snapshot()};
    exportOffScreen(presentation, outputs);
    return timingsReply(presentation);
}

} // namespace

Reply timingsReply(const Presentation& presentation)
{
    const Results& run = presentation.runs.front();
    return {QStringList{experimentText(run.experiment).title} << alignedLines(resultsTable(presentation))
                                                              << findingsOf(run),
            toJson(run)};
}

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
             {u"paper"_s, Tr::tr("Repeat the paper's conditions, and give its figures.")},
             {u"relative-to"_s, Tr::tr("Give times as multiples of this case's."), u"ID"_s},
             {u"out"_s, Tr::tr("A .png, .svg, .pdf, .csv, .tex or .json file; may be repeated."), u"FILE"_s},
             {u"view"_s, Tr::tr("A figure's kind: bars, scaling or distribution."), u"KIND"_s},
             {u"width"_s, Tr::tr("A figure's width. Default: 260."), u"MM"_s},
             {u"font-size"_s, Tr::tr("A figure's type size. Default: 10."), u"POINTS"_s},
             {u"plain"_s, Tr::tr("Leave out the title and the caption.")}},
            runBench};
}

} // namespace movalab
