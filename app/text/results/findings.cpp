#include "text/results/findings.h"

#include "text/results/case_names.h"
#include "text/results/detail_columns.h"
#include "text/results/method_text.h"
#include "text/results/results_text.h"
#include "workflow/timing/experiment_text.h"

namespace movalab {
namespace {

/// Two measurements at one size, which the experiment compares.
struct ComparedPair {
    const Measurement* subject;
    const Measurement* baseline;
    /// The case that the paper compared with the baseline; null if it was not measured.
    const Measurement* inPaper;
    bench::Estimate ratio;
};

std::vector<ComparedPair> comparedPairsOf(const Results& run)
{
    const bench::Experiment* experiment = run.catalogued();
    std::vector<ComparedPair> pairs;
    for (const bench::Comparison& comparison :
         experiment ? experiment->comparisons : std::vector<bench::Comparison>()) {
        const QString subjectId = fromUtf8(comparison.subject);
        for (const Measurement& subject : run.measurements) {
            const bool isSubject = subject.caseId == subjectId && subject.sampleCount > 0;
            if (const Measurement* baseline = isSubject ? run.find(fromUtf8(comparison.baseline), subject) : nullptr) {
                const QString inPaper = comparison.paperSubject.empty() ? subjectId : fromUtf8(comparison.paperSubject);
                pairs.push_back({&subject, baseline, run.find(inPaper, subject), timeRatio(subject, *baseline)});
            }
        }
    }
    return pairs;
}

/// What the paper found for the pair, and whether today's result goes the other way; empty if it gives no figures.
QString paperRemark(const ComparedPair& pair, const QString& nameInPaper)
{
    const std::optional<double> numerator = pair.inPaper->paper.milliseconds;
    const std::optional<double> denominator = pair.baseline->paper.milliseconds;
    if (!numerator || !denominator) {
        return {};
    }
    const double printed = *numerator / *denominator;
    //: %1 is a case in quotation marks, and %2 a ratio such as "0.6×".
    QString text = u' ' + Tr::tr("In the paper, %1 took %2.").arg(nameInPaper, ratioText(printed));
    if (pair.inPaper->paper.printedMilliseconds) {
        text += u' ' + adjustmentNote(pair.inPaper->paper);
    }
    if (hasUsualConfidence(pair.ratio) && (printed > 1 ? pair.ratio.high < 1 : pair.ratio.low > 1)) {
        text += u' ' + (pair.inPaper == pair.subject ? Tr::tr("Here the order is the other way round.")
                                                     : Tr::tr("The newer algorithm reverses that order."));
    }
    return text;
}

QString findingOf(const ChartOptions& options, const ComparedPair& pair, CaseNaming naming)
{
    const auto nameOf = [&](const Measurement* row) {
        return naming == CaseNaming::ById ? row->caseId
                                          : Tr::tr("“%1”").arg(caseName(options.experiment(), row->caseId).whole());
    };
    QString where = experimentText(options.experiment()).sizeText.arg(pair.subject->size);
    if (options.sweepsOrder()) {
        where = Tr::tr("%1 and d = %2").arg(where, QString::number(pair.subject->order));
    }
    //: %1 is a size such as "1024 bits". %2 and %3 are cases in quotation marks, and %4 is an interval.
    const QString text =
        showsNoDifference(pair.ratio)
            ? Tr::tr("At %1, %2 against %3: no difference measured (%4).")
                  .arg(where, nameOf(pair.subject), nameOf(pair.baseline), ratioIntervalText(pair.ratio))
            : Tr::tr("At %1, %2 takes %3 the time of %4.")
                  .arg(where, nameOf(pair.subject), measuredRatioText(pair.ratio), nameOf(pair.baseline));
    return pair.inPaper ? text + paperRemark(pair, nameOf(pair.inPaper)) : text;
}

} // namespace

QStringList findingsOf(const ChartOptions& options, CaseNaming naming)
{
    QStringList findings;
    for (const ComparedPair& pair : comparedPairsOf(options.runs.front())) {
        if (!options.hiddenCases.contains(pair.subject->caseId) &&
            !options.hiddenCases.contains(pair.baseline->caseId)) {
            findings << findingOf(options, pair, naming);
        }
    }
    return findings;
}

QJsonObject reportJson(const Results& run)
{
    QJsonArray ratios;
    for (const auto& [subject, baseline, inPaper, ratio] : comparedPairsOf(run)) {
        QJsonObject item{{u"case"_s, subject->caseId},
                         {u"baseline"_s, baseline->caseId},
                         {u"size"_s, qint64{subject->size}},
                         {u"ratio"_s, ratio.median},
                         {u"low"_s, ratio.low},
                         {u"high"_s, ratio.high},
                         {u"confidence"_s, ratio.confidence}};
        if (subject->order > 0) {
            item[u"d"] = qint64{subject->order};
        }
        ratios.append(item);
    }
    QJsonObject object = toJson(run);
    object[u"ratios"] = ratios;
    object[u"warnings"] = toJson(runWarnings(run, Wording::English));
    return object;
}

} // namespace movalab
