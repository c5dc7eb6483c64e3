#include "app/gui/walking_through.h"
#include "support/suite.h"

#include <QApplication>
#include <QMenu>
#include <QMenuBar>

namespace movalab::test {

/// A lecturer shows a run on the projector.
class WalkthroughPresentingTest : public QObject {
    Q_OBJECT

    /// Chooses an item of the menu that a presenter's key has opened.
    static void chooseInPopup(QStringView text)
    {
        QTRY_VERIFY(QApplication::activePopupWidget());
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        for (qsizetype press = 0; press < menu->actions().size() && !menu->activeAction()->text().contains(text);
             ++press) {
            QTest::keyClick(menu, Qt::Key_Down);
        }
        QTest::keyClick(menu, Qt::Key_Return);
    }

private slots:
    void everyStepOfEveryKindFitsTheProjector_data()
    {
        QTest::addColumn<QSize>("screen");
        QTest::newRow("720") << QSize(1280, 720);
        QTest::newRow("1080") << QSize(1920, 1080);
    }
    void everyStepOfEveryKindFitsTheProjector()
    {
        QFETCH(QSize, screen);
        const User user;
        user.goTo(u"Walkthrough");
        for (const QStringView kind : {u"Legendre", u"Quartic, π", u"Quartic, πσ", u"Discrete log", u"RSA"}) {
            user.pick(u"Kind", kind);
            user.project(screen);
            requireSteadySteps(user, u"stage-%1-%2-confirm"_s.arg(QString::number(screen.height()), kind));
            user.press(Qt::Key_A);
            requireSteadySteps(user, u"stage-%1-%2-deny"_s.arg(QString::number(screen.height()), kind));
            user.press(Qt::Key_A);
            user.press(Qt::Key_Escape);
        }
    }

    void thePresentersKeysMakeTheWholeDemonstration()
    {
        const User user;
        user.goTo(u"Walkthrough");
        stepTo(user, 4);
        user.project({1280, 720});
        QVERIFY(!user.look(u"Kind"));
        QVERIFY(!user.look(u"Why this step?"));
        user.press(Qt::Key_W);
        user.await(u"Why this step?", u"he finds exactly");
        user.press(Qt::Key_A);
        user.await(u"Step", u"reads her λ");
        user.press(Qt::Key_A);
        user.await(u"Step", u"finds the colour");
        user.press(Qt::Key_V);
        user.await(u"Step", u"As he sees it");
        user.press(Qt::Key_C);
        chooseInPopup(u"without the key");
        user.await(u"The exchange", u"Impostor, in a mask");
        user.press(Qt::Key_E);
        chooseInPopup(u"Classroom");
        user.await(u"The exchange", u"Bob owes");
        stepTo(user, 5);
        const QString sealed = user.read(u"Working");
        user.press(Qt::Key_N);
        user.await(u"Working", u"com =");
        QVERIFY(user.read(u"Working") != sealed);
        user.press(Qt::Key_Right);
        user.press(Qt::Key_D);
        user.await(u"Working", u"Round 1 of 20");
    }

    void noStepScrollsOrMovesTheStage()
    {
        const User user;
        user.click(u"Walk through an example");
        for (const QStringView cheater : {u"He cheats: Deny", u"She cheats: Watch", u"Both"}) {
            user.pick(u"Cheater", cheater);
            requireSteadySteps(user);
        }
        user.click(u"Real");
        user.project({1280, 720});
        QVERIFY(user.window().menuBar()->isHidden());
        requireSteadySteps(user);
        user.press(Qt::Key_A);
        user.press(Qt::Key_Escape);
        user.project({1920, 1080});
        requireSteadySteps(user);
    }
};

MOVALAB_SUITE(WalkthroughPresentingTest);

} // namespace movalab::test

#include "walkthrough_presenting_test.moc"
