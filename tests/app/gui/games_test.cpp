#include "app/gui/fitting.h"
#include "gui/panels/games/games_panel.h"
#include "gui/widgets/appearance.h"
#include "gui/widgets/drawings/canvas_view.h"
#include "support/suite.h"
#include "teaching/panel_states/panel_state.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QScrollBar>

namespace movalab::test {

class GamesTest : public QObject {
    Q_OBJECT

    static PanelState stateOf(const QString& fields)
    {
        return panelStateFrom(QJsonDocument::fromJson((uR"({"panel": "game", )"_s + fields + u'}').toUtf8()).object());
    }

    static GamesPanel& panelOf(const User& user)
    {
        QWidget* holder = user.find(u"Game");
        while (!dynamic_cast<GamesPanel*>(holder)) {
            holder = holder->parentWidget();
        }
        return dynamic_cast<GamesPanel&>(*holder);
    }

    static void open(const User& user, const QString& fields)
    {
        user.goTo(u"Games");
        panelOf(user).showState(stateOf(fields));
    }

    static bool isSolved(const User& user) { return toJson(panelOf(user).panelState())[u"solved"].toBool(); }

    static void play(const User& user, const QStringList& clicks)
    {
        for (const QString& click : clicks) {
            user.clickInside(u"Game", click);
        }
    }

    /// The first group that the pattern captures in what the game says.
    static QString seen(const User& user, const QString& pattern)
    {
        return QRegularExpression(pattern).match(user.read(u"Game")).captured(1);
    }

    static CanvasView* pictureIn(const GamesPanel& panel)
    {
        const QList<CanvasView*> all = panel.findChildren<CanvasView*>();
        return *std::ranges::find_if(all, &QWidget::isVisible);
    }

private slots:
    void aQuestionIsBuiltAndSent()
    {
        const User user;
        user.goTo(u"Games");
        QCOMPARE(misfits(user, u"game-build-opened"_s), QString());
        play(user, {u"r = 4,"_s, u"Put in the key point 2"_s, u"Send 32"_s});
        user.await(u"Game", u"5 stayed out");
        QVERIFY(!isSolved(user));
        play(user, {u"Put in the claimed point 5"_s});
        QVERIFY(!user.read(u"Game").contains(u"He answers"));
        user.await(u"Game", u"6 [claimed colour 1]");
        play(user, {u"Send 6"_s});
        user.await(u"Game", u"Round passed. He answers 1");
        QVERIFY(isSolved(user));
        QCOMPARE(misfits(user, u"game-build-sent"_s), QString());
    }

    void aTargetIsShownBothWaysOnceItIsBuilt()
    {
        const User user;
        open(user, uR"("target": 6, "withPoint": true)"_s);
        play(user, {u"r = 1,"_s, u"Put in the key point 2"_s, u"Put in the key point 3"_s});
        user.await(u"Game", u"The claimed point 5 must go in.");
        QVERIFY(!isSolved(user));
        play(user, {u"Take out the key point 3"_s, u"Put in the claimed point"_s});
        user.await(u"Game", u"you need r^2 ≡ 16");
        QCOMPARE(misfits(user, u"game-target-open"_s), QString());
        play(user, {u"r = 4,"_s});
        user.await(u"Game", u"1^2 [colour 0] · 2 [colour 0] · 3 [colour 1] ≡ 6 [colour 1]");
        QVERIFY(isSolved(user));
        QCOMPARE(misfits(user, u"game-target-built"_s), QString());

        user.click(u"New target");
        QVERIFY(!isSolved(user));
        QVERIFY(toJson(panelOf(user).panelState())[u"target"].toInt(6) != 6);
    }

    void aTrueClaimCannotBeDenied()
    {
        const User user;
        open(user, uR"("game": "deny-truth", "seed": 1)"_s);
        user.await(u"Game", u"Your chance of passing: 1 in 1024");
        QCOMPARE(misfits(user, u"game-deny-opened"_s), QString());
        for (int round = 1; round <= 10; ++round) {
            QVERIFY(!isSolved(user));
            QCOMPARE(seen(user, u"w − v = (\\d)"_s), u"0");
            QVERIFY(!user.read(u"Game").contains(u"coins in round %1:"_s.arg(round)));
            play(user, {u"Seal λ = 1"_s});
            if (round == 6) {
                QCOMPARE(misfits(user, u"game-deny-midway"_s), QString());
            }
        }
        user.await(u"Game", u"No proof. Right in %1 of 10"_s.arg(user.read(u"Game").count(u"Her λ 1")));
        play(user, {u"Round 3 "_s});
        user.await(u"Game", u"Her coins in round 3");
        QCOMPARE(misfits(user, u"game-deny-over"_s), QString());

        user.click(u"Play again");
        user.await(u"Game", u"Round 1 awaits your answer");
        QVERIFY(isSolved(user));
    }

