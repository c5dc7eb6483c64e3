#include "render/export/timings_csv.h"

#include "text/escaping.h"
#include "text/results/detail_columns.h"
#include "text/results/results_table.h"

namespace movalab {
namespace {

QString csvNumber(std::optional<double> value, int decimals = 2)
{
    return value ? QString::number(*value, 'f', decimals) : QString();
}

QString csvCount(long count)
{
    return count > 0 ? QString::number(count) : QString();
}

/// A measurement's cells, each after its column's name. New columns go at the end, so that positions stay the same.
QList<std::pair<QStringView, QString>> csvCellsOf(const ChartOptions& options, std::size_t run, const Measurement& row)
{
    const Measurement* baseline = options.baselineOf(options.runs[run], row);
    const bench::Estimate ratio = baseline ? timeRatio(row, *baseline) : bench::Estimate();
    const auto relative = [baseline](double value) { return baseline ? csvNumber(value, 6) : QString(); };
    const bench::Security security = row.security.value_or(bench::Security());
    const auto ifRated = [&row](const QString& cell) { return row.security ? cell : QString(); };
    return {{u"experiment", csvText(options.runs[run].experiment)},
            {u"case", csvText(row.caseId)},
            {u"size", QString::number(row.size)},
            {u"median_ns", csvNumber(row.time.median)},
            {u"low_ns", csvNumber(row.time.low)},
            {u"high_ns", csvNumber(row.time.high)},
            {u"samples", QString::number(row.sampleCount)},
            {u"run", QString::number(run + 1)},
            {u"relative", relative(ratio.median)},
            {u"iterations", csvNumber(row.counts.iterations)},
            {u"memory_bytes", csvNumber(row.counts.memoryBytes, 0)},
            {u"sent_bytes", csvNumber(row.counts.sentBytes, 0)},
            {u"paper_ms", csvNumber(row.paper.milliseconds, 3)},
            {u"paper_iterations", csvNumber(row.paper.iterations)},
            {u"security_bits", ifRated(QString::number(security.bits))},
            {u"security_online", ifRated(QVariant(security.online).toString())},
            {u"signature_bits", csvNumber(row.counts.signatureBits, 0)},
            {u"needs_signer", security.needsSigner ? u"true"_s : QString()},
            {u"confidence", csvNumber(row.estimate().confidence, 4)},
            {u"relative_low", relative(ratio.low)},
            {u"relative_high", relative(ratio.high)},
            {u"relative_confidence", relative(ratio.confidence)},
            {u"d", csvCount(row.order)},
            {u"rounds", csvNumber(row.counts.rounds, 0)},
            {u"error_bits", csvNumber(row.counts.errorBits, 0)},
            {u"wire_bytes", csvNumber(row.counts.wireBytes, 0)},
            {u"public_key_bytes", csvNumber(row.counts.publicKeyBytes, 0)},
            {u"security_offline_bits", csvCount(security.online ? security.offlineBits : security.bits)},
            {u"paper_printed_ms", csvNumber(row.paper.printedMilliseconds, 3)},
            {u"paper_printed_iterations", csvNumber(row.paper.printedIterations)},
            {u"paper_note", csvText(adjustmentNote(row.paper, Wording::English))}};
}

} // namespace

QByteArray csvOf(const ChartOptions& options)
{
    if (options.shownFigure() == bench::FigureKind::Curves) {
        const TextTable curves = curvesTable(options);
        return csvTable(QList<QStringList>{curves.ids()} + curves.rows().sliced(1));
    }
    QStringList names;
    for (const auto& [name, cell] : csvCellsOf(options, 0, {})) {
        names << name.toString();
    }
    QString text = names.join(u',') + u'\n';
    for (std::size_t run = 0; run < options.runs.size(); ++run) {
        for (const Measurement* row : options.shownIn(options.runs[run])) {
            if (row->sampleCount > 0) {
                QStringList cells;
                std::ranges::transform(csvCellsOf(options, run, *row), std::back_inserter(cells),
                                       [](const auto& cell) { return cell.second; });
                text += cells.join(u',') + u'\n';
            }
        }
    }
    return text.toUtf8();
}

} // namespace movalab
