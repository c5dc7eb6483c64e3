#include "app/gui/fitting.h"
#include "app/gui/lesson_room.h"
#include "gui/panels/grid/grid_panel.h"
#include "gui/panels/grid/hom_grid.h"
#include "gui/panels/sign/sign_panel.h"
#include "gui/widgets/step_controls.h"
#include "registry/registry.h"
#include "support/suite.h"
#include "teaching/panel_states/panel_state.h"

#include <QRegularExpression>

namespace movalab::test {

class BesideALessonTest : public QObject {
    Q_OBJECT

    /// Single quotation marks stand for double ones, which saves escaping them.
    static QString json(const char* text) { return QString::fromUtf8(text).replace(u'\'', u'"'); }

    static void clickUnits(const User& user, std::initializer_list<long> units)
    {
        auto* grid = qobject_cast<HomGrid*>(user.find(u"Grid of residues"));
        for (const long x : units) {
            QTest::mouseClick(grid, Qt::LeftButton, {}, grid->boxOf(x).center().toPoint());
        }
    }

private slots:
    void everyViewFitsAndIsReportedAsItWasSet_data()
    {
        QTest::addColumn<QString>("fields");
        const std::vector<std::pair<const char*, const char*>> views{
            {"sign", "'sign', 'document': 'Pay 5 euros.', 'run': true"},
            {"check", "'check', 'document': 'Pay 5 euros.', 'run': true"},
            {"check-public", "'check', 'public': true, 'run': true"},
            {"task", "'walkthrough', 'playing': 'signer', 'viewpoint': 'signer', 'step': 4"},
            {"coins", "'walkthrough', 'playing': 'verifier', 'step': 3"},
            {"grid", "'grid', 'picks': [3, 5], 'covered': [15]"},
            {"maps", "'grid', 'twoMaps': true, 'keyPoints': [4, 6], 'reachable': true, 'picks': [13]"},
            {"maps-arranged", "'grid', 'twoMaps': true, 'byResidues': true"},
            {"crowd", "'lab', 'page': 'crowd', 'seed': 1, 'round': 2"},
            {"liar", "'lab', 'page': 'liar', 'rounds': 10, 'trials': 50, 'seed': 1, 'run': true"},
            {"keys", "'lab', 'page': 'keys', 'run': true"},
            {"safeguards", "'lab', 'page': 'safeguards', 'missing': ['no-rebuild', 'no-check'], 'run': true"},
            {"guessing", "'lab', 'page': 'guessing', 'signatureBits': 20, 'trials': 40, 'seed': 1, 'run': true"},
            {"transcripts", "'lab', 'page': 'transcripts', 'run': true"},
            {"nice", "'lab', 'page': 'nice', 'missing': ['long-nonce'], 'run': true"},
            {"election", "'lab', 'page': 'election', 'ballots': 200, 'bad': 1, 'run': true"},
            {"lenient", "'lab', 'page': 'lenient', 'bad': 1, 'run': true"},
            {"timings", "'timings', 'experiment': 'signing'"}};
        for (const auto& [name, fields] : views) {
            QTest::newRow(name) << u"{\"panel\": %1}"_s.arg(json(fields));
        }
    }
    void everyViewFitsAndIsReportedAsItWasSet()
    {
        QFETCH(const QString, fields);
        const QString name = QString::fromUtf8(QTest::currentDataTag());
        LessonRoom room(fields);
        QVERIFY(room.has(fields));
        QString flaws = room.misfits(name);
        room.change(json("{'controls': true}"));
        QVERIFY(room.has(fields));
        flaws += room.misfits(name + u"-controls"_s);
        QVERIFY2(flaws.isEmpty(), qPrintable(flaws));
        for (const QPushButton* each : room.window().findChildren<QPushButton*>()) {
            static const QRegularExpression leadsAway(u"→|←|…|Export|Results|Real|Show me|^Play$|another computer"_s);
            QVERIFY2(!each->isVisible() || !each->text().remove(u'&').contains(leadsAway), qPrintable(each->text()));
        }
        QVERIFY(!room.look(u"A file") && !room.look(u"A signature file") && !room.look(u"On another computer"));
    }