    void aFalseClaimIsDeniedByKeyboard()
    {
        const User user;
        user.goTo(u"Games");
        user.click(u"Deny the truth");
        user.click(u"False claim");
        auto* picture = qobject_cast<CanvasView*>(user.find(u"Game"));
        picture->setFocus();
        for (int round = 0; round < 5; ++round) {
            const QString gap = seen(user, u"w − v = (\\d)"_s);
            for (int presses = 0; presses < 200 && picture->cursorText() != u"Seal λ = "_s + gap; ++presses) {
                QTest::keyClick(picture, Qt::Key_Right);
            }
            QCOMPARE(picture->cursorText(), u"Seal λ = "_s + gap);
            QTest::keyClick(picture, Qt::Key_Return);
        }
        user.await(u"Game", u"Denied. The gap gave you every λ");
        QVERIFY(isSolved(user));
    }

    void aLieIsConfirmedOnlyWithoutTheEnvelope()
    {
        const User user;
        open(user, uR"("game": "no-seal", "seed": 1)"_s);
        const auto answer = [&user](bool isRight) {
            const bool usesThree = seen(user, u"2 Coins (.{0,70})"_s).contains(u"· 3 [");
            play(user, {u"Answer the colour %1"_s.arg(usesThree == isRight ? 1 : 0)});
        };
        answer(true);
        QCOMPARE(misfits(user, u"game-unsealed-midway"_s), QString());
        answer(false);
        user.await(u"Game", u"No proof");
        QVERIFY(!isSolved(user));
        user.click(u"Play again");
        for (int round = 0; round < 5; ++round) {
            answer(true);
        }
        user.await(u"Game", u"Confirmed. She accepts a false claim");
        QVERIFY(isSolved(user));

        user.click(u"With the envelope");
        QVERIFY(!isSolved(user));
        QVERIFY(!user.read(u"Game").contains(u"^2"));
        QCOMPARE(misfits(user, u"game-sealed-opened"_s), QString());
        play(user, QStringList(5, u"Seal the colour 0"_s));
        user.await(u"Game", u"Your chance was 1 in 32");
        QVERIFY(isSolved(user));
    }

    void eveIsRefusedUnlessTheSignerIsCareless()
    {
        const User user;
        open(user, uR"("game": "get-signed", "seed": 1)"_s);
        QCOMPARE(misfits(user, u"game-eve-opened"_s), QString());
        play(user, {u"Send an honest question"_s, u"Show your coins"_s});
        user.await(u"Game", u"tells you nothing new");
        QVERIFY(!isSolved(user));
        play(user, {u"Send point 2"_s});
        QCOMPARE(misfits(user, u"game-eve-sealed"_s), QString());
        play(user, {u"Show made-up coins"_s});
        user.await(u"Game", u"He breaks off.");
        QVERIFY(!user.read(u"Game").contains(QRegularExpression(u"\\[colour [01]"_s)));
        QVERIFY(isSolved(user));

        user.click(u"Careless signer");
        for (int point = 1; point <= 4; ++point) {
            QVERIFY(!isSolved(user));
            user.await(u"Game", u"Colours collected: %1 of 4"_s.arg(point - 1));
            play(user, {u"Send point %1"_s.arg(point), u"Show made-up coins"_s});
        }
        user.await(u"Game", u"Confirmed.");
        QVERIFY(isSolved(user));
        QCOMPARE(misfits(user, u"game-eve-forged"_s), QString());
    }

    void aTranscriptIsForged()
    {
        const User user;
        open(user, uR"("game": "forge-transcript")"_s);
        play(user, {u"Seal the colour 0"_s});
        user.await(u"Game", u"Put 5 in");
        QCOMPARE(misfits(user, u"game-forge-opened"_s), QString());
        play(user, {u"Put in the claimed point"_s, u"Put in the key point 3"_s, u"Seal the colour 0"_s});
        user.await(u"Game", u"It fails");
        QVERIFY(!isSolved(user));
        play(user, {u"Seal the colour 1"_s});
        user.await(u"Game", u"It passes");
        QVERIFY(isSolved(user));
        QCOMPARE(misfits(user, u"game-forge-passed"_s), QString());
    }

    void guessesDrainTheBudgetAndAreThenRefused()
    {
        const User user;
        open(user, uR"("game": "guess-words", "seed": 1)"_s);
        QCOMPARE(misfits(user, u"game-guess-opened"_s), QString());
        for (int left = 4; left > 0; --left) {
            QVERIFY(!isSolved(user));
            user.await(u"Game", u"%1 of 4 left"_s.arg(left));
            play(user, {u"Guess "_s});
        }
        user.await(u"Game", u"Budget spent. With 5 bits your chance was 4 in 32.");
        user.await(u"Game", u"4 in 1,048,576");
        QVERIFY(isSolved(user));
        play(user, {u"Guess "_s});
        user.await(u"Game", u"I refuse.");
        QCOMPARE(misfits(user, u"game-guess-spent"_s), QString());
    }

