#include "text/results/results_text.h"

#include "base/lookup.h"
#include "registry/registry.h"
#include "text/kind_text.h"
#include "workflow/timing/experiment_text.h"

#include <QLocale>

#include <set>

namespace movalab {
namespace {

constexpr double nanosecondsPerMillisecond = 1e6;

QString threeDigits(double value)
{
    return value < 999.5 ? QString::number(value, 'g', 3) : QString::number(value, 'f', 0);
}

QString bytesText(std::optional<double> bytes)
{
    return bytes ? QLocale::c().formattedDataSize(qRound64(*bytes), 1) : QString();
}

QString countText(std::optional<double> count)
{
    return count ? QString::number(*count, 'f', *count < 10 ? 2 : 1) : QString();
}

QString provenanceText(const Results& run, QStringView section, QStringView field)
{
    return printable(run.provenance[section][field].toString(u"?"_s), 60);
}

QString librariesText(const Results& run)
{
    return u"GMP %1, NTL %2, OpenSSL %3"_s.arg(provenanceText(run, u"program", u"gmp"),
                                               provenanceText(run, u"program", u"ntl"),
                                               provenanceText(run, u"program", u"openssl"));
}

/// A sentence on how many samples the medians rest on; empty before the first sample.
QString samplesText(const std::vector<Results>& runs)
{
    std::set<long> counts;
    for (const Results& run : runs) {
        std::ranges::transform(run.measurements, std::inserter(counts, counts.end()), &Measurement::sampleCount);
    }
    counts.erase(0);
    if (counts.empty()) {
        return {};
    }
    if (*counts.rbegin() == 1) {
        return Tr::tr("One sample of each case, so there are no intervals.");
    }
    const long least = *counts.begin();
    const QString samples =
        counts.size() == 1 ? QString::number(least) : Tr::tr("%1 to %2").arg(least).arg(*counts.rbegin());
    return (least < 6 ? Tr::tr("Medians of %1 samples, with 95% intervals (the range, below six samples).")
                      : Tr::tr("Medians of %1 samples, with 95% intervals."))
        .arg(samples);
}

std::optional<QString> findingOf(const Results& run, const bench::Comparison& comparison, const Measurement& subject)
{
    const Measurement* baseline = run.find(fromUtf8(comparison.baseline), subject.size);
    if (subject.caseId != fromUtf8(comparison.subject) || subject.sampleCount == 0 || !baseline) {
        return std::nullopt;
    }
    const double ratio = subject.time.median / baseline->time.median;
    QString text = Tr::tr("At %1, %2 takes %3 the time of %4.")
                       .arg(experimentText(run.experiment).sizeText.arg(subject.size), subject.caseId, ratioText(ratio),
                            baseline->caseId);
    const Measurement* then =
        comparison.paperSubject.empty() ? &subject : run.find(fromUtf8(comparison.paperSubject), subject.size);
    if (then && then->paper.milliseconds && baseline->paper.milliseconds) {
        const double printed = *then->paper.milliseconds / *baseline->paper.milliseconds;
        text += u' ' + Tr::tr("In the paper, %1 took %2.").arg(then->caseId, ratioText(printed));
        const bool reversed =
            printed > 1 ? subject.time.high < baseline->time.low : subject.time.low > baseline->time.high;
        if ((printed > 1) != (ratio > 1)) {
            const QString reversal = then == &subject ? Tr::tr("This contradicts the paper.")
                                                      : Tr::tr("The newer algorithm reverses that order.");
            text += u' ' + (reversed ? reversal : Tr::tr("Today's intervals overlap."));
        }
    }
    return text;
}

QStringList tableRow(const ChartOptions& chartOptions, std::size_t runIndex, const Measurement& row)
{
    const Measurement* baseline = chartOptions.baselineOf(chartOptions.runs[runIndex], row);
    const double printed = row.paper.milliseconds.value_or(0) * nanosecondsPerMillisecond;
    return {printable(row.caseId, 60),
            chartOptions.runs.size() > 1 ? QString::number(runIndex + 1) : QString(),
            QString::number(row.size),
            durationText(row.time.median),
            durationText(row.time.low),
            durationText(row.time.high),
            QString::number(row.sampleCount),
            baseline ? ratioText(row.time.median / baseline->time.median) : QString(),
            printed > 0 ? durationText(printed) : QString(),
            printed > 0 ? ratioText(printed / row.time.median) : QString(),
            countText(row.counts.iterations),
            countText(row.paper.iterations),
            bytesText(row.counts.memoryBytes),
            bytesText(row.counts.sentBytes),
            row.counts.signatureBits ? Tr::tr("%1 bits").arg(*row.counts.signatureBits) : QString(),
            securityText(row.security)};
}

} // namespace

QString durationText(double nanoseconds)
{
    double value = nanoseconds;
    for (const QStringView unit : {u"ns", u"µs", u"ms"}) {
        if (value < 999.5) {
            return u"%1 %2"_s.arg(threeDigits(value), unit);
        }
        value /= 1000;
    }
    return u"%1 s"_s.arg(threeDigits(value));
}

QString ratioText(double ratio)
{
    return threeDigits(ratio) + u'×';
}

QString schemeTitle(const QString& caseId)
{
    const QString id = printable(caseId.section(u'/', 0, 0), 30);
    if (const registry::KindEntry* entry = findById(registry::kinds(), id.toStdString())) {
        return Tr::tr("MOVA, %1").arg(kindText(*entry->kind).title);
    }
    if (id.startsWith(u"zss-")) {
        return Tr::tr("ZSS, %1").arg(id.section(u'-', 1).toUpper());
    }
    const QMap<QString, QString> titles{{u"chaum"_s, Tr::tr("Chaum")},
                                        {u"xtr"_s, Tr::tr("XTR")},
                                        {u"nice"_s, Tr::tr("NICE-Schnorr")},
                                        {u"openssl-rsa"_s, Tr::tr("RSA (OpenSSL)")},
                                        {u"openssl-ecdsa-p256"_s, Tr::tr("ECDSA (OpenSSL)")},
                                        {u"openssl-ed25519"_s, Tr::tr("Ed25519 (OpenSSL)")}};
    return titles.value(id, id);
}

QString securityText(const std::optional<bench::Security>& security)
{
    if (!security) {
        return {};
    }
    if (security->bits == 0) {
        return security->isBroken ? Tr::tr("broken") : Tr::tr("insecure size");
    }
    return (security->online ? Tr::tr("%1 bits, online") : Tr::tr("%1 bits, offline")).arg(security->bits);
}

QString noteOn(const Measurement& measurement)
{
    QStringList parts{securityText(measurement.security)};
    if (measurement.counts.memoryBytes.value_or(0) > 0) {
        parts << Tr::tr("holds %1").arg(bytesText(measurement.counts.memoryBytes));
    }
    if (measurement.counts.sentBytes) {
        parts << Tr::tr("sends %1").arg(bytesText(measurement.counts.sentBytes));
    }
    if (measurement.paper.milliseconds && measurement.sampleCount > 0) {
        const double printed = *measurement.paper.milliseconds * nanosecondsPerMillisecond;
        parts << Tr::tr("paper: %1, %2").arg(durationText(printed), ratioText(printed / measurement.time.median));
    }
    parts.removeAll(QString());
    return parts.join(u"; ");
}

QString countOn(const Measurement& measurement, const QString& counted)
{
    if (!measurement.counts.iterations) {
        return {};
    }
    const QString count = countText(measurement.counts.iterations) + u' ' + counted;
    return measurement.paper.iterations ? Tr::tr("%1; paper: %2").arg(count, countText(measurement.paper.iterations))
                                        : count;
}

QString runName(const Results& run, std::size_t index)
{
    const QString date = printable(run.provenance[u"date"].toString().left(16)).replace(u'T', u' ');
    return u"%1: %2, %3"_s.arg(QString::number(index + 1), provenanceText(run, u"machine", u"cpu"), date);
}

QString captionOf(const ChartOptions& chartOptions)
{
    QStringList parts{samplesText(chartOptions.runs)};
    if (parts.first().isEmpty()) {
        return {};
    }
    for (const Results& run : chartOptions.runs) {
        parts << u"%1; %2."_s.arg(provenanceText(run, u"machine", u"cpu"), librariesText(run));
    }
    parts.removeDuplicates();
    return parts.join(u' ');
}

QString methodText(const Results& run)
{
    const auto field = [&run](QStringView name) { return printable(run.provenance[name].toString(), 2000); };
    const int keys = run.provenance[u"keys"].toInt();
    QStringList sentences{
        Tr::tr("Measured with MOVA Lab %1 on %2 under %3, built by %4 with %5, using %6, and %7 AVX2.")
            .arg(provenanceText(run, u"program", u"version"), provenanceText(run, u"machine", u"cpu"),
                 provenanceText(run, u"machine", u"system"), provenanceText(run, u"program", u"compiler"),
                 provenanceText(run, u"program", u"compilerFlags"), librariesText(run),
                 run.provenance[u"program"][u"avx2"].toBool() ? Tr::tr("with") : Tr::tr("without")),
        Tr::tr("What is timed: %1 Size is the %2.").arg(field(u"timed"), field(u"sizeMeans")),
        Tr::tr("After a warm-up, the cases were interleaved on one thread, on varying inputs. A sample repeats an "
               "operation for "
               "about 2 ms. Set-up is off the clock, as is the check of every result."),
        keys > 1 ? Tr::tr("Each case used %1 keys in turn.").arg(keys) : QString(),
        samplesText({run}),
        Tr::tr("The intervals come from order statistics. To repeat it: %1").arg(field(u"command"))};
    sentences.removeAll(QString());
    return sentences.join(u' ');
}

QStringList findingsOf(const Results& run)
{
    const bench::Experiment* experiment = findById(bench::experiments(), run.experiment.toStdString());
    QStringList findings;
    for (const bench::Comparison& comparison :
         experiment ? experiment->comparisons : std::vector<bench::Comparison>()) {
        for (const Measurement& measurement : run.measurements) {
            if (const std::optional<QString> finding = findingOf(run, comparison, measurement)) {
                findings << *finding;
            }
        }
    }
    return findings;
}

QList<QStringList> resultsTable(const ChartOptions& chartOptions)
{
    QList<QStringList> rows{{Tr::tr("case"), Tr::tr("run"), Tr::tr("size"), Tr::tr("median"), Tr::tr("low"),
                             Tr::tr("high"), Tr::tr("samples"), Tr::tr("relative"), Tr::tr("paper"),
                             Tr::tr("paper/now"), experimentText(chartOptions.runs.front().experiment).counted,
                             Tr::tr("paper's"), Tr::tr("memory"), Tr::tr("sent"), Tr::tr("signature"),
                             Tr::tr("security")}};
    for (std::size_t runIndex = 0; runIndex < chartOptions.runs.size(); ++runIndex) {
        for (const Measurement& row : chartOptions.runs[runIndex].measurements) {
            if (row.sampleCount > 0) {
                rows << tableRow(chartOptions, runIndex, row);
            }
        }
    }
    for (qsizetype column = rows.first().size() - 1; column > 0; --column) {
        if (std::all_of(rows.begin() + 1, rows.end(),
                        [column](const QStringList& row) { return row[column].isEmpty(); })) {
            std::ranges::for_each(rows, [column](QStringList& row) { row.removeAt(column); });
        }
    }
    return rows;
}

} // namespace movalab
