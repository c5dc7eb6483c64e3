#include "app/gui/fitting.h"
#include "app/gui/lesson_room.h"
#include "common/text.h"
#include "support/suite.h"

#include <QToolTip>

namespace movalab::test {

class ChaumPanelTest : public QObject {
    Q_OBJECT

    static void open(const User& user)
    {
        user.goTo(u"Chaum's scheme");
        user.await(u"Step", u"Step 1 of 6");
    }

    /// Presses Next as often as it can be pressed. Every step on the way must fit.
    static void stepToTheVerdict(const User& user)
    {
        while (user.look(u"Next →")->isEnabled()) {
            user.click(u"Next →");
            QCOMPARE(user.overflow(), QSize(0, 0));
            QCOMPARE(user.crampedTexts().join(u'\n'), QString());
        }
    }

private slots:
    void theExampleIsConfirmed()
    {
        const User user;
        open(user);
        QCOMPARE(misfits(user, u"chaum-key"_s), QString());
        stepToTheVerdict(user);
        user.await(u"Verdict", u"Confirmed");
        user.click(u"← Back");
        user.await(u"Working", u"18^3 ≡ 13");
    }

    void aFalseSignatureIsDeniedAndLiarsAreCaught()
    {
        const User user;
        open(user);
        user.pick(u"Signature", u"False");
        stepToTheVerdict(user);
        user.await(u"Verdict", u"Denied");
        user.pick(u"Signer", u"Lying");
        user.await(u"Verdict", u"No proof");
        user.pick(u"Signature", u"True");
        user.await(u"Verdict", u"No proof");
        user.click(u"Own numbers");
        user.type(u"His guess k", u"8"_s);
        user.await(u"Verdict", u"Wrongly denied");
        QCOMPARE(misfits(user, u"chaum-lucky"_s), QString());
    }

    void aTextbookExerciseCanBeTyped()
    {
        const User user;
        open(user);
        user.click(u"Own numbers");
        user.type(u"p", u"467"_s);
        user.await(u"Why they do not fit", u"g = 2 is not a square modulo 467");
        QCOMPARE(user.read(u"Working"), QString());
        for (const auto& [field, number] : {std::pair(u"g"_s, 4),
                                            {u"a"_s, 101},
                                            {u"m"_s, 286},
                                            {u"s"_s, 83},
                                            {u"e₁"_s, 45},
                                            {u"e₂"_s, 237},
                                            {u"f₁"_s, 125},
                                            {u"f₂"_s, 9}}) {
            user.type(field, QString::number(number));
        }
        QVERIFY(!user.look(u"Why they do not fit"));
        QCOMPARE(user.read(u"Signature"), u"False signature"_s);
        stepToTheVerdict(user);
        user.await(u"Working", u"≡ 188 (mod 467)");
        user.await(u"Verdict", u"Denied");
    }

    void badNumbersAreRefusedInPlace()
    {
        const User user;
        open(user);
        user.click(u"Own numbers");
        user.type(u"m", u"<b>6"_s);
        user.await(u"Why they do not fit", u"“<b>6” is not a whole number");
        user.click(u"Example");
        user.paste(u"p", QString(5000, u'7'));
        user.await(u"Why they do not fit", u"at most 512 bits");
        QVERIFY(!user.look(u"Next →")->isEnabled());
        QCOMPARE(user.overflow(), QSize(0, 0));
        user.click(u"Example");
        user.await(u"Working", u"2^4 ≡ 16");
    }

    void aFigureMasksSecretsAndALetterExplainsItself()
    {
        const User user;
        open(user);
        user.await(u"The exchange", u"a = 4");
        user.clickInside(u"The exchange", u"Verifier");
        user.await(u"The exchange", u"a = ••••");
        QCOMPARE(user.read(u"See as"), u"verifier"_s);
        user.clickInside(u"Working", u"y");
        QTRY_VERIFY(QToolTip::text().contains(u"The public key, g to the a. Here it is 16."));
        QToolTip::hideText();
    }

    void thePresenterHasKeys()
    {
        const User user;
        open(user);
        stepToTheVerdict(user);
        user.project({1280, 720});
        QVERIFY(!user.look(u"Signature"));
        user.press(Qt::Key_A);
        user.await(u"Step", u"Step 1");
        user.press(Qt::Key_C);
        user.press(Qt::Key_V);
        user.press(Qt::Key_PageDown);
        user.await(u"Step", u"As he sees it");
        user.await(u"The exchange", u"that the signature is false");
        user.press(Qt::Key_O);
        QCOMPARE(user.read(u"s"), u"18"_s);
        QCOMPARE(user.overflow(), QSize(0, 0));
    }

    void newCoinsKeepTheVerdictInView()
    {
        LessonRoom room(
            uR"({"panel": "chaum", "s": "18", "lying": true, "guess": "3", "step": 9, "controls": true})"_s);
        QVERIFY(room.has(uR"({"step": 6, "fooled": true})"_s));
        for (int draw = 0; draw < 20; ++draw) {
            room.click(u"New coins");
            QVERIFY(!room.read(u"Verdict").isEmpty());
        }
    }

    void aLessonSetsTheFurthestStep()
    {
        LessonRoom room(uR"({"panel": "chaum", "s": "18", "step": 3})"_s);
        QVERIFY(!room.look(u"Next →"));
        QVERIFY(!room.look(u"Signature"));
        room.clickInside(u"Steps", u"Compare");
        QVERIFY(room.has(uR"({"step": 3, "genuine": false, "verdict": null})"_s));
        room.clickInside(u"Steps", u"Signature");
        QVERIFY(room.has(uR"({"step": 2})"_s));
        room.change(uR"({"unlocked": true})"_s);
        room.clickInside(u"Steps", u"Compare");
        room.clickInside(u"Steps", u"Verdict");
        QVERIFY(room.has(uR"({"step": 9, "verdict": "denied", "fooled": false})"_s));
    }

    void everyStepFitsBesideALesson()
    {
        LessonRoom room(uR"({"panel": "chaum", "s": "18", "lying": true, "controls": true})"_s);
        room.click(u"Own numbers");
        for (int step = 1; step <= 9; ++step) {
            room.change(uR"({"step": %1})"_s.arg(step));
            QCOMPARE(room.misfits(u"chaum-%1"_s.arg(step)), QString());
        }
    }
};

MOVALAB_SUITE(ChaumPanelTest);

} // namespace movalab::test

#include "chaum_panel_test.moc"
