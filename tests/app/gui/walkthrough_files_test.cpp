#include "app/gui/walking_through.h"
#include "support/programs.h"
#include "support/suite.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPrintDialog>
#include <QPrinter>

namespace movalab::test {

/// A run is saved, exported or printed.
class WalkthroughFilesTest : public QObject {
    Q_OBJECT

private slots:
    void ownNumbersAreSavedAndOpenTheSame()
    {
        User user;
        openOptions(user);
        user.pick(u"Kind", u"Quartic, π");
        user.click(u"Own numbers…");
        user.type(u"p", u"19"_s);
        user.click(u"Use these numbers");
        user.await(u"Why they do not fit", u"19 is 3 modulo 4");
        user.photograph(u"own-numbers"_s);
        user.type(u"p", u"29"_s);
        user.type(u"Points to sign", u"5, 7"_s);
        user.type(u"Claimed symbols", u"4, 0"_s);
        user.click(u"Use these numbers");
        user.await(u"Why they do not fit", u"from 0 to 3");
        user.type(u"Claimed symbols", u"3, 3"_s);
        user.click(u"Use these numbers");
        user.await(u"The exchange", u"n = 493");
        user.goTo(u"The secret map");
        QVERIFY(user.read(u"Rule of the colours").contains(u"(mod 29)"));
        user.goTo(u"Walkthrough");
        user.click(u"New coins");
        stepTo(user, 5);
        const QString numbers = user.read(u"The exchange") + user.read(u"Working");
        user.chooseMenuItem(u"Save as a prepared run");
        user.answerFileDialog(user.path(u"monday"_s));
        user.await(u"Walkthrough message", u"monday.movaprep");
        user.click(u"By hand");
        user.await(u"The exchange", u"n = 221");
        user.click(u"Own numbers…");
        QCOMPARE(user.read(u"p"), u"29");

        user.restart();
        user.drop({user.path(u"monday.movaprep"_s)});
        stepTo(user, 5);
        QCOMPARE(user.read(u"The exchange") + user.read(u"Working"), numbers);
        user.click(u"Real");
        user.await(u"Step", u"Step 1");
        user.chooseMenuItem(u"Save as a prepared run");
        user.await(u"Walkthrough message", u"cannot be prepared");
    }

    void everyExportIsWritten()
    {
        const User user;
        user.goTo(u"Walkthrough");
        stepTo(user, 3);
        const auto exported = [&user](QStringView item, const QString& name) {
            user.chooseMenuItem(item);
            user.answerFileDialog(user.path(name));
            user.await(u"Walkthrough message", name);
            return user.path(name);
        };
        QVERIFY(textOfPdf(exported(u"Handout, one page", u"a.pdf"_s)).contains(u"Confirmed"));
        QVERIFY(textOfPdf(exported(u"Handout with blanks", u"b.pdf"_s)).contains(u"Verdict: ____"));
        QVERIFY(textOfPdf(exported(u"The run as slides", u"c.pdf"_s)).contains(u"He opens the envelope"));
        QVERIFY(textOfPdf(exported(u"Full notes as PDF", u"d.pdf"_s)).contains(u"What if it were skipped?"));
        const QImage picture(exported(u"This step as a picture", u"e.png"_s));
        QCOMPARE(picture.size(), QSize(1920, 1080));
        user.chooseMenuItem(u"Copy this step");
        QCOMPARE(QGuiApplication::clipboard()->image(), picture);
        QVERIFY(!QFile::exists(exported(u"This step as a picture", u"f.docx"_s)));
        user.await(u"Walkthrough message", u"ends in .png");
    }

    void theHandoutIsPrinted()
    {
        const User user;
        user.goTo(u"Walkthrough");
        user.await(u"Step", u"Step 1");
        user.chooseMenuItem(u"Print the handout");
        auto* dialog = user.window().findChild<QPrintDialog*>();
        QVERIFY(dialog);
        dialog->printer()->setOutputFileName(user.path(u"printed.pdf"_s));
        dialog->done(QDialog::Accepted);
        QVERIFY(textOfPdf(user.path(u"printed.pdf"_s)).contains(u"A MOVA confirmation"));
    }
};

MOVALAB_SUITE(WalkthroughFilesTest);

} // namespace movalab::test

#include "walkthrough_files_test.moc"
