#include "app/gui/user.h"
#include "app/made_up_timings.h"
#include "gui/widgets/drawings/chart_view.h"
#include "support/files.h"
#include "support/suite.h"

#include <QApplication>
#include <QComboBox>
#include <QListWidget>

namespace movalab::test {

class TimingsTest : public QObject {
    Q_OBJECT

    static void open(const User& user, const Results& run)
    {
        user.drop({put(user.path(u"run.json"_s), serialize(toJson(run)))});
        user.await(u"Status", u"An earlier run");
    }

    static void tick(const User& user, const QString& name, Qt::CheckState state)
    {
        for (const auto* list : user.window().findChildren<QListWidget*>()) {
            for (QListWidgetItem* item : list->findItems(name, Qt::MatchExactly)) {
                item->setCheckState(state);
            }
        }
    }

    static ChartView& chartIn(const User& user) { return dynamic_cast<ChartView&>(*user.find(u"Chart")); }

private slots:
    void thePanelOpensOnTheSummaryAndARowOpens()
    {
        const User user;
        user.goTo(u"Timings");
        QVERIFY(user.read(u"Chart").startsWith(u"Which homomorphism signs fastest?"));
        user.type(u"Sizes", u"512"_s);
        user.pick(u"Seconds or samples", u"samples");
        user.click(u"Run");
        user.await(u"Chart", u"MOVA's fastest kind is");
        QVERIFY(user.find(u"Run"));
        QVERIFY(!user.read(u"Chart").contains(u"Damgård"));
        user.clickInside(u"Chart", u"Quartic, πσ");
        QVERIFY(user.read(u"Chart").contains(
            u"Quartic, πσ: Damgård's algorithm (quartic-pisigma/damgard), size 512 median"));
        const ChartView& chart = chartIn(user);
        QVERIFY(chart.detailsAt(chart.rect().center()).contains(u"median") && chart.detailsAt({2, 2}).isEmpty());

        user.type(u"Sizes", u"512, 768"_s);
        QCOMPARE(user.read(u"View"), u"Scaling"_s);
        user.chooseMenuItem(u"Bring back the run before");
        QVERIFY(user.read(u"Chart").startsWith(u"MOVA's fastest kind is"));
    }

    void untickingACaseOnlyHidesIt()
    {
        const User user;
        user.goTo(u"Timings");
        user.pick(u"Experiment", u"Gaussian");
        tick(user, u"Norm: exact"_s, Qt::Unchecked);
        user.pick(u"Seconds or samples", u"samples");
        user.click(u"Run");
        user.await(u"Chart", u"Medians of 10 samples");
        QVERIFY(user.find(u"Run"));
        const QString whole = user.read(u"Chart");
        tick(user, u"Divide: optimised"_s, Qt::Unchecked);
        QVERIFY(!user.read(u"Chart").contains(u"divide/optimised") && user.read(u"Chart").contains(u"median"));
        tick(user, u"Divide: optimised"_s, Qt::Checked);
        QCOMPARE(user.read(u"Chart"), whole);
        tick(user, u"Norm: exact"_s, Qt::Checked);
        QVERIFY(user.read(u"Status").startsWith(u"Run again"));
    }

    void roundsAndOrdersCanBeSet()
    {
        const User user;
        user.goTo(u"Timings");
        user.pick(u"Experiment", u"Confirming");
        user.type(u"Sizes", u"256"_s);
        user.pick(u"How the rounds are chosen", u"Set the rounds");
        user.type(u"Rounds or error", u"3"_s);
        user.click(u"Run");
        user.await(u"Chart", u"deny: rounds: 3 deny: error: 1 in 2³");
        user.pick(u"Experiment", u"One logarithm");
        QVERIFY(!user.look(u"Rounds or error"));
        user.type(u"d", u"1000"_s);
        user.await(u"Timings message", u"997");
        user.click(u"Sweep d");
        user.await(u"Chart", u"the order d (log scale)");
    }

    void everyViewFitsTheProjector()
    {
        const User user;
        user.goTo(u"Timings");
        QStringList misfits;
        for (const bench::Experiment& experiment : bench::experiments()) {
            open(user, madeUpRun(experiment.id, {.paper = true}));
            user.await(u"Chart", u"Medians");
            user.project({1280, 720});
            user.press(Qt::Key_O);
            const QString first = user.read(u"View");
            do {
                const QString view = fromUtf8(experiment.id) + u'-' + user.read(u"View");
                if (!user.overflow().isNull() || !user.crampedTexts().isEmpty() || chartIn(user).typeSize() < 10) {
                    misfits << u"%1 (%2 px)"_s.arg(view).arg(chartIn(user).typeSize());
                }
                user.photograph(u"timings-"_s + view);
                user.press(Qt::Key_V);
            } while (user.read(u"View") != first);
            user.press(Qt::Key_O);
            user.press(Qt::Key_F11);
            user.type(u"Sizes", u"x"_s); // clears the run, so that the next one is waited for
        }
        QCOMPARE(misfits.join(u"; "), QString());
    }

    void thePreviewShowsWhatIsSaved()
    {
        const User user;
        user.goTo(u"Timings");
        open(user, madeUpRun("signing"));
        user.chooseMenuItem(u"Preview");
        user.await(u"Preview", u"fastest kind is");
        user.photograph(u"export-slide"_s);
        user.pick(u"For", u"Journal column");
        user.await(u"Export message", u"have no room");
        user.click(u"Columns beside the marks");
        QTRY_VERIFY(!user.look(u"Export message"));
        user.type(u"Your own title", u"Mine"_s);
        user.await(u"Preview", u"Mine");
        user.click(u"Fixed height, mm");
        user.type(u"Height in mm", u"85"_s);
        QCOMPARE(user.read(u"For"), u"Own size"_s);
        user.click(u"Save…");
        user.answerFileDialog(user.path(u"square"_s));
        user.await(u"Export message", u"square.png");
        QCOMPARE(QImage(user.path(u"square.png"_s)).size(), QSize(964, 964));

        user.pick(u"Format", u"LaTeX table");
        user.await(u"Text of the file", u"case & median & interval");
        tick(user, u"interval"_s, Qt::Unchecked);
        tick(user, u"samples"_s, Qt::Checked);
        QTRY_VERIFY(!user.read(u"Text of the file").contains(u"& interval") &&
                    user.read(u"Text of the file").contains(u"& samples"));
        user.photograph(u"export-table"_s);

        user.pick(u"Format", u"pgfplots source");
        user.click(u"Save…");
        user.answerFileDialog(user.path(u"figure.tex"_s));
        user.await(u"Export message", u"figure.tex");
        QVERIFY(contentOf(user.path(u"figure.tex"_s)).contains("tikzpicture"));
    }

    void openedResultsSetTheSizesAndEscapeClosesAListFirst()
    {
        const User user;
        user.goTo(u"Timings");
        open(user, madeUpRun("signing", {.sizes = {1024, 2048}}));
        QCOMPARE(user.read(u"Sizes"), u"1024, 2048"_s);
        user.project({1280, 720});
        qobject_cast<QComboBox*>(user.find(u"View"))->showPopup();
        QTest::keyClick(user.window().windowHandle(), Qt::Key_Escape);
        QVERIFY(!QApplication::activePopupWidget() && user.look(u"Presenter's strip"));
    }
};

MOVALAB_SUITE(TimingsTest);

} // namespace movalab::test

#include "timings_test.moc"
