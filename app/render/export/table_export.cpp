#include "render/export/table_export.h"

#include "render/charts/chart_model.h"
#include "render/charts/curves_chart.h"
#include "text/escaping.h"
#include "text/results/results_text.h"

namespace movalab {
namespace {

QString csvNumber(std::optional<double> value, int decimals = 2)
{
    return value ? QString::number(*value, 'f', decimals) : QString();
}

QString latexTabular(const QList<QStringList>& table)
{
    const QString rule = uR"(\hline)"_s;
    QStringList lines{uR"(\begin{tabular}{l%1})"_s.arg(QString(table.first().size() - 1, u'r')), rule};
    for (QStringList row : table) {
        std::ranges::transform(row, row.begin(), latexText);
        lines << row.join(u" & ") + uR"( \\)"_s;
    }
    lines.insert(3, rule);
    return (lines << rule << uR"(\end{tabular})"_s).join(u'\n');
}

} // namespace

QByteArray csvOf(const ChartOptions& chartOptions)
{
    if (chartOptions.shownFigure() == bench::FigureKind::Curves) {
        return csvTable(curvesTable(chartOptions.runs.front()));
    }
    QString text =
        u"experiment,case,size,median_ns,low_ns,high_ns,samples,run,relative,iterations,memory_bytes,sent_bytes,"
        "paper_ms,paper_iterations,security_bits,security_online,signature_bits,needs_signer\n"_s;
    for (std::size_t runIndex = 0; runIndex < chartOptions.runs.size(); ++runIndex) {
        const Results& run = chartOptions.runs[runIndex];
        for (const Measurement& row : run.measurements) {
            const Measurement* baseline = chartOptions.baselineOf(run, row);
            const QStringList cells{csvText(run.experiment),
                                    csvText(row.caseId),
                                    QString::number(row.size),
                                    csvNumber(row.time.median),
                                    csvNumber(row.time.low),
                                    csvNumber(row.time.high),
                                    QString::number(row.sampleCount),
                                    QString::number(runIndex + 1),
                                    baseline ? csvNumber(row.time.median / baseline->time.median, 6) : QString(),
                                    csvNumber(row.counts.iterations),
                                    csvNumber(row.counts.memoryBytes, 0),
                                    csvNumber(row.counts.sentBytes, 0),
                                    csvNumber(row.paper.milliseconds, 3),
                                    csvNumber(row.paper.iterations),
                                    row.security ? QString::number(row.security->bits) : QString(),
                                    row.security ? QVariant(row.security->online).toString() : QString(),
                                    csvNumber(row.counts.signatureBits, 0),
                                    row.security && row.security->needsSigner ? u"true"_s : QString()};
            text += row.sampleCount > 0 ? cells.join(u',') + u'\n' : QString();
        }
    }
    return text.toUtf8();
}

QByteArray latexTable(const QList<QStringList>& table, const QString& caption)
{
    if (caption.isEmpty()) {
        return (latexTabular(table) + u'\n').toUtf8();
    }
    // Without packages, a table cannot break across pages, so a long one is split. A wide one is centred only in a box.
    constexpr qsizetype rowsOnAPage = 49;
    QStringList lines;
    for (qsizetype first = 1; first == 1 || first < table.size(); first += rowsOnAPage) {
        lines << uR"(\begin{table})"_s << uR"(\centering\footnotesize\setlength{\tabcolsep}{3pt})"_s
              << uR"(\caption{%1})"_s.arg(latexText(first == 1 ? caption : Tr::tr("Continued.")))
              << uR"(\makebox[\linewidth]{%1})"_s.arg(latexTabular(table.first(1) + table.mid(first, rowsOnAPage)))
              << uR"(\end{table})"_s;
    }
    return (lines.join(u'\n') + u'\n').toUtf8();
}

QByteArray latexOf(const ChartOptions& chartOptions, bool annotated)
{
    if (chartOptions.shownFigure() == bench::FigureKind::Curves) {
        const Results& run = chartOptions.runs.front();
        return latexTable(curvesTable(run), curvesChart(run, annotated)->title());
    }
    const ChartModel chart = chartOf(chartOptions);
    const QString baseline =
        chart.relative ? u' ' + Tr::tr("Relative times are to %1.").arg(printable(chartOptions.relativeTo, 40))
                       : QString();
    return latexTable(resultsTable(chartOptions),
                      annotated ? chart.title + u". "_s + chart.caption + baseline : QString());
}

} // namespace movalab
