#include "app/gui/walking_through.h"
#include "common/text.h"
#include "gui/widgets/drawings/canvas_view.h"
#include "gui/widgets/drawings/motion.h"
#include "support/files.h"
#include "support/programs.h"
#include "support/suite.h"

#include <QApplication>
#include <QClipboard>
#include <QToolTip>

namespace movalab::test {

class WalkthroughTest : public QObject {
    Q_OBJECT

private slots:
    void startOpensAClassroomExample()
    {
        const User user;
        user.click(u"Walk through an example");
        QVERIFY(user.find(u"Classroom")->property("checked").toBool());
        user.stepToTheEnd();
        user.await(u"Verdict", u"Confirmed");
        user.await(u"Working", u"1 in 1,048,576");
        user.click(u"Options");
        user.type(u"Rounds", u"3"_s);
        user.await(u"Working", u"1 in 8.");
        user.click(u"← Back");
        QVERIFY(user.read(u"Step").startsWith(u"Step 8") && !user.look(u"Verdict"));
        user.clickInside(u"Steps", u"Ask");
        user.click(u"Play");
        user.await(u"Step", u"Step 2");
        user.click(u"Pause");
    }

    void everyKindWalksBothWaysByHand()
    {
        const User user;
        user.goTo(u"Walkthrough");
        for (const QStringView kind : {u"Legendre", u"Quartic, π", u"Quartic, πσ", u"Discrete log", u"RSA"}) {
            user.pick(u"Kind", kind);
            user.stepToTheEnd();
            user.await(u"Verdict", u"Confirmed");
            user.pick(u"Signature", u"Altered signature");
            user.await(u"Verdict", u"Denied");
            user.pick(u"Signature", u"True signature");
        }
    }

    void aDenialStaysOneWithAnotherKind()
    {
        const User user;
        user.goTo(u"Walkthrough");
        user.await(u"Step", u"Step 1");
        user.pick(u"Signature", u"Altered signature");
        user.pick(u"Kind", u"RSA");
        user.stepToTheEnd();
        QVERIFY(user.read(u"The exchange").contains(u"RSA") && user.read(u"Verdict").startsWith(u"Denied"));
    }

    void aClickOpensOneRoundsNumbers()
    {
        const User user;
        user.click(u"Walk through an example");
        user.clickInside(u"Steps", u"Question");
        QVERIFY(!user.read(u"Working").contains(u"(mod"));
        user.clickInside(u"Working", u"Round 7:");
        QVERIFY(user.read(u"Working").contains(u"Round 7 of 20") && user.read(u"Working").contains(u"u_7 ≡ r_7^d"));
        user.clickInside(u"Working", u"Round after");
        QVERIFY(user.read(u"Working").contains(u"u_8 ≡"));
        user.clickInside(u"Working", u"Back to the overview");
        QVERIFY(user.read(u"Working").contains(u"Round 20: She asks"));
    }

    void clicksOnTheStageAlterASymbolAndTakeAViewpoint()
    {
        const User user;
        user.goTo(u"Walkthrough");
        stepTo(user, 2);
        user.clickInside(u"The exchange", u"5 [claimed colour 1]");
        user.await(u"Step", u"finds the signature false");
        QCOMPARE(user.read(u"Signature"), u"Altered signature");
        user.clickInside(u"The exchange", u"Verifier");
        QVERIFY(user.read(u"Step").contains(u"As she sees it") && user.read(u"The exchange").contains(u"p = ••••"));
        QVERIFY(!user.read(u"Working").contains(u"colour 1"));
        user.clickInside(u"The exchange", u"5 [claimed colour 0]");
        user.await(u"Signature", u"True signature");
    }

    void theSideQuestionsLeadToEachOther()
    {
        const User user;
        user.goTo(u"Walkthrough");
        stepTo(user, 7);
        user.clickInside(u"Why this step?", u"What if it were skipped?");
        user.await(u"What if it were skipped?", u"signing machine");
        stepTo(user, 9);
        user.clickInside(u"Verdict", u"Why this step?");
        user.await(u"Why this step?", u"convinces nobody else");
    }

    void aLetterIsExplainedAndAFormulaIsCopiedWithItsExponents()
    {
        const User user;
        user.goTo(u"Walkthrough");
        stepTo(user, 4);
        user.clickInside(u"The exchange", u"r");
        QVERIFY(QToolTip::text().contains(u"random unit") && QToolTip::text().contains(u"at the step Question"));
        QTest::keyClick(user.find(u"Working"), Qt::Key_C, Qt::ControlModifier);
        QVERIFY(QGuiApplication::clipboard()->text().contains(u"6^3 ≡ 6"));
    }

    void theKeyboardAloneReachesATile()
    {
        const User user;
        user.goTo(u"Walkthrough");
        user.await(u"Step", u"Step 1");
        auto* exchange = qobject_cast<CanvasView*>(user.find(u"The exchange"));
        for (int press = 0; press < 30 && !exchange->cursorText().contains(u"claimed colour"); ++press) {
            QTest::keyClick(exchange, Qt::Key_Right);
        }
        QTest::keyClick(exchange, Qt::Key_Return);
        user.await(u"Signature", u"Altered signature");
    }

