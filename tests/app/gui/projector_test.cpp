#include "app/gui/user.h"
#include "common/text.h"
#include "gui/shell/panel_table.h"
#include "gui/shell/presenter_strip.h"
#include "support/files.h"
#include "support/suite.h"

#include <QAbstractButton>
#include <QAbstractScrollArea>
#include <QAction>
#include <QApplication>
#include <QLayout>
#include <QScrollArea>
#include <QScrollBar>

namespace movalab::test {

/// Projector mode, and that what a class sees fits its screen.
class ProjectorTest : public QObject {
    Q_OBJECT

    static void addScreens()
    {
        QTest::addColumn<QSize>("screen");
        QTest::addColumn<bool>("isProjected");
        QTest::newRow("window-720") << QSize(1280, 720) << false;
        QTest::newRow("window-1080") << QSize(1920, 1080) << false;
        QTest::newRow("projector-720") << QSize(1280, 720) << true;
        QTest::newRow("projector-1080") << QSize(1920, 1080) << true;
    }

    /// Puts the window on the screen of the present row. The larger screen has the dark theme.
    static void useScreen(const User& user)
    {
        QFETCH(const QSize, screen);
        QFETCH(const bool, isProjected);
        user.chooseMenuItem(screen.height() > 720 ? u"Dark"_s : u"Light"_s);
        if (isProjected) {
            user.project(screen);
        } else {
            user.window().resize(screen);
        }
    }

    static int scrollOf(const QWidget* widget)
    {
        const auto* area = qobject_cast<const QAbstractScrollArea*>(widget);
        return area ? area->verticalScrollBar()->maximum() + area->horizontalScrollBar()->maximum() : 0;
    }

    /// Everything that is scrolled, cut short or too small, after a picture has been taken under this name.
    static QString misfits(const User& user, const QString& name)
    {
        QFETCH(const QSize, screen);
        user.photograph(u"%1-%2"_s.arg(name, fromUtf8(QTest::currentDataTag())));
        const QSize overflow = user.overflow();
        QStringList found = user.crampedTexts();
        if (!overflow.isNull() || user.window().size() != screen) {
            found << u"scrolls by %1 x %2"_s.arg(overflow.width()).arg(overflow.height());
        }
        for (const QString& part : {u"Chart"_s, u"What to notice"_s, u"Panels"_s}) {
            if (const int scroll = scrollOf(user.look(part)); scroll > 0) {
                found << u"%1 scrolls by %2"_s.arg(part).arg(scroll);
            }
        }
        for (const QAbstractButton* button : user.window().findChildren<QAbstractButton*>()) {
            if (button->isVisible() && button->width() < button->sizeHint().width()) {
                found << button->text();
            }
        }
        return found.isEmpty() ? QString() : u"%1: %2. "_s.arg(name, found.join(u", "));
    }

    static void pressShortcutOf(const User& user, PanelId id)
    {
        QTest::keySequence(&user.window(), panelEntry(id).shortcut);
        std::ignore = user.find(u"%1 panel"_s.arg(panelEntry(id).title));
    }

private slots:
    void everyPanelFits_data() { addScreens(); }
    void everyPanelFits()
    {
        const User user;
        useScreen(user);
        QString found;
        for (const PanelEntry& entry : panelTable()) {
            pressShortcutOf(user, entry.id);
            found += misfits(user, entry.title);
        }
        QVERIFY2(found.isEmpty(), qPrintable(found));
    }

