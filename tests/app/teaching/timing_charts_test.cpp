#include "app/made_up_timings.h"
#include "support/suite.h"
#include "teaching/charts/timing_charts.h"
#include "text/results/case_names.h"
#include "text/results/method_text.h"

namespace movalab::test {

/// What the charts of timings say, before anything is drawn.
class TimingChartsTest : public QObject {
    Q_OBJECT

    /// A run in which the quartic kind is the fastest, at half the time of Ed25519.
    static Results signingRun()
    {
        Results run = madeUpRun("signing");
        setSamples(rowNamed(run, u"quartic-pi/fast"), 1e4);
        setSamples(rowNamed(run, u"quartic-pi/mixed"), 1e6);
        setSamples(rowNamed(run, u"openssl/ed25519"), 2e4);
        return run;
    }

    static chart::Chart summaryOf(const Results& run, const QStringList& opened = {}, const QStringList& hidden = {})
    {
        return chart::timingChart(
            {.runs = {run}, .kind = ChartKind::Summary, .hiddenCases = hidden, .openedKinds = opened});
    }

    static chart::Rows rowsIn(const chart::Chart& chart) { return std::get<chart::Rows>(chart.body); }

    static QStringList labelsIn(const chart::Chart& chart)
    {
        QStringList labels;
        std::ranges::transform(rowsIn(chart).rows, std::back_inserter(labels), &chart::Row::label);
        return labels;
    }

private slots:
    void theSummaryHasASortedRowForEachHomomorphism()
    {
        const chart::Chart summary = summaryOf(signingRun());
        QCOMPARE(labelsIn(summary),
                 (QStringList{u"Quartic, π"_s, u"Legendre"_s, u"Quartic, πσ"_s, u"Discrete log"_s, u"RSA"_s}));
        const chart::Rows rows = rowsIn(summary);
        const chart::Row& first = rows.rows.front();
        QVERIFY(first.joinsMarks && rows.axis.value_or(chart::Axis{}).isLogarithmic);
        QCOMPARE(first.marks.at(0).value, 1e6);
        QCOMPARE(first.marks.at(1).value, 1e4);
        QCOMPARE(first.cells, (QStringList{u"100×\n(96.5 to 104)"_s, u"20 bits"_s, u"92.8 KiB"_s, u"2²⁰"_s, u"2⁸⁰"_s}));
        QCOMPARE(rows.references.size(), 2);
        QCOMPARE(rows.rows.back().cells.at(3), u"n/a"_s); // The kind rsa has too long a signature to guess.
        QCOMPARE(rows.references.back().label, u"Ed25519 by OpenSSL: 20.0 µs"_s);
        QCOMPARE(
            summary.title,
            u"MOVA's fastest kind is “Quartic, π”: 0.500× (0.482 to 0.519) the time of Ed25519, whose key is harder to break"_s);
        Results equallyStrong = signingRun();
        rowNamed(equallyStrong, u"quartic-pi/fast").security = {.bits = 20, .online = true, .offlineBits = 128};
        QVERIFY(summaryOf(equallyStrong).title.endsWith(u"the time of Ed25519"));
    }

    void theCaptionSaysWhenProofsAreNotEquallySure()
    {
        Results run = madeUpRun("protocols");
        QVERIFY(captionOf({{run}}).startsWith(u"Medians"));
        run.measurements.front().counts.errorBits = 5;
        QVERIFY(captionOf({{run}}).startsWith(
            u"The proofs are not equally sure: a liar's chance is from 1 in 2⁵ to 1 in 2²⁰."));
    }

    void theTitleClaimsNoMoreThanWasMeasured()
    {
        Results run = signingRun();
        setSamples(rowNamed(run, u"openssl/ed25519"), 1.01e4);
        QVERIFY(summaryOf(run).title.contains(u"“Quartic, π”, with no difference measured from Ed25519"));
        setSamples(rowNamed(run, u"rsa/crt"), 1.01e4);
        QVERIFY(summaryOf(run).title.endsWith(u"“Quartic, π” or “RSA”, with no difference measured"));
        setSamples(rowNamed(run, u"rsa/crt"), 1e6, 3);
        QVERIFY(summaryOf(run).title.endsWith(u"too few samples to tell."));
        rowNamed(run, u"rsa/crt").sampleCount = 0;
        QCOMPARE(summaryOf(run).title, u"Which homomorphism signs fastest?"_s);
    }