    void everyStepOfTheLessonsRunsFits_data()
    {
        QTest::addColumn<QString>("fields");
        QTest::addColumn<int>("steps");
        QTest::newRow("three") << json("'numbers': {'p': '7', 'q': '11', 'keyPoints': ['2', '3'], "
                                       "'points': ['5', '13', '15']}, 'symbols': ['1', '0', '1']")
                               << 9;
        QTest::newRow("conversion") << json("'advanced': 'conversion'") << 3;
        QTest::newRow("designated") << json("'advanced': 'designated-verifier'") << 6;
        QTest::newRow("simulator") << json("'advanced': 'live-simulator', 'symbols': ['0']") << 6;
        QTest::newRow("key-proof") << json("'advanced': 'key-proof', 'rounds': 3") << 4;
        QTest::newRow("bad-key") << json("'advanced': 'key-proof', 'cheat': 'key-proof', 'rounds': 6") << 4;
    }
    void everyStepOfTheLessonsRunsFits()
    {
        QFETCH(const QString, fields);
        QFETCH(const int, steps);
        LessonRoom room(u"{\"panel\": \"walkthrough\", %1}"_s.arg(fields));
        for (int step = 1; step <= steps; ++step) {
            room.change(u"{\"step\": %1}"_s.arg(step));
            room.await(u"Step", u"Step %1 of %2"_s.arg(step).arg(steps));
            QCOMPARE(room.crampedTexts(), QStringList());
            room.photograph(u"steps-%1-%2"_s.arg(QString::fromUtf8(QTest::currentDataTag())).arg(step));
        }
    }

    void signReportsTypedTextAndKeepsIt()
    {
        LessonRoom room(json("{'panel': 'sign'}"));
        QVERIFY(room.has(json("{'run': null}")));
        room.click(u"Sign");
        QVERIFY(room.has(json("{'run': true, 'document': null}")));
        room.type(u"Document text", u"Hello "_s);
        QVERIFY(room.has(json("{'document': 'Hello'}")));
        const QString words = room.read(u"Signature words");
        room.change(json("{'document': 'Hello', 'run': true}"));
        QCOMPARE(room.read(u"Signature words"), words);
    }

    void checkReportsItsVerdictAndStoresNothing()
    {
        LessonRoom room(json("{'panel': 'check'}"));
        room.click(u"Check");
        QVERIFY(room.has(json("{'run': true, 'verdict': 'confirmed'}")));
        room.type(u"Document text", u"Bob owes Alice 900 euros."_s);
        QVERIFY(room.has(json("{'run': null, 'verdict': null, 'document': 'Bob owes Alice 900 euros.'}")));
        room.click(u"Check");
        QVERIFY(room.has(json("{'verdict': 'denied'}")));
        room.type(u"Signature words", u"easy  muck"_s);
        QVERIFY(room.has(json("{'words': 'EASY MUCK'}")));
        room.change(json("{'public': true}"));
        room.click(u"Check");
        QVERIFY(room.has(json("{'run': true, 'verdict': null, 'words': null}")));
        room.await(u"Verdict", u"The signer is needed");
    }

    void aListForALessonCannotReachAKeyring()
    {
        KeyList keys(nullptr);
        QCOMPARE(keys.keys().size(), 1);
        QVERIFY_THROWS_EXCEPTION(UserError, keys.add(Key(registry::exampleKeyOf(registry::kindNamed("dlog")))));
        QVERIFY_THROWS_EXCEPTION(UserError, keys.remove(exampleKey().id()));
    }

    void whatALessonCouldNotShowIsRefused()
    {
        KeyList keys(nullptr);
        SignPanel sign(keys);
        sign.setState({exampleKey().id(), Document::file(u"contract.txt"_s)});
        QVERIFY_THROWS_EXCEPTION(UserError, std::ignore = sign.panelState());
        sign.setState({exampleKey().id(), Document::text(QString(501, u'a'))});
        QVERIFY_THROWS_EXCEPTION(UserError, std::ignore = sign.panelState());
        GridPanel grid;
        grid.showKey(*registry::exampleKeyOf(registry::kindNamed("dlog")));
        QVERIFY_THROWS_EXCEPTION(UserError, std::ignore = grid.panelState());
    }

    void laterStepsAreOutOfReachUntilUnlocked()
    {
        LessonRoom room(json("{'panel': 'walkthrough', 'step': 3}"));
        room.clickInside(u"Steps", u"Verdict");
        for (StepControls* controls : room.window().findChildren<StepControls*>()) {
            controls->pressNext();
        }
        QVERIFY(room.has(json("{'step': 3, 'verdict': null, 'question': 6}")));
        room.clickInside(u"Steps", u"Decide");
        QVERIFY(room.has(json("{'step': 2, 'question': null}")));
        room.change(json("{'unlocked': true}"));
        room.clickInside(u"Steps", u"Verdict");
        QVERIFY(room.has(json("{'step': 9, 'verdict': 'confirmed'}")));
    }

    void clicksOnTheStageAreReported()
    {
        LessonRoom room(json("{'panel': 'walkthrough', 'step': 9}"));
        room.clickInside(u"The exchange", u"Verifier");
        room.clickInside(u"The exchange", u"5 [claimed");
        QVERIFY(room.has(json("{'viewpoint': 'verifier', 'symbols': ['0'], 'verdict': 'denied'}")));
        room.change(json("{'example': 'classroom', 'cheat': 'confirm-false'}"));
        QVERIFY(room.has(json("{'round': null, 'verdict': 'no-proof'}")));
        room.clickInside(u"Working", u"Round 7:");
        room.change(json("{}"));
        QVERIFY(room.has(json("{'round': 7}")));
    }

