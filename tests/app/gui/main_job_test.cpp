#include "app/gui/user.h"
#include "render/export/results_export.h"
#include "support/files.h"
#include "support/suite.h"
#include "workflow/timing/results_file.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QImage>

namespace movalab::test {

class MainJobTest : public QObject {
    Q_OBJECT

private slots:
    void keySignConfirmTamperDeny()
    {
        User user;
        user.goTo(u"Keys");
        user.type(u"Name", u"<b>Lecture</b> %2"_s);
        user.pick(u"Kind", u"Quartic, π");
        user.click(u"Generate key");
        user.await(u"Key name", u"<b>Lecture</b> %2");
        user.await(u"Parts of the key", u"2048 bits");

        user.click(u"Sign with this key →");
        const QString document = put(user.path(u"exam résumé.pdf"_s), "forty-two");
        user.click(u"A file");
        user.click(u"Browse: Document file");
        user.answerFileDialog(document);
        user.click(u"Sign");
        user.click(u"Save signature…");
        user.answerFileDialog(document + u".movasig"_s);
        const QString words = user.read(u"Signature words");
        QCOMPARE(words.split(u' ').size(), 2);

        user.click(u"Check this signature →");
        QCOMPARE(user.read(u"Signature words"), words);
        user.click(u"Check");
        user.await(u"Verdict", u"Confirmed");

        user.click(u"Walk through it →");
        user.stepToTheEnd();
        user.await(u"Verdict", u"Confirmed");
        user.pick(u"Signature", u"Altered document");
        user.await(u"Verdict", u"Denied");
        QCOMPARE(contentOf(document), "forty-two");
        user.pick(u"Signature", u"Signature as given");
        user.await(u"Verdict", u"Confirmed");
        user.clickInside(u"The exchange", u"3: claimed");
        user.await(u"Verdict", u"Denied");

        // After a restart the key is still there, and the signature file finds it and the document.
        put(document, "forty-three");
        user.restart();
        user.window().open({document + u".movasig"_s});
        user.await(u"Document file", u"résumé");
        user.await(u"Key", u"Lecture");
        user.click(u"Check");
        user.await(u"Verdict", u"Denied");
    }

    void aLiveChartIsStoppedAndExported()
    {
        const User user;
        user.goTo(u"Timings");
        QVERIFY(!user.look(u"Export")->isEnabled());
        user.type(u"Sizes", u"128"_s);
        user.type(u"Run for", u"3600"_s);
        user.click(u"Run");
        user.await(u"Status", u"Measuring");
        user.click(u"Stop");
        QVERIFY(user.look(u"Run")->isEnabled());

        for (const ExportFormat& format : exportFormats()) {
            user.chooseMenuItem(format.title);
            user.answerFileDialog(user.path(u"chart"_s));
            user.await(u"Timings message", u"chart."_s + format.ending);
        }
        QVERIFY(QImage(user.path(u"chart.png"_s)).width() > 1000);
        QVERIFY(contentOf(user.path(u"chart.pdf"_s)).startsWith("%PDF"));
        QVERIFY(contentOf(user.path(u"chart.csv"_s)).contains("legendre/ordinary,128,"));
        QVERIFY(!readResults(readStoredFile(user.path(u"chart.json"_s))).measurements.empty());

        user.type(u"Sizes", u"512"_s);
        QVERIFY(!user.look(u"Export")->isEnabled());
        user.drop({user.path(u"chart.json"_s)});
        user.await(u"Status", u"An earlier run");
    }

    void runsAreComparedInEveryView()
    {
        const User user;
        user.goTo(u"Timings");
        user.pick(u"Experiment", u"Gaussian");
        user.pick(u"Seconds or samples", u"samples");
        user.type(u"Run for", u"3"_s);
        user.click(u"Run");
        user.await(u"What to notice", u"In the paper, “Multiply: optimised” took 0.628×");
        QVERIFY(user.find(u"Run"));
        user.chooseMenuItem(u"Keep this run");
        user.type(u"Sizes", u"256, x"_s);
        user.await(u"Timings message", u"“x” is not a size");
        user.type(u"Sizes", u"256, 512"_s);
        user.click(u"Run");
        QVERIFY(user.find(u"Run"));
        user.pick(u"Relative to", u"Remainder: optimised");
        for (const QStringView view : {u"Scaling", u"Distribution", u"Table"}) {
            user.pick(u"View", view);
            user.chooseMenuItem(u"Copy picture");
            QVERIFY(!QGuiApplication::clipboard()->image().isNull());
        }
        QVERIFY(user.read(u"Table of timings").contains(u"Remainder: optimised 1 256"));
        QVERIFY(user.read(u"Table of timings").contains(u"Remainder: optimised 2 512"));
        user.chooseMenuItem(u"Copy method");
        QVERIFY(QGuiApplication::clipboard()->text().endsWith(u"bench gaussian --size 256,512 --samples 3 --seed 1"));

        user.chooseMenuItem(u"Lay a saved run");
        user.answerFileDialog(samplePath(u"v1/results.json"_s));
        user.await(u"Timings message", u"experiment “signing”");
    }

    void anOpenedLabelStaysText()
    {
        const User user;
        const QString label = u"<b>bold</b>&amp;"_s;
        user.drop({put(user.path(u"odd.json"_s),
                       serialize(toJson(Results{u"<i>x</i>"_s, {{label, 64, {5, 4, 6}, 3}}, {}})))});
        user.pick(u"View", u"Table");
        user.await(u"Table of timings", label);
    }
};

MOVALAB_SUITE(MainJobTest);

} // namespace movalab::test

#include "main_job_test.moc"