    void verdictsFit_data() { addScreens(); }
    void verdictsFit()
    {
        const User user;
        user.chooseMenuItem(u"Motion");
        user.goTo(u"Check");
        useScreen(user);
        user.click(u"Check");
        user.await(u"Verdict", u"Confirmed");
        QString found = misfits(user, u"confirmed"_s);
        user.type(u"Signature words", u"NIL HAS"_s);
        user.click(u"Check");
        user.await(u"Verdict", u"Denied");
        found += misfits(user, u"denied"_s);
        if (user.look(u"Hints")) {
            QVERIFY(!user.read(u"About the proof").contains(u"Every byte"));
            user.press(Qt::Key_H);
            found += misfits(user, u"hints"_s);
        }
        QVERIFY(user.read(u"About the proof").contains(u"Every byte"));
        user.click(u"On another computer");
        found += misfits(user, u"elsewhere"_s);
        QVERIFY2(found.isEmpty(), qPrintable(found));
    }

    void aRemoteCheckFits_data() { addScreens(); }
    void aRemoteCheckFits()
    {
        const User signer;
        signer.drop({samplePath(u"v1/quartic-pi.smova"_s)});
        signer.await(u"Keyring message", u"in your keyring");
        signer.goTo(u"Answer requests");
        signer.type(u"Port", u"0"_s);
        signer.click(u"Start answering");
        signer.await(u"Address", u"127.0.0.1:");

        const User user;
        user.chooseMenuItem(u"Motion");
        user.goTo(u"Check");
        useScreen(user);
        user.click(u"On another computer");
        user.type(u"Signer's address", signer.read(u"Address"));
        user.type(u"Document text", u"Nobody signed this."_s);
        user.type(u"Signature words", u"NIL HAS"_s);
        user.click(u"Ask the signer");
        user.await(u"Verdict", u"for another key");
        QString found = misfits(user, u"refused"_s);
        user.click(u"Fetch his key");
        user.await(u"Fetched key", u"Compare");
        found += misfits(user, u"fetched"_s);
        user.click(u"It is the same: use this key");
        user.click(u"Ask the signer");
        user.await(u"Verdict", u"Denied");
        found += misfits(user, u"remote"_s);
        QVERIFY2(found.isEmpty(), qPrintable(found));
    }

    void aSolvedExerciseFits_data() { addScreens(); }
    void aSolvedExerciseFits()
    {
        const User user;
        user.goTo(u"Homework");
        QString found;
        for (const QString& kind : {u"Quartic"_s, u"Discrete"_s, u"RSA"_s, u"Legendre"_s}) {
            user.pick(u"Kind", kind);
            user.click(u"Show me");
            useScreen(user);
            found += misfits(user, u"solved-"_s + kind);
            user.press(Qt::Key_Escape);
        }
        QVERIFY2(found.isEmpty(), qPrintable(found));
    }

