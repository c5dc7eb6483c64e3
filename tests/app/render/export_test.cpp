#include "app/complaints.h"
#include "app/made_up_timings.h"
#include "render/export/exportable_timings.h"
#include "render/export/figure.h"
#include "render/export/results_export.h"
#include "support/suite.h"

#include <QImage>
#include <QXmlStreamReader>

namespace movalab::test {

/// Pictures and data files. LaTeX has a test of its own.
class ExportTest : public QObject {
    Q_OBJECT

    static Results resultsWith(const QString& caseId)
    {
        return {u"signing"_s,
                {{u"a/one"_s, 64, {1e3, 9e2, 2e3}, 9}, {caseId, 64, {1e5, 1e5, 1e5}, 9}, {u"c/none"_s, 64}},
                {}};
    }

    static QByteArray exported(const Results& results, const QString& ending)
    {
        return exportFormatOf(u"file."_s + ending).write(*exportableTimings({{results}}), {});
    }

    static FigureSettings settingsFor(FigurePreset preset)
    {
        FigureSettings settings;
        settings.apply(preset);
        return settings;
    }

    /// The most pixels of this colour in one line of the image.
    static int widestRunOf(const QImage& image, chart::Colour colour)
    {
        int widest = 0;
        for (int y = 0; y < image.height(); ++y) {
            int width = 0;
            for (int x = 0; x < image.width(); ++x) {
                width += image.pixel(x, y) == QColor(chart::rgbOf(colour)).rgb() ? 1 : 0;
            }
            widest = std::max(widest, width);
        }
        return widest;
    }

private slots:
    void aBarIsAsLongAsItsTime()
    {
        const Results run{u"signing"_s, {measured(u"a/one"_s, 1e4), measured(u"b/two"_s, 3e4)}, {}};
        const QImage image = imageOf(*exportableTimings({{run}, ChartKind::Bars}), {});
        QCOMPARE(image.pixelColor(0, 0), QColor(Qt::white));
        const double ratio = static_cast<double>(widestRunOf(image, chart::categoryColour(1))) /
                             widestRunOf(image, chart::categoryColour(0));
        QVERIFY2(std::abs(ratio - 3) < 0.05, qPrintable(QString::number(ratio)));
    }

    void marksGrowWithTheType()
    {
        const auto markAt = [](int points) {
            const Results run{u"signing"_s, {measured(u"a/one"_s, 1e4, 1)}, {}};
            return widestRunOf(imageOf(*exportableTimings({{run}}), {.fontPoints = points}), chart::categoryColour(0));
        };
        QVERIFY(std::abs(markAt(18) - 2 * markAt(9)) <= 4);
    }

    void presetsGiveTheirSizes()
    {
        const ExportableResultPtr summary = exportableTimings({{madeUpRun("signing")}, ChartKind::Summary});
        for (const auto& [preset, millimetres] :
             {std::pair(FigurePreset::Slide, 320), {FigurePreset::Column, 85}, {FigurePreset::Page, 160}}) {
            const QImage image = imageOf(*summary, settingsFor(preset));
            QCOMPARE(qRound(1000.0 * image.width() / image.dotsPerMeterX()), millimetres);
            QCOMPARE(Figure(summary->chart(), settingsFor(preset)).typeInPoints(), settingsFor(preset).fontPoints);
        }
        const Figure slide(summary->chart(), settingsFor(FigurePreset::Slide));
        QCOMPARE(qRound(90 * slide.sizeInPoints().width() / slide.sizeInPoints().height()), 160);
        QCOMPARE(slide.concessions(), QStringList());
        QCOMPARE(qRound(Figure(summary->chart(), {.heightMillimetres = 127}).sizeInPoints().height()), 360);
    }

    void whatHadToGiveWayIsSaid()
    {
        const chart::Chart cases = exportableTimings({{madeUpRun("signing")}})->chart();
        QVERIFY(Figure(cases, settingsFor(FigurePreset::Slide)).concessions().join(u' ').contains(u"type was reduced"));
        QVERIFY(Figure(cases, settingsFor(FigurePreset::Column))
                    .concessions()
                    .join(u' ')
                    .contains(u"no room at this width and type size: signature length"));
        QVERIFY(complaintAbout([&] {
                    Figure(cases, {.widthMillimetres = 60, .fontPoints = 30});
                }).contains(u"need a width of"));
        QVERIFY(complaintAbout([&] { Figure(cases, {.heightMillimetres = 20}); }).contains(u"needs a height of"));
    }

    void columnsCanBeLeftOutButATableKeepsThem()
    {
        const auto figureOf = [](ChartKind kind) {
            return Figure(exportableTimings({{madeUpRun("signing")}, kind})->chart(), {.showsColumns = false});
        };
        const Figure summary = figureOf(ChartKind::Summary);
        QCOMPARE(summary.shownColumns(), 0);
        QCOMPARE(summary.concessions(), QStringList());
        QVERIFY(figureOf(ChartKind::Table).shownColumns() > 0);
    }

    void noBlankLineFollowsATitleOfAnyLength()
    {
        chart::Chart chart = exportableTimings({{madeUpRun("signing")}, ChartKind::Summary})->chart();
        QImage image(600, 900, QImage::Format_RGB32);
        for (chart.title = u"A title"_s; chart.title.size() < 400; chart.title += u" i"_s) {
            QPainter painter(&image);
            Canvas canvas(painter, lightColours());
            chart::ChartPainter(chart).paint(canvas, image.size(), 14);
            const QRectF title = canvas.regions().at(0).box;
            const QRectF subtitle = canvas.regions().at(1).box;
            QVERIFY2(subtitle.top() - title.bottom() < 4, qPrintable(chart.title));
        }
    }

