#include "report/chart_view.h"
#include "report/results_export.h"
#include "support/files.h"
#include "support/suite.h"

#include <QImage>
#include <QXmlStreamReader>

namespace movalab::test {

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
        return exportFormatOf(u"file."_s + ending).write(results);
    }

    static int widestRunOf(const QImage& image, const QColor& colour)
    {
        int widest = 0;
        for (int y = 0; y < image.height(); ++y) {
            int width = 0;
            for (int x = 0; x < image.width(); ++x) {
                width += image.pixel(x, y) == colour.rgb() ? 1 : 0;
            }
            widest = std::max(widest, width);
        }
        return widest;
    }

private slots:
    void barsAreDrawnOnALogarithmicAxis()
    {
        // The axis starts at 100 ns, so 1 µs is one decade long and 100 µs three.
        const QImage image = QImage::fromData(exported(resultsWith(u"b/two"_s), u"png"_s));
        QCOMPARE(image.pixelColor(0, 0), QColor(Qt::white));
        const double ratio =
            static_cast<double>(widestRunOf(image, categoryColour(1))) / widestRunOf(image, categoryColour(0));
        QVERIFY2(std::abs(ratio - 3) < 0.05, qPrintable(QString::number(ratio)));
    }

    void svgIsVectorsAndText()
    {
#ifdef MOVALAB_HAS_SVG
        const QString label = u"b/<script>&\"two"_s;
        Results results = resultsWith(label);
        results.experiment = u"</title><b>"_s;
        QXmlStreamReader xml(exported(results, u"svg"_s));
        QStringList texts;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement) {
                QVERIFY(xml.name() != u"image" && xml.name() != u"script" && xml.name() != u"b");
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
        QVERIFY(lines[1].startsWith("signing,a/one,64,1000.00,900.00,2000.00,9"));
        QVERIFY(lines[2].startsWith(R"(signing,"'=cmd,""x""",64,)"));
    }

    void impossibleResultsAreRefused()
    {
        for (const Estimate& time : {Estimate{0, 0, 0}, Estimate{5, 6, 7}, Estimate{1e300, 1, 1e300}}) {
            const JsonField file(toJson(Results{u"signing"_s, {{u"a"_s, 64, time, 3}}, {}}));
            QVERIFY_THROWS_EXCEPTION(UserError, std::ignore = readResults({{}, Format::Results, file}));
        }
    }

    void durationsKeepThreeDigits()
    {
        QCOMPARE(durationText(999.4), u"999 ns"_s);
        QCOMPARE(durationText(999.6), u"1 µs"_s);
        QCOMPARE(durationText(12'345'678), u"12.3 ms"_s);
        QCOMPARE(durationText(2e12), u"2000 s"_s);
    }
};

MOVALAB_SUITE(ExportTest);

} // namespace movalab::test

#include "export_test.moc"