    void nothingShownDependsOnTheTrueWord()
    {
        const User user;
        std::optional<std::pair<QImage, QString>> first;
        QSet<QString> trueWords;
        for (int seed = 1; seed <= 4; ++seed) {
            const QString fields = uR"("game": "guess-words", "budget": 32, "seed": %1)"_s.arg(seed);
            open(user, fields);
            std::ignore = user.overflow(); // waits for the layout
            const std::pair shown(user.find(u"Game")->grab().toImage(), user.read(u"Game"));
            QVERIFY(shown == first.value_or(shown));
            first = shown;
            open(user, fields + uR"(, "solved": true)"_s);
            trueWords << seen(user, u"(\\w+): Confirmed"_s);
        }
        QVERIFY(trueWords.size() > 1);
    }

    void thePresenterReachesEveryGameAndVersion()
    {
        const User user;
        user.goTo(u"Games");
        user.project({1280, 720});
        QStringList visited;
        for (int game = 0; game < 6; ++game) {
            user.press(Qt::Key_V);
            user.press(Qt::Key_S);
            QVERIFY(isSolved(user));
            visited << toJson(panelOf(user).panelState()).keys().join(u' ');
            user.press(Qt::Key_T);
        }
        QCOMPARE(visited, (QStringList{u"game panel solved target"_s, u"claimIsFalse game panel solved"_s,
                                       u"game panel sealed solved"_s, u"careless game panel solved"_s,
                                       u"game panel solved"_s, u"game panel solved"_s}));
        user.press(Qt::Key_N);
        user.await(u"Game", u"Your target");
    }

    void aLessonKeepsTheStudentsOwnPlay()
    {
        const User user;
        const QString fields = uR"("game": "deny-truth", "rounds": 3, "seed": 5)"_s;
        open(user, fields);
        panelOf(user).joinLesson();
        panelOf(user).setPresenting(true);
        QVERIFY(!user.look(u"Deny the truth") && !user.look(u"False claim") && user.look(u"Play again"));
        const QString opened = user.read(u"Game");
        user.click(u"Play again");
        play(user, QStringList(3, u"Seal λ = 1"_s));
        const QString own = user.read(u"Game");
        open(user, fields + uR"(, "solved": true)"_s);
        QCOMPARE(user.read(u"Game"), own);

        open(user, fields);
        QCOMPARE(user.read(u"Game"), opened);
        open(user, fields + uR"(, "solved": true)"_s);
        user.await(u"Game", u"Your chance was 1 in 8");
        QVERIFY(user.read(u"Game") != own);
    }

    void everyGameFitsBesideALesson_data()
    {
        QTest::addColumn<QString>("fields");
        QTest::newRow("build") << uR"("game": "build-question")"_s;
        QTest::newRow("target") << uR"("target": 76)"_s;
        QTest::newRow("deny") << uR"("game": "deny-truth", "rounds": 20)"_s;
        QTest::newRow("deny-false") << uR"("game": "deny-truth", "claimIsFalse": true)"_s;
        QTest::newRow("unsealed") << uR"("game": "no-seal")"_s;
        QTest::newRow("sealed") << uR"("game": "no-seal", "sealed": true, "rounds": 20)"_s;
        QTest::newRow("careful") << uR"("game": "get-signed")"_s;
        QTest::newRow("careless") << uR"("game": "get-signed", "careless": true, "controls": true)"_s;
        QTest::newRow("forge") << uR"("game": "forge-transcript", "controls": true)"_s;
        QTest::newRow("guess") << uR"("game": "guess-words")"_s;
        QTest::newRow("guess-most") << uR"("game": "guess-words", "signatureBits": 6, "budget": 64)"_s;
        QTest::newRow("guess-least") << uR"("game": "guess-words", "signatureBits": 2, "budget": 1)"_s;
    }

    void everyGameFitsBesideALesson()
    {
        QFETCH(const QString, fields);
        const auto restoreZoom = qScopeGuard([] { Appearance().apply(); });
        for (const auto& [zoom, size] : {std::pair(100, QSize(860, 690)), {110, QSize(830, 670)}}) {
            Appearance{zoom == 100 ? Appearance::Theme::Light : Appearance::Theme::Dark, zoom}.apply();
            GamesPanel panel;
            panel.joinLesson();
            panel.resize(size);
            panel.show();
            for (const QString& solved : {u"false"_s, u"true"_s}) {
                const PanelState state = stateOf(fields + uR"(, "seed": 2, "solved": )"_s + solved);
                panel.setPresenting(!state.hasControls);
                panel.showState(state);
                QTest::qWait(20);
                QVERIFY(std::get<GameState>(panel.panelState().content) == std::get<GameState>(state.content));
                QCOMPARE(pictureIn(panel)->crampedTexts(), QStringList());
                const auto* scroller = panel.findChild<QScrollArea*>();
                QCOMPARE(scroller->verticalScrollBar()->maximum() + scroller->horizontalScrollBar()->maximum(), 0);
                if (const QString folder = qEnvironmentVariable("MOVALAB_SCREENSHOTS"); !folder.isEmpty()) {
                    panel.grab().save(
                        u"%1/game-lesson-%2-%3-%4.png"_s.arg(folder, fromUtf8(QTest::currentDataTag()), solved)
                            .arg(zoom));
                }
            }
        }
    }
};

MOVALAB_SUITE(GamesTest);

} // namespace movalab::test

#include "games_test.moc"
