#include "text/results/method_text.h"

#include "text/results/case_names.h"
#include "text/results/results_text.h"
#include "workflow/timing/disturbance.h"
#include "workflow/timing/experiment_text.h"

#include <set>

namespace movalab {
namespace {

QString provenanceText(const Results& run, QStringView section, QStringView field)
{
    return printable(run.provenance[section][field].toString(u"?"_s), 60);
}

QString librariesText(const Results& run)
{
    QString text = u"GMP %1, NTL %2, OpenSSL %3"_s.arg(provenanceText(run, u"program", u"gmp"),
                                                       provenanceText(run, u"program", u"ntl"),
                                                       provenanceText(run, u"program", u"openssl"));
    if (std::ranges::any_of(run.measurements,
                            [](const Measurement& row) { return row.caseId.startsWith(u"libsodium/"); })) {
        text += u", libsodium "_s + provenanceText(run, u"program", u"libsodium");
    }
    return text;
}

QString instructionsText(const Results& run)
{
    const QJsonValue program = run.provenance[u"program"];
    return printable(program[u"instructions"].toString(program[u"avx2"].toBool() ? u"avx2"_s : u"portable"_s), 20);
}

/// The different values of a member among the measurements that are shown, not counting 0.
std::set<long> valuesShown(const ChartOptions& options, long Measurement::* member)
{
    std::set<long> values;
    for (const Results& run : options.runs) {
        for (const Measurement* row : options.shownIn(run)) {
            values.insert(row->*member);
        }
    }
    values.erase(0);
    return values;
}

/// A sentence on how many samples the medians rest on, and what their intervals are worth; empty before the first.
QString samplesText(const ChartOptions& options)
{
    const std::set<long> counts = valuesShown(options, &Measurement::sampleCount);
    if (counts.empty()) {
        return {};
    }
    const long least = *counts.begin();
    const long most = *counts.rbegin();
    if (most == 1) {
        return Tr::tr("One sample of each case, so there are no intervals.");
    }
    const QString samples = least == most ? QString::number(least) : Tr::tr("%1 to %2").arg(least).arg(most);
    const auto confidenceAt = [](long count) {
        return confidenceText(bench::medianConfidence(static_cast<std::size_t>(count)));
    };
    if (confidenceAt(least) == confidenceAt(most)) {
        return Tr::tr("Medians of %1 samples, with %2 intervals.").arg(samples, confidenceAt(least));
    }
    if (least == 1) {
        return Tr::tr("Medians of %1 samples. An interval has up to %2 confidence, and one sample gives none.")
            .arg(samples, confidenceAt(most));
    }
    return Tr::tr("Medians of %1 samples. An interval has %2 confidence, or with few samples as little as %3.")
        .arg(samples, confidenceAt(most), confidenceAt(least));
}

/// A warning that the proofs which are shown leave a liar different chances; empty if they do not.
QString unequalErrorsText(const ChartOptions& options)
{
    std::set<long> errorBits;
    for (const Measurement* row : options.shownIn(options.runs.front())) {
        errorBits.insert(std::lround(std::min(row->counts.errorBits.value_or(0), 1e9)));
    }
    errorBits.erase(0);
    return errorBits.size() < 2 ? QString()
                                : Tr::tr("The proofs are not equally sure: a liar's chance is from 1 in %1 to 1 in %2.")
                                      .arg(powerOfTwoText(*errorBits.begin()), powerOfTwoText(*errorBits.rbegin()));
}

QString leftOutText(const QString& experiment, const QJsonArray& rows, Wording wording)
{
    QStringList cases;
    double least = std::numeric_limits<double>::max();
    for (const auto& item : rows) {
        const QJsonObject row = item.toObject();
        // A case's name depends on the language, so a file gives its id.
        const QString id = row[u"case"].toString();
        const QString name = wording == Wording::Translated ? caseName(experiment, id).whole() : id;
        cases << worded(QT_TRANSLATE_NOOP("Tr", "“%1”"), wording).arg(printable(name, 60));
        least = std::min(least, row[u"d"].toDouble());
    }
    cases.removeDuplicates();
    return worded(
               QT_TRANSLATE_NOOP(
                   "Tr", "From d = %1 on, a full table would not fit in memory, so these cases stop before that: %2."),
               wording)
        .arg(QString::number(least, 'f', 0), printable(cases.join(u", ")));
}

} // namespace

QString runName(const Results& run, std::size_t index)
{
    const QString date = printable(run.provenance[u"date"].toString().left(16)).replace(u'T', u' ');
    return Tr::tr("run %1: %2, %3").arg(QString::number(index + 1), provenanceText(run, u"machine", u"cpu"), date);
}

QString subjectOf(const ChartOptions& options)
{
    const ExperimentText text = experimentText(options.experiment());
    QStringList parts{text.title};
    if (const std::set<long> sizes = valuesShown(options, &Measurement::size); sizes.size() == 1) {
        parts << Tr::tr("%1: %2").arg(Tr::tr(text.sizeMeans), QString::number(*sizes.begin()));
    }
    if (const std::set<long> orders = valuesShown(options, &Measurement::order); orders.size() == 1) {
        parts << u"d = %1"_s.arg(*orders.begin());
    }
    if (options.experiment() == u"signing" && options.runs.front().repeatsPaper()) {
        parts << Tr::tr("MOVA without its hashing, as in the paper");
    }
    return parts.join(Tr::tr("; "));
}

QString captionOf(const ChartOptions& options)
{
    QStringList parts{samplesText(options)};
    if (parts.first().isEmpty()) {
        return {};
    }
    for (const Results& run : options.runs) {
        parts << Tr::tr("%1; %2.").arg(provenanceText(run, u"machine", u"cpu"), librariesText(run))
              << textsOf(runWarnings(run));
    }
    parts.prepend(unequalErrorsText(options));
    parts.removeAll(QString());
    parts.removeDuplicates();
    return parts.join(u' ');
}

QString methodText(const Results& run)
{
    // The file describes the method in English. A description that this version does not know stays as it is.
    const auto described = [&run](QStringView name) {
        return printable(Tr::tr(qUtf8Printable(run.provenance[name].toString())), 2000);
    };
    const int keys = run.provenance[u"keys"].toInt();
    QStringList sentences{
        Tr::tr("Measured with MOVA Lab %1 on %2 under %3, built by %4 with %5, using %6 and the code path “%7”.")
            .arg(provenanceText(run, u"program", u"version"), provenanceText(run, u"machine", u"cpu"),
                 provenanceText(run, u"machine", u"system"), provenanceText(run, u"program", u"compiler"),
                 provenanceText(run, u"program", u"compilerFlags"), librariesText(run), instructionsText(run)),
        Tr::tr("What is timed: %1 Size is the %2.").arg(described(u"timed"), described(u"sizeMeans")),
        Tr::tr("After a warm-up, the cases were interleaved on one thread, on varying inputs. A sample repeats an "
               "operation for about 2 ms. Set-up is off the clock, as is the check of every result."),
        keys > 1 ? Tr::tr("Each case used %1 keys in turn.").arg(keys) : QString(),
        samplesText({{run}}),
        textsOf(runWarnings(run)).join(u' '),
        Tr::tr("The intervals come from order statistics, and a ratio's interval from those of its two medians. To "
               "repeat it: %1")
            .arg(printable(run.provenance[u"command"].toString(), 2000))};
    sentences.removeAll(QString());
    return sentences.join(u' ');
}

Warnings runWarnings(const Results& run, Wording wording)
{
    Warnings warnings;
    if (const std::optional<double> lost = shareLostToOthers(run)) {
        warnings.push_back({Warning::Id::BusyMachine,
                            worded(QT_TRANSLATE_NOOP("Tr", "The machine was busy: other programs had the processor for "
                                                           "%1% of the run, so these times may be too long."),
                                   wording)
                                .arg(qRound(100 * *lost))});
    }
    if (changedSpeed(run)) {
        warnings.push_back({Warning::Id::UnsteadyMachine,
                            worded(QT_TRANSLATE_NOOP("Tr", "The machine's speed changed during the run, as it does "
                                                           "when it is busy, so the intervals may be too narrow."),
                                   wording)});
    }
    if (const QJsonArray leftOut = run.provenance[u"leftOut"].toArray(); !leftOut.isEmpty()) {
        warnings.push_back({Warning::Id::LeftOut, leftOutText(run.experiment, leftOut, wording)});
    }
    return warnings;
}

} // namespace movalab