    void aLuckyLiarIsGivenMoreRounds()
    {
        LessonRoom room(json("{'panel': 'walkthrough', 'cheat': 'confirm-false', 'step': 9, "
                             "'coins': [{'claim': 'confirm', 'question': 0, 'r': '4', 'a': ['1', '1', '0']}]}"));
        room.clickInside(u"Verdict", u"More rounds");
        QVERIFY(room.has(json("{'rounds': 2}")));
    }

    void aPowerIsNotTakenForAColour()
    {
        LessonRoom room(json("{'panel': 'walkthrough', 'playing': 'signer', 'viewpoint': 'signer', 'step': 4}"));
        room.type(u"u mod 7", u"6"_s);
        room.type(u"u³ mod 7", u"1"_s);
        room.click(u"Check my work");
        room.await(u"Feedback", u"The power is asked for, not the colour");
        room.type(u"u³ mod 7", u"-1"_s);
        room.type(u"v = Hom(u)", u"-1"_s);
        room.click(u"Check my work");
        room.await(u"Feedback", u"The colour is asked for, not the power");
        QCOMPARE(room.misfits(u"mix-up"_s), QString());
        QVERIFY(room.has(json("{'solved': null}")));
        room.type(u"v = Hom(u)", u"1"_s);
        room.click(u"Check my work");
        QVERIFY(room.has(json("{'solved': true}")));
        room.change(json("{'solved': true}"));
        room.await(u"Verdict", u"Your work is right");
        room.change(json("{'solved': false}"));
        QVERIFY(room.look(u"Check my work"));
        room.change(json("{'solved': true}"));
        QVERIFY(!room.look(u"Check my work"));
    }

    void aSignerWhoDoesNotCheckKnowsNoError()
    {
        const LessonRoom room(json("{'panel': 'walkthrough', 'cheat': 'no-check', 'careless': true, 'step': 2}"));
        room.await(u"Working", u"He never works out Hom(x)");
        QVERIFY(!room.read(u"Working").contains(u'δ'));
        QCOMPARE(room.misfits(u"no-check"_s), QString());
    }

    void bothDocumentsOfOneSignatureAreShownAndTheVerdictWaits()
    {
        LessonRoom room(json("{'panel': 'walkthrough', 'example': 'classroom', 'signatureBits': 2, "
                             "'alteredDocument': 'Bob owes Alice 300 euros.'}"));
        room.await(u"The exchange", u"Original “Bob owes Alice 100 euros.” Altered");
        room.await(u"The exchange", u"“Bob owes Alice 300 euros.”");
        QVERIFY(!room.look(u"Walkthrough message") && !room.read(u"Working").contains(u"chance"));
        room.change(json("{'step': 9}"));
        room.await(u"Working", u"one signature");
        room.await(u"Working", u"1 document in 4");
        QCOMPARE(room.misfits(u"two-documents"_s), QString());
    }

    void picksAreReported()
    {
        LessonRoom room(json("{'panel': 'grid', 'covered': [45]}"));
        clickUnits(room, {2, 2});
        QVERIFY(room.has(json("{'product': 4, 'isSquare': true, 'colour': 0}")));
        clickUnits(room, {3, 45});
        QVERIFY(room.has(json("{'picks': [3, 45], 'product': 58, 'isSquare': false, 'colour': null}")));
        room.change(json("{'public': true, 'covered': [2, 15], 'picks': [13, 13], 'controls': true}"));
        QVERIFY(!room.read(u"Sum of the colours").contains(u"colour 0"));
        QVERIFY(!room.read(u"Rule of the colours").contains(u"Hom(2) = 0"));
        room.pick(u"See as", u"signer");
        QVERIFY(room.has(json("{'public': null, 'covered': [2, 15]}")));
    }

    void twoMapsAreComparedAtAClickedUnit()
    {
        LessonRoom room(json("{'panel': 'grid', 'twoMaps': true, 'keyPoints': [4, 6]}"));
        QCOMPARE(room.read(u"The two maps").count(u"✓ fits the key"_s), 2);
        room.clickInside(u"The two maps", u"5 modulo 11");
        QVERIFY(room.has(json("{'picks': [5], 'mapsDiffer': true, 'isReachable': false}")));
        room.await(u"The two maps", u"The maps differ at 5");
        room.change(json("{'reachable': true, 'covered': [13], 'picks': [13]}"));
        room.await(u"The two maps", u"reach 30 of the 60 units");
        room.await(u"The two maps", u"13 modulo 7: colour ?");
        QVERIFY(room.has(json("{'mapsDiffer': null, 'colour': null}")));
        room.change(json("{'keyPoints': null}"));
        room.await(u"The two maps", u"✗ does not fit the key");
        room.await(u"The two maps", u"reach all 60 units");
    }

