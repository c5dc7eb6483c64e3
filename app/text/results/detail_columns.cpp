#include "text/results/detail_columns.h"

#include "text/results/results_text.h"
#include "workflow/timing/experiment_text.h"

namespace movalab {
namespace {

QString meanCountText(double count)
{
    return QString::number(count, 'f', count < 10 ? 2 : 1);
}

/// A figure of a paper, with all the digits that it printed.
QString printedText(double figure)
{
    return QString::number(figure, 'g', 8);
}

QString printedTimeText(double milliseconds)
{
    if (milliseconds >= 1e5) {
        return u"%1 s"_s.arg(printedText(milliseconds / 1000));
    }
    return milliseconds < 0.01 ? u"%1 µs"_s.arg(printedText(1000 * milliseconds))
                               : u"%1 ms"_s.arg(printedText(milliseconds));
}

QString paperTimeCell(const Measurement& row)
{
    if (row.paper.printedMilliseconds) {
        return printedTimeText(*row.paper.printedMilliseconds) + u'*';
    }
    return row.paper.milliseconds ? printedTimeText(*row.paper.milliseconds) : QString();
}

QString paperCountCell(const Measurement& row)
{
    if (row.paper.printedIterations) {
        return printedText(*row.paper.printedIterations) + u'*';
    }
    return row.paper.iterations ? printedText(*row.paper.iterations) : QString();
}

QString onlineStrengthCell(const Measurement& row)
{
    if (!row.security || row.security->bits == 0) {
        return {};
    }
    if (row.security->online) {
        return powerOfTwoText(row.security->bits);
    }
    //: Short for "not applicable", under "strength online". The signature is too long to guess.
    return row.security->needsSigner ? Tr::tr("n/a") : QString();
}

QString offlineStrengthCell(const Measurement& row)
{
    if (!row.security) {
        return {};
    }
    if (row.security->bits == 0) {
        return row.security->isBroken ? Tr::tr("broken") : Tr::tr("insecure size");
    }
    const long bits = row.security->online ? row.security->offlineBits : row.security->bits;
    return bits > 0 ? powerOfTwoText(bits) : QString();
}

std::function<QString(const Measurement&)> countCell(std::optional<double> bench::Counts::* member,
                                                     QString (*text)(double))
{
    return [=](const Measurement& row) {
        const double count = (row.counts.*member).value_or(0);
        return count > 0 ? text(count) : QString();
    };
}

} // namespace

std::vector<DetailColumn> detailColumns(const QString& experiment)
{
    using bench::Counts;
    const QString counted = experimentText(experiment).counted;
    const auto bits = [](double count) {
        return Tr::plural("%1 bits", "%1 bit", std::lround(std::min(count, 1e9))).arg(count);
    };
    const auto odds = [](double count) { return Tr::tr("1 in %1").arg(powerOfTwoText(qRound(std::min(count, 1e9)))); };
    const auto sentCell = [](const Measurement& row) {
        return row.counts.wireBytes ? QString() : countCell(&Counts::sentBytes, bytesText)(row);
    };
    return {{u"paper"_s, Tr::tr("the paper\nprinted"), paperTimeCell},
            {u"rounds"_s, Tr::tr("rounds"), countCell(&Counts::rounds, printedText)},
            {u"error"_s, Tr::tr("error"), countCell(&Counts::errorBits, odds),
             Tr::tr("The error bounds a lying signer's chance (for RSA, under an honest key).")},
            {u"wire"_s, Tr::tr("sends on\nthe wire"), countCell(&Counts::wireBytes, bytesText)},
            {u"sent"_s, Tr::tr("sends, before\nencoding"), sentCell},
            {u"memory"_s, Tr::tr("memory"), countCell(&Counts::memoryBytes, bytesText)},
            {u"signature"_s, Tr::tr("signature\nlength"), countCell(&Counts::signatureBits, bits)},
            {u"key"_s, Tr::tr("public\nkey file"), countCell(&Counts::publicKeyBytes, bytesText)},
            {u"online"_s, Tr::tr("strength\nonline"), onlineStrengthCell,
             Tr::tr("Strength online counts a forger's tries, each of which takes a run with the signer.")},
            {u"offline"_s, Tr::tr("strength\noffline"), offlineStrengthCell,
             Tr::tr("Strength offline counts the steps of a forger who works alone.")},
            {u"count"_s, counted, countCell(&Counts::iterations, meanCountText)},
            {u"paper-count"_s, Tr::tr("the paper's\n%1").arg(counted), paperCountCell}};
}

QString adjustmentNote(const bench::PaperFigure& figure, Wording wording)
{
    if (figure.printedMilliseconds) {
        return worded(QT_TRANSLATE_NOOP(
                          "Tr", "The paper printed %1 for a signature twice as long; the halving to %2 is ours."),
                      wording)
            .arg(printedTimeText(*figure.printedMilliseconds), printedTimeText(figure.milliseconds.value_or(0)));
    }
    if (figure.printedIterations) {
        return worded(QT_TRANSLATE_NOOP("Tr", "The paper printed %1; we take that for a misprint of about %2."),
                      wording)
            .arg(printedText(*figure.printedIterations), printedText(figure.iterations.value_or(0)));
    }
    return {};
}

QString footnoteOf(const DetailColumn& column, const Measurement& measurement)
{
    return column.cellOf(measurement).endsWith(u'*') ? u"* "_s + adjustmentNote(measurement.paper) : QString();
}

} // namespace movalab
