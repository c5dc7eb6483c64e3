#include "app/gui/screens.h"
#include "gui/panels/algorithms/algorithms_panel.h"
#include "gui/widgets/drawings/canvas_view.h"
#include "gui/widgets/step_controls.h"
#include "support/suite.h"
#include "teaching/algorithms/exploration.h"
#include "teaching/panel_states/panel_state.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QToolTip>

namespace movalab::test {

class AlgorithmsTest : public QObject {
    Q_OBJECT

    static QPoint handleOf(const User& user, const QString& name)
    {
        const std::vector<Region> regions = qobject_cast<CanvasView*>(user.find(u"Diagram"))->regions();
        const auto handle = std::ranges::find_if(
            regions, [&name](const Region& region) { return region.description.startsWith(name + u" = "_s); });
        return handle == regions.end() ? QPoint() : handle->box.center().toPoint();
    }

    /// Puts a lesson's own panel in place of the window's content, at the size that it has beside a lesson.
    static AlgorithmsPanel& lessonPanelIn(const User& user)
    {
        auto* panel = new AlgorithmsPanel;
        panel->joinLesson();
        panel->setParent(&user.window());
        user.window().centralWidget()->hide();
        panel->setGeometry(0, 30, 830, 670);
        panel->show();
        return *panel;
    }

    static void showPage(AlgorithmsPanel& panel, const PanelState& state)
    {
        panel.setPresenting(!state.hasControls);
        panel.showState(state);
        QTest::qWait(20);
    }

private slots:
    void everyAlgorithmFitsBesideALesson()
    {
        const User user;
        AlgorithmsPanel& panel = lessonPanelIn(user);
        for (const Explorer& explorer : explorers()) {
            const std::size_t frames = explorer.explore(explorer.completed({})).frames.size();
            for (std::size_t frame = 0; frame < frames; ++frame) {
                showPage(panel, {AlgorithmState{std::string(explorer.id), {}, frame}, true});
                QVERIFY2(user.crampedTexts().isEmpty(), qPrintable(explorer.title + user.crampedTexts().join(u"; ")));
                QCOMPARE(user.overflow(), QSize(0, 0));
            }
            user.photograph(u"lesson-algorithm-"_s + fromUtf8(explorer.id));
        }
    }

    void aLessonKeepsLaterStepsOutOfReach()
    {
        const User user;
        AlgorithmsPanel& panel = lessonPanelIn(user);
        showPage(panel, {AlgorithmState{"schnorr", {}, 3}, true});
        QVERIFY(!user.look(u"Algorithm") && !user.look(u"Next →") && !user.look(u"What it computes"));
        panel.stepControls()->pressNext();
        QCOMPARE(user.read(u"Step"), u"The nonce's power");
        QVERIFY(!user.read(u"Steps so far").contains(u"Hash"));

        user.clickInside(u"Steps so far", u"The secret");
        QCOMPARE(toJson(panel.panelState())[u"step"].toInt(), 2);
        user.clickInside(u"Steps so far", u"The nonce");
        user.type(u"k", u"6"_s);
        QCOMPARE(user.read(u"Step"), u"The nonce's power");
        user.await(u"Working", u"2^6 ≡ 18");

        showPage(panel, {AlgorithmState{"schnorr", {}, 3}, false, true});
        QVERIFY(!user.look(u"k"));
        user.clickInside(u"Steps so far", u"The verdict");
        QCOMPARE(user.read(u"Step"), u"The verdict");
    }

    void aLessonNoticesAClickOnlyWhereItOffersControls()
    {
        const User user;
        AlgorithmsPanel& panel = lessonPanelIn(user);
        const AlgorithmState clock{"powers", {u"23"_s, u"5"_s, QString()}, 98};
        for (const bool hasControls : {false, true}) {
            showPage(panel, {clock, hasControls});
            QCOMPARE(toJson(panel.panelState()), toJson({clock, hasControls}));
            QCOMPARE(user.read(u"Diagram").contains(u"Click one"), hasControls);
            user.clickInside(u"Diagram", u"17 is 5 to");
            QCOMPARE(observedFieldsOf(panel.panelState())[u"result"].toString(), hasControls ? u"7"_s : QString());
        }
        QCOMPARE(user.read(u"Step"), u"The result");
        user.type(u"g", u"0"_s);
        user.await(u"Why the input does not fit", u"g must be from 1 to 22");
        QVERIFY(observedFieldsOf(panel.panelState())[u"order"].isNull());
    }

    void aClickOnTheCurveAddsThatPoint()
    {
        const User user;
        user.goTo(u"Algorithms");
        user.pick(u"Algorithm", u"Adding points");
        user.clickInside(u"Diagram", u"(2, 3)");
        user.await(u"Working", u"P + Q = (0, 1)");
        user.await(u"Q", u"2, 3");
    }