    void twoMapsAreOfferedOutsideLessonsToo()
    {
        const User user;
        user.goTo(u"The secret map");
        user.click(u"Two maps");
        user.pick(u"Key points", u"4 and 6");
        user.click(u"Show their reach");
        user.await(u"The two maps", u"reach 30 of the 60 units");
        QCOMPARE(misfits(user, u"two-maps"_s), QString());
        user.click(u"Two maps");
        QVERIFY(user.look(u"Grid of residues") && !user.look(u"The two maps"));
    }

    void aLabPageWaitsForItsButton_data()
    {
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("mainButton");
        QTest::newRow("liar") << json("'liar', 'trials': 20") << u"Run"_s;
        QTest::newRow("guessing") << json("'guessing', 'trials': 20") << u"Run"_s;
        QTest::newRow("transcripts") << json("'transcripts'") << u"A is the fake"_s;
        QTest::newRow("nice") << json("'nice'") << u"Attack a new key"_s;
        QTest::newRow("election") << json("'election', 'ballots': 50") << u"Check the ballots"_s;
        QTest::newRow("lenient") << json("'lenient'") << u"Send the batch"_s;
    }
    void aLabPageWaitsForItsButton()
    {
        QFETCH(const QString, fields);
        QFETCH(const QString, mainButton);
        LessonRoom room(u"{\"panel\": \"lab\", \"page\": %1}"_s.arg(fields));
        QVERIFY(room.has(json("{'run': null}")));
        room.photograph(u"waiting-"_s + QString::fromUtf8(QTest::currentDataTag()));
        room.click(mainButton);
        QVERIFY(room.has(json("{'run': true}")));
        room.change(json("{'run': false}"));
        QVERIFY(room.has(json("{'run': null}")));
    }

    void theStudentsRunHasTheSeedAndIsKept()
    {
        LessonRoom room(json("{'panel': 'lab', 'page': 'liar', 'rounds': 2, 'trials': 2000, 'seed': 1, 'run': true}"));
        const QString seeded = room.read(u"Finding");
        room.change(json("{'run': false}"));
        room.click(u"Run");
        QVERIFY(room.has(json("{'run': true}")));
        QCOMPARE(room.read(u"Finding"), seeded);
        room.click(u"Run");
        QVERIFY(room.has(json("{'run': true}")));
        const QString own = room.read(u"Finding");
        room.change(json("{'run': true, 'seed': null}"));
        QCOMPARE(room.read(u"Finding"), own);
    }

    void theCrowdAndTheSafeguardsAreReported()
    {
        LessonRoom room(json("{'panel': 'lab', 'page': 'crowd'}"));
        room.click(u"Play a round");
        QVERIFY(room.has(json("{'round': 1}")));
        const QString liars = room.read(u"The liars");
        room.change(json("{'round': 1}"));
        QCOMPARE(room.read(u"The liars"), liars);
        room.change(json("{'page': 'safeguards'}"));
        room.click(u"He rebuilds the question");
        QVERIFY(room.has(json("{'missing': ['no-rebuild'], 'run': true}")));
    }

    void theScoreStaysInSight()
    {
        LessonRoom room(json("{'panel': 'lab', 'page': 'transcripts'}"));
        for (int pair = 0; pair < 6; ++pair) {
            room.click(u"A is the fake");
            room.click(u"New pair");
        }
        QVERIFY(room.has(json("{'guesses': 5}")));
        room.change(json("{'run': true}"));
        room.await(u"Score", u"of 6; a coin would find half");
        room.await(u"Answer", u"was simulated");
        QCOMPARE(room.misfits(u"score"_s), QString());
    }

    void timingsWaitForRunAndKeepTheMeasurement()
    {
        LessonRoom room(json("{'panel': 'timings', 'experiment': 'nice', 'cases': ['ideal', 'modular']}"));
        QVERIFY(room.has(json("{'run': null}")));
        QVERIFY(!room.look(u"What to notice"));
        room.click(u"Run");
        QVERIFY(room.has(json("{'run': true}")));
        room.pick(u"View", u"Table");
        const QString timings = room.read(u"Table of timings");
        QVERIFY(timings.contains(u"modular"));
        room.change(json("{'run': true}"));
        QCOMPARE(room.read(u"Table of timings"), timings);
        QCOMPARE(room.misfits(u"timed"_s), QString());
    }
};

MOVALAB_SUITE(BesideALessonTest);

} // namespace movalab::test

#include "beside_a_lesson_test.moc"