    void aRowOpensToAllItsAlgorithms()
    {
        const chart::Chart opened = summaryOf(signingRun(), {u"quartic-pi"_s}, {u"quartic-pi/basic"_s});
        QCOMPARE(labelsIn(opened).first(6),
                 (QStringList{u"Quartic, π"_s, u"Damgård's algorithm"_s, u"mixed algorithm"_s, u"by powers"_s,
                              u"tuned"_s, u"Legendre"_s}));
    }

    void aHiddenCaseIsStillTheBaseline()
    {
        Results slower{u"nice"_s, {measured(u"a"_s, 4e3), measured(u"b"_s, 1e5)}, {}};
        const chart::Rows rows = rowsIn(
            chart::timingChart({.runs = {{u"nice"_s, {measured(u"a"_s, 1e3), measured(u"b"_s, 1e5)}, {}}, slower},
                                .relativeTo = u"a"_s,
                                .hiddenCases = {u"a"_s}}));
        QCOMPARE(rows.rows.size(), 1);
        QCOMPARE(rows.rows[0].marks.at(0).value, 100);
        QCOMPARE(rows.rows[0].marks.at(1).value, 25);
    }

    void barsStandOnlyOnALinearAxis()
    {
        for (const ChartKind kind : {ChartKind::Summary, ChartKind::Dots, ChartKind::Bars, ChartKind::Distribution}) {
            const chart::Rows rows = rowsIn(chart::timingChart({{madeUpRun("signing", {.paper = true})}, kind}));
            const chart::Axis axis = rows.axis.value_or(chart::Axis{});
            QCOMPARE(axis.isLogarithmic, kind != ChartKind::Bars);
            QVERIFY(axis.isLogarithmic || axis.range.low == 0);
            for (const chart::Row& row : rows.rows) {
                for (const chart::Mark& mark : row.marks) {
                    QCOMPARE(mark.barThickness > 0, kind == ChartKind::Bars);
                    QVERIFY(mark.value > axis.range.low && mark.value <= axis.range.high);
                }
            }
            QVERIFY(std::ranges::none_of(rows.columns, &QString::isEmpty, &chart::Column::heading));
        }
    }

    void severalSizesOrOrdersSwitchToScaling()
    {
        QCOMPARE(ChartOptions{{madeUpRun("signing")}}.usualKind(), ChartKind::Summary);
        QCOMPARE(ChartOptions{{madeUpRun("pairing")}}.usualKind(), ChartKind::Dots); // each curve has its own size
        QCOMPARE(ChartOptions{{madeUpRun("signing", {.sizes = {512, 1024}})}}.usualKind(), ChartKind::Scaling);
        const ChartOptions sweep{{madeUpRun("dlog", {.cases = {"bsgs", "rho"}, .orders = {65521, 251}})},
                                 ChartKind::Scaling};
        QCOMPARE(sweep.usualKind(), ChartKind::Scaling);
        const chart::Chart scaling = chart::timingChart(sweep);
        const auto& curves = std::get<chart::Curves>(scaling.body).curves;
        QVERIFY(scaling.legend.empty());
        QCOMPARE(curves.at(1).name, u"Pollard's rho"_s);
        QCOMPARE(curves.at(1).points.front().x, 251);
    }

    void thePairingsCurvesFollowOneOperation()
    {
        const chart::Chart scaling = chart::timingChart(
            {{madeUpRun("pairing", {.cases = {"bn160/weil", "mnt170/weil", "bn254/weil"}})}, ChartKind::Scaling});
        const auto& curves = std::get<chart::Curves>(scaling.body).curves;
        QCOMPARE(curves.size(), 1U);
        QCOMPARE(curves.front().name, u"Weil pairing"_s);
        QCOMPARE(curves.front().points.size(), 3U);
    }

    void everyCaseHasItsOwnReadableName()
    {
        for (const bench::Experiment& experiment : bench::experiments()) {
            QStringList names;
            for (const bench::Case& each : experiment.cases) {
                names << caseName(fromUtf8(experiment.id), fromUtf8(each.id)).whole();
                QVERIFY2(names.last() != fromUtf8(each.id), each.id.c_str());
            }
            QCOMPARE(names.removeDuplicates(), 0);
        }
    }

    void labelsAreSpreadByAsLittleAsWillDo()
    {
        QCOMPARE(chart::spreadApart({5, 5, 5, 20}, 2, {0, 30}), (std::vector<double>{3, 5, 7, 20}));
        QCOMPARE(chart::spreadApart({0, 0, 30, 30}, 2, {0, 30}), (std::vector<double>{0, 2, 28, 30}));
    }
};

MOVALAB_SUITE(TimingChartsTest);

} // namespace movalab::test

#include "timing_charts_test.moc"