    void everyStepOfEveryAlgorithmFits_data() { addScreenRows(); }
    void everyStepOfEveryAlgorithmFits()
    {
        const User user;
        user.goTo(u"Algorithms");
        useScreenOfRow(user);
        for (const Explorer& explorer : explorers()) {
            const QString name = u"algorithm-%1-%2"_s.arg(fromUtf8(QTest::currentDataTag()), fromUtf8(explorer.id));
            QCOMPARE(user.read(u"What it computes"), explorer.introduction.computes);
            QCOMPARE(user.read(u"Why it is needed"), explorer.introduction.purpose);
            QVERIFY2(user.overflow() == QSize(0, 0), qPrintable(name));
            user.photograph(name + u"-first"_s);
            const QRect diagram = user.find(u"Diagram")->geometry();
            user.click(u"Restart");
            while (user.look(u"Next →")->isEnabled()) {
                QVERIFY2(user.crampedTexts().isEmpty(), qPrintable(name + u": "_s + user.crampedTexts().join(u"; ")));
                user.press(Qt::Key_PageDown);
            }
            QVERIFY(user.read(u"Step").endsWith(u"The result") || user.read(u"Step").endsWith(u"The verdict"));
            QCOMPARE(user.overflow(), QSize(0, 0));
            QCOMPARE(user.crampedTexts(), QStringList());
            QCOMPARE(user.find(u"Diagram")->geometry(), diagram);
            user.photograph(name + u"-last"_s);
            user.press(Qt::Key_A);
        }
    }

    void anUnfitInputIsExplained()
    {
        const User user;
        user.goTo(u"Algorithms");
        user.pick(u"Algorithm", u"Pollard");
        user.type(u"y", u"2"_s);
        user.await(u"Why the input does not fit", u"no logarithm");
        QVERIFY(!user.look(u"Step"));
        user.type(u"y", u"16"_s);
        user.await(u"Diagram", u"The slow walker is at 16");
    }

    void lettersExplainThemselvesAndACopyKeepsExponents()
    {
        const User user;
        user.goTo(u"Algorithms");
        user.pick(u"Algorithm", u"Baby");
        user.clickInside(u"Steps so far", u"m");
        QVERIFY(QToolTip::text().contains(u"The length of a giant step"));
        user.click(u"Next →");
        QTest::keyClick(user.find(u"Working"), Qt::Key_C, Qt::ControlModifier);
        QVERIFY(QGuiApplication::clipboard()->text().startsWith(u"g^j ≡ 4^2 ≡ 16 (mod 107)"));
        user.clickInside(u"Steps so far", u"Baby step, j = 0");
        user.await(u"Step", u"Step 1 of");
    }

    void alphaAndBetaFollowTheMouse()
    {
        const User user;
        user.goTo(u"Algorithms");
        QCOMPARE(user.overflow(), QSize(0, 0));
        for (const QString& name : {u"α"_s, u"β"_s}) {
            QTest::qWait(400); // the picture zooms to fit
            QWidget* plane = user.find(u"Diagram");
            const QString before = user.read(name);
            const QPoint start = handleOf(user, name);
            QTest::mousePress(plane, Qt::LeftButton, {}, start);
            for (int distance = 10; distance <= 60; distance += 5) {
                const QPoint target = start + QPoint(-distance, distance / 3);
                QMouseEvent move(QEvent::MouseMove, target, plane->mapToGlobal(target), Qt::NoButton, Qt::LeftButton,
                                 {});
                QCoreApplication::sendEvent(plane, &move);
                QVERIFY((handleOf(user, name) - target).manhattanLength() <= 6);
                QVERIFY(!user.look(u"Why the input does not fit"));
            }
            QTest::mouseRelease(plane, Qt::LeftButton, {}, handleOf(user, name));
            QVERIFY(user.read(name) != before);
            user.await(u"Working", user.read(name));
        }
        user.photograph(u"dragged"_s);
    }

    void alphaAndBetaFollowTheKeyboard()
    {
        const User user;
        user.goTo(u"Algorithms");
        user.type(u"α", u"7 + 5i"_s);
        user.type(u"β", u"3 + 2i"_s);
        user.press(Qt::Key_F11); // where the right arrow and Escape have other meanings
        QWidget* plane = user.find(u"Diagram");
        plane->setFocus();
        QTRY_VERIFY(plane->hasFocus());
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Return, Qt::Key_Right, Qt::Key_Up, Qt::Key_Up, Qt::Key_Escape,
                                  Qt::Key_Down, Qt::Key_Return, Qt::Key_Left, Qt::Key_Return}) {
            QTest::keyClick(plane, key);
        }
        user.await(u"Diagram", u"α = 8 + 7i. Enter picks it up. β = 1 + 2i. Enter picks it up.");
        QVERIFY(!user.look(u"Algorithm"));
        user.press(Qt::Key_Escape);
        user.await(u"α", u"8 + 7i");
    }
};

MOVALAB_SUITE(AlgorithmsTest);

} // namespace movalab::test

#include "algorithms_test.moc"