    void everyViewOfEveryExperimentFitsASlide()
    {
        for (const bench::Experiment& experiment : bench::experiments()) {
            ChartOptions options{{madeUpRun(experiment.id, {.paper = true})}};
            using enum ChartKind;
            for (const ChartKind kind : {Summary, Dots, Bars, Scaling, Distribution, Table, OwnFigure}) {
                options.kind = options.offers(kind) ? kind : Dots;
                const QString complaint = complaintAbout(
                    [&] { Figure(exportableTimings(options)->chart(), settingsFor(FigurePreset::Slide)); });
                QVERIFY2(
                    complaint.isEmpty(),
                    qPrintable(
                        u"%1, view %2: %3"_s.arg(options.experiment()).arg(static_cast<int>(kind)).arg(complaint)));
            }
        }
    }

    void aRunWithoutRowsIsExportedInEveryFormat()
    {
        for (const QString& experiment : {u"signing"_s, u"dlog"_s, u"xtr"_s, u"schemes"_s}) {
            ChartOptions options{{Results{experiment, {}, {}}}};
            for (const ChartKind kind :
                 {ChartKind::Summary, ChartKind::Bars, ChartKind::Scaling, ChartKind::Table, ChartKind::OwnFigure}) {
                options.kind = options.offers(kind) ? kind : ChartKind::Dots;
                for (const ExportFormat& format : exportFormats()) {
                    QVERIFY(!format.write(*exportableTimings(options), settingsFor(FigurePreset::Column)).isEmpty());
                }
            }
        }
    }

    void titleAndCaptionAreSeparateChoices()
    {
        const chart::Chart summary = exportableTimings({{madeUpRun("signing")}, ChartKind::Summary})->chart();
        const chart::Chart untitled = FigureSettings{.title = {false}}.annotated(summary);
        QVERIFY(untitled.title.isEmpty() && untitled.subtitle.isEmpty() && untitled.caption == summary.caption);
        const chart::Chart own =
            FigureSettings{.title = {true, u" My\ntitle "_s}, .caption = {false}}.annotated(summary);
        QCOMPARE(own.title, u"My title"_s);
        QCOMPARE(chart::textBelow(own, 5), QString());
    }

    void svgIsVectorsAndTextInAKnownFont()
    {
#ifdef MOVALAB_HAS_SVG
        const QString label = u"<script>& font-family=\"two\""_s;
        Results results = resultsWith(label);
        results.experiment = u"</title><b>"_s;
        QXmlStreamReader xml(exported(results, u"svg"_s));
        QStringList texts;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement) {
                QVERIFY(xml.name() != u"image" && xml.name() != u"script" && xml.name() != u"b");
                QVERIFY(xml.name() != u"text" ||
                        xml.attributes().value(u"font-family"_s).endsWith(u"Arial, sans-serif"));
            }
            texts << xml.text().toString().trimmed();
        }
        QVERIFY(!xml.hasError());
        QVERIFY(texts.contains(label) && texts.contains(u"100 µs"));
#else
        QSKIP("This build has no Qt Svg.");
#endif
    }

    void csvKeepsLabelsAsText()
    {
        const QList<QByteArray> lines = exported(resultsWith(u"=cmd,\"x\""_s), u"csv"_s).trimmed().split('\n');
        QCOMPARE(lines.size(), 3);
        QVERIFY(lines[0].startsWith(
            "experiment,case,size,median_ns,low_ns,high_ns,samples,run,relative,iterations,memory_bytes,sent_bytes,"
            "paper_ms,paper_iterations,security_bits,security_online,signature_bits,needs_signer,"));
        QVERIFY(lines[1].startsWith("signing,a/one,64,1000.00,900.00,2000.00,9"));
        QVERIFY(lines[2].startsWith(QByteArray("signing,|'=cmd,||x|||,64,").replace('|', '"')));
    }

    void everyFigureOfARowSurvivesItsFile()
    {
        Results results = resultsWith(u"b/two"_s);
        Measurement& row = results.measurements[0];
        row.counts = {1.5, 2048, 77, {}, 20, 190, 95'000, 2, 39};
        row.paper = {9.03, 255.95, 18.06, 25.6};
        row.security = bench::Security{20, true, true, false, 112};
        row.order = 251;
        const Results read = readResults({{}, Format::Results, JsonField(toJson(results))});
        QCOMPARE(exported(read, u"csv"_s), exported(results, u"csv"_s));
        QVERIFY(
            exported(read, u"csv"_s)
                .contains(",1.50,2048,77,9.030,255.95,20,true,20,true,0.9500,,,,251,2,39,190,95000,112,18.060,25.60,"));
    }

    void impossibleResultsAreRefused()
    {
        for (const bench::Estimate& time :
             {bench::Estimate{0, 0, 0}, bench::Estimate{5, 6, 7}, bench::Estimate{1e300, 1, 1e300}}) {
            const JsonField file(toJson(Results{u"signing"_s, {{u"a"_s, 64, time, 3}}, {}}));
            QVERIFY_THROWS_EXCEPTION(UserError, std::ignore = readResults({{}, Format::Results, file}));
        }
    }
};

MOVALAB_SUITE(ExportTest);

} // namespace movalab::test

#include "export_test.moc"