    void aSavedChartFits_data() { addScreens(); }
    void aSavedChartFits()
    {
        const User user;
        user.goTo(u"Timings");
        user.pick(u"Seconds or samples", u"samples");
        user.type(u"Run for", u"3"_s);
        user.click(u"Run");
        std::ignore = user.find(u"Export");
        QTRY_VERIFY_WITH_TIMEOUT(user.read(u"Status").isEmpty(), 120'000);
        user.chooseMenuItem(u"Save results");
        user.answerFileDialog(user.path(u"timings.json"_s));
        user.await(u"Timings message", u"Saved");
        useScreen(user);
        const QString found = misfits(user, u"saved"_s);
        QVERIFY2(found.isEmpty(), qPrintable(found));
    }

    void answeringAndHomeworkFit_data() { addScreens(); }
    void answeringAndHomeworkFit()
    {
        const User user;
        user.goTo(u"Homework");
        user.click(u"Set homework");
        user.goTo(u"Answer requests");
        user.type(u"Port", u"0"_s);
        user.click(u"Start answering");
        user.await(u"Address", u"127.0.0.1:");
        useScreen(user);
        QString found = misfits(user, u"answering"_s);
        pressShortcutOf(user, PanelId::Homework);
        found += misfits(user, u"sheets"_s);
        QVERIFY2(found.isEmpty(), qPrintable(found));
    }

    void typeAndMarginsGrowWithTheScreen()
    {
        const User user;
        const auto leftMargin = [&user] {
            return user.window().findChild<QScrollArea*>()->widget()->layout()->contentsMargins().left();
        };
        const int normalMargin = leftMargin();
        user.project({1920, 1080});
        QTRY_COMPARE(user.find(u"Lessons panel")->font().pixelSize(), 28);
        QCOMPARE(leftMargin(), qRound(normalMargin * 1.87));
        QVERIFY(!user.look(u"Title and purpose"));
        user.click(u"Leave");
        QVERIFY(user.look(u"Title and purpose") && !user.look(u"Presenter's strip"));
        QCOMPARE(leftMargin(), normalMargin);
    }

    void gLeadsToAnyPanel()
    {
        const User user;
        user.press(Qt::Key_G);
        QVERIFY(!QApplication::activePopupWidget());
        user.project({1280, 720});
        user.press(Qt::Key_G);
        QWidget* menu = QApplication::activePopupWidget();
        QVERIFY(menu);
        QTest::keyClick(menu, Qt::Key_Up);
        QTest::keyClick(menu, Qt::Key_Return);
        QVERIFY(user.look(u"Homework panel") && user.look(u"Presenter's strip"));
    }

    void theStripFollowsItsActionsAndTakesNoKeys()
    {
        QAction leave(u"Leave"_s);
        QAction why(u"&Why this step?"_s);
        why.setShortcut(Qt::Key_W);
        why.setCheckable(true);
        PresenterStrip strip({&leave});
        strip.setPanelActions({&why});
        strip.resize(600, 40);
        strip.show();
        QAbstractButton* button = strip.findChildren<QAbstractButton*>().last();
        QCOMPARE(button->text(), u"Why this step?");
        QCOMPARE(button->accessibleDescription(), u"Key W");
        QCOMPARE(button->focusPolicy(), Qt::NoFocus);
        QTest::mouseClick(button, Qt::LeftButton);
        QVERIFY(why.isChecked() && button->isChecked());
        why.setChecked(false);
        why.setText(u"Details"_s);
        why.setEnabled(false);
        QVERIFY(!button->isChecked() && !button->isEnabled() && button->text() == u"Details");
        why.setVisible(false);
        QVERIFY(button->isHidden());
        strip.setPanelActions({});
        why.setVisible(true);
        QVERIFY(button->isHidden());
    }

    void theStripHasRoomForSevenActions()
    {
        const User user;
        user.project({1280, 720});
        auto* strip = static_cast<PresenterStrip*>(user.find(u"Presenter's strip"));
        QList<QAction*> actions;
        for (const QString& text : {u"Alter signature"_s, u"Cheater: none"_s, u"See as: everyone"_s, u"New coins"_s,
                                    u"Why this step?"_s, u"Numbers"_s, u"Example"_s}) {
            actions.emplace_back(new QAction(text, strip))->setShortcut(QKeySequence(text.left(1)));
        }
        strip->setPanelActions(actions);
        QTRY_COMPARE(strip->height(), 40);
        for (const QAbstractButton* button : strip->findChildren<QAbstractButton*>()) {
            QVERIFY2(button->width() == button->sizeHint().width() && strip->rect().contains(button->geometry()),
                     qPrintable(button->text()));
        }
    }

    void spaceOnTheProjectorPressesNoHiddenButton()
    {
        const User user;
        user.goTo(u"Answer requests");
        user.type(u"Port", u"0"_s);
        user.click(u"Start answering");
        user.await(u"Address", u"127.0.0.1:");
        user.press(Qt::Key_S);
        user.press(Qt::Key_F11);
        QTest::keyClick(user.window().focusWidget(), Qt::Key_Space);
        QVERIFY(user.read(u"Address").contains(u"127.0.0.1:"));
        user.press(Qt::Key_S);
        user.await(u"Address", u"Not answering");
    }
};

MOVALAB_SUITE(ProjectorTest);

} // namespace movalab::test

#include "projector_test.moc"
