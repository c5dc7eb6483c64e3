#include "gui/user.h"
#include "report/results_export.h"
#include "support/files.h"
#include "support/suite.h"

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
        user.click(u"Alter document");
        user.await(u"Verdict", u"Denied");
        QCOMPARE(contentOf(document), "forty-two");
        user.click(u"Undo");
        user.await(u"Verdict", u"Confirmed");
        user.click(u"Symbol 3");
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
        user.pick(u"Bits of n", u"256");
        user.type(u"Seconds", u"3600"_s);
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
        QVERIFY(contentOf(user.path(u"chart.csv"_s)).contains("legendre/ordinary,256,"));
        QVERIFY(!readResults(readStoredFile(user.path(u"chart.json"_s))).measurements.empty());

        user.pick(u"Bits of n", u"512");
        QVERIFY(!user.look(u"Export")->isEnabled());
        user.drop({user.path(u"chart.json"_s)});
        user.await(u"Status", u"opened from a file");
    }
};

MOVALAB_SUITE(MainJobTest);

} // namespace movalab::test

#include "main_job_test.moc"