    void theEnvelopeTravelsWithoutHoldingUpTheNextKey()
    {
        const User user;
        user.goTo(u"Walkthrough");
        const auto envelopeAfterSealing = [&user] {
            user.clickInside(u"Steps", u"Solve");
            user.click(u"Next →");
            const std::vector<Region> regions = qobject_cast<CanvasView*>(user.find(u"The exchange"))->regions();
            return std::ranges::find(regions, u"a sealed envelope"_s, &Region::description)->box.left();
        };
        Motion::setEnabled(false);
        const double arrived = envelopeAfterSealing();
        Motion::setEnabled(true);
        QVERIFY(envelopeAfterSealing() < arrived);
        user.click(u"Next →");
        QVERIFY(user.read(u"Step").startsWith(u"Step 6"));
    }

    void aNewStoryDoesNotBeginWithItsVerdict()
    {
        const User user;
        user.goTo(u"Walkthrough");
        stepTo(user, 9);
        user.press(Qt::Key_A);
        user.await(u"Step", u"Step 1");
        stepTo(user, 9);
        user.pick(u"Cheater", u"He cheats: Confirm a false");
        user.await(u"Step", u"Step 1");
    }

    void aRealKeyShowsNothingByAccident()
    {
        const User user;
        user.drop({samplePath(u"v1/legendre.smova"_s)});
        user.await(u"Keyring message", u"keyring");
        openOptions(user);
        user.click(u"Real");
        user.await(u"The exchange", u"p = ••••");
        user.click(u"Show secrets");
        QVERIFY(!user.read(u"The exchange").contains(u"••••"));
        user.click(u"Real");
        user.await(u"The exchange", u"p = ••••");
        user.find(u"Show secrets")->setFocus();
        user.press(Qt::Key_F11);
        QTRY_VERIFY(user.find(u"Next →")->hasFocus());
        user.press(Qt::Key_Escape);

        for (const QStringView cheater : {u"He cheats: Deny", u"She cheats: Ask"}) {
            user.pick(u"Cheater", cheater);
            user.click(u"Alter document");
            user.await(u"Walkthrough message", u"would give away");
            QCOMPARE(user.read(u"The exchange"), QString());
        }
        user.click(u"Undo");
        user.await(u"Step", u"Step 1");
    }

    void aSignatureKeptByChanceIsExplained()
    {
        const User user;
        user.click(u"Walk through an example");
        user.click(u"Options");
        user.type(u"Signature bits", u"1"_s);
        for (int attempt = 0; attempt < 40 && !user.look(u"Walkthrough message"); ++attempt) {
            user.click(u"Alter document");
            user.await(u"Step", u"Step 1");
        }
        QVERIFY(user.read(u"Walkthrough message").contains(u"1 document in 2"));
    }

    void theWalkthroughTriesTheSignatureThatWasShown()
    {
        const User user;
        const QString document = put(user.path(u"letter"_s), "first");
        user.drop({document});
        user.await(u"Document file", u"letter");
        user.click(u"Sign");
        user.click(u"Walk through it →");
        user.stepToTheEnd();
        user.await(u"Verdict", u"Confirmed");
        put(document, "second");
        user.await(u"Verdict", u"Denied");
    }

    void aSmallKeyFromTheKeyringIsShownOnTheMap()
    {
        const User user;
        user.goTo(u"Keys");
        user.click(u"By hand");
        user.click(u"Generate key");
        user.click(u"Its secret map →");
        QVERIFY(user.find(u"Grid of residues"));
    }

    void everyOtherProtocolStepsToItsEnd()
    {
        const User user;
        user.click(u"Walk through an example");
        user.click(u"Options");
        for (const auto& [protocol, honest, tampered] :
             {std::tuple<QStringView, QStringView, QStringView>(u"Selective", u"Valid", u"No proof"),
              {u"Batch", u"4 documents", u"3 documents"},
              {u"Two moves", u"Confirmed", u"Denied"},
              {u"Designated", u"Confirmed", u"Denied"},
              {u"Live simulator", u"Denied", u"Confirmed"},
              {u"Interactive", u"Key proof holds", u"Key proof holds"}}) {
            user.pick(u"Protocol", protocol);
            requireSteadySteps(user);
            user.await(u"Verdict", honest);
            QCOMPARE(user.read(u"The exchange").contains(u"Simulator, in a mask"), protocol == u"Live simulator");
            user.pick(u"Signature", u"Altered signature");
            user.await(u"Verdict", tampered);
            user.click(u"Undo");
        }
        user.await(u"Verdict", u"Key proof holds");
        user.chooseMenuItem(u"Full notes as LaTeX");
        user.answerFileDialog(user.path(u"proof"_s));
        user.await(u"Walkthrough message", u"Saved");
        QVERIFY(textOfPdf(compileLatex(user.path(u"proof.tex"_s))).contains(u"Interactive key proof"));
        user.pick(u"Kind", u"RSA");
        user.await(u"Walkthrough message", u"no key proof");
    }
};

MOVALAB_SUITE(WalkthroughTest);

} // namespace movalab::test

#include "walkthrough_test.moc"
