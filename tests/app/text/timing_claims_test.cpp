#include "app/made_up_timings.h"
#include "support/suite.h"
#include "text/results/method_text.h"
#include "text/results/results_table.h"
#include "text/results/results_text.h"
#include "workflow/timing/disturbance.h"

#include <QThread>

namespace movalab::test {

/// What is said about timings must be no stronger than what was measured.
class TimingClaimsTest : public QObject {
    Q_OBJECT

    static QString findingFor(Measurement mixed, Measurement gmp = measured(u"jacobi-gmp"_s, 10))
    {
        mixed.paper = {9.03};
        gmp.paper = {0.116};
        return findingsOf({{Results{u"quartic"_s, {mixed, gmp}, {}}}}, CaseNaming::ById).join(u' ');
    }

    static QStringList warningIdsOf(const Results& run)
    {
        QStringList ids;
        for (const auto& warning : reportJson(run)[u"warnings"].toArray()) {
            ids << warning.toObject().value(u"id").toString();
        }
        return ids;
    }

private slots:
    void aRatioComesWithItsInterval()
    {
        QCOMPARE(
            findingFor(measured(u"mixed"_s, 900)),
            u"At 64 bits, mixed takes 90.0× (86.8 to 93.3) the time of jacobi-gmp. In the paper, mixed took 77.8×."_s);
        QVERIFY(findingFor(measured(u"mixed"_s, 5)).endsWith(u"Here the order is the other way round."));
    }

    void noiseIsNoFinding()
    {
        const QString finding = findingFor(measured(u"mixed"_s, 9.9));
        QVERIFY2(finding.contains(u"no difference measured (0.955 to 1.03)") && !finding.contains(u"0.99"),
                 qPrintable(finding));
        QVERIFY(!finding.contains(u"other way round"));
    }

    void fewSamplesNameTheirConfidenceAndContradictNobody()
    {
        const QString finding = findingFor(measured(u"mixed"_s, 5, 3), measured(u"jacobi-gmp"_s, 10, 3));
        QVERIFY2(finding.contains(u", at 56%)") && !finding.contains(u"other way round"), qPrintable(finding));
        QVERIFY(findingFor(measured(u"mixed"_s, 5, 1)).contains(u"0.500× (one sample)"));
    }

    void theCaptionGivesTheConfidenceThatTheSamplesHave()
    {
        const auto captionFor = [](long fewest, long most) {
            return captionOf({{Results{u"nice"_s, {measured(u"a"_s, 5, fewest), measured(u"b"_s, 5, most)}, {}}}});
        };
        QVERIFY(captionFor(1, 1).startsWith(u"One sample of each case, so there are no intervals."));
        QVERIFY(captionFor(3, 3).startsWith(u"Medians of 3 samples, with 75% intervals."));
        QVERIFY(captionFor(3, 9).contains(u"as little as 75%"));
        QVERIFY(captionFor(1, 9).contains(u"one sample gives none"));
        QVERIFY(captionFor(6, 9).startsWith(u"Medians of 6 to 9 samples, with 95% intervals."));
    }

    void anIntervalIsRoundedOutwards()
    {
        QCOMPARE(measuredRatioText({1.002, 1.0004, 1.0041, 0.95}), u"1.00× (1.00 to 1.01)"_s);
        QCOMPARE(ratioIntervalText({0.5, 0.4999, 0.5001, 0.95}), u"0.499 to 0.501"_s);
    }

    void thePapersFigureIsGivenAsPrinted()
    {
        Results run = madeUpRun("signing", {.paper = true});
        // A released file has only the halved figure.
        rowNamed(run, u"quartic-pi/mixed").paper = {90.32};
        const Results read = readResults({{}, Format::Results, JsonField(toJson(run))});
        const TextTable table = resultsTable({{read}}, CaseNaming::ById);
        QVERIFY(std::ranges::find(table.columns, u"paper"_s, &TextTable::Column::id)->cells.contains(u"180.64 ms*"));
        QCOMPARE(
            table.footnotes(),
            QStringList{
                u"* The paper printed 180.64 ms for a signature twice as long; the halving to 90.32 ms is ours."_s});
        QVERIFY(resultsTable({{madeUpRun("quartic", {.paper = true})}}, CaseNaming::ById)
                    .footnotes()
                    .first()
                    .contains(u"printed 76.18"));
    }

    void aBusyMachineIsReported()
    {
        Results run{u"nice"_s, {measured(u"a"_s, 5, 40)}, {}};
        QCOMPARE(warningIdsOf(run), QStringList());
        // A thread that sleeps looks like one that waits for a processor.
        const ProcessorShare share;
        QThread::msleep(300);
        share.recordIn(run);
        QCOMPARE(warningIdsOf(run), QStringList{u"busy"_s});
        QVERIFY(captionOf({{run}}).contains(u"The machine was busy") &&
                methodText(run).contains(u"The machine was busy"));
    }

    void aChangeOfSpeedIsReported()
    {
        Results run{u"nice"_s, {measured(u"a"_s, 5, 40)}, {}};
        std::ranges::for_each(std::span(run.measurements[0].rawSamples).last(20),
                              [](double& sample) { sample *= 1.5; });
        QCOMPARE(warningIdsOf(run), QStringList{u"unsteady"_s});
    }

    void durationsKeepThreeDigits()
    {
        QCOMPARE(durationText(999.4), u"999 ns"_s);
        QCOMPARE(durationText(999.6), u"1.00 µs"_s);
        QCOMPARE(durationText(99'960), u"100 µs"_s);
        QCOMPARE(durationText(1000, TrailingZeros::Dropped), u"1 µs"_s);
        QCOMPARE(ratioText(0.6), u"0.600×"_s);
        QCOMPARE(durationText(12'345'678), u"12.3 ms"_s);
        QCOMPARE(durationText(2e12), u"2000 s"_s);
    }
};

MOVALAB_SUITE(TimingClaimsTest);

} // namespace movalab::test

#include "timing_claims_test.moc"
