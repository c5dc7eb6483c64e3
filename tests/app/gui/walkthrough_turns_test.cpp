#include "app/gui/walking_through.h"
#include "support/suite.h"

namespace movalab::test {

/// The user plays the signer or the verifier.
class WalkthroughTurnsTest : public QObject {
    Q_OBJECT

private slots:
    void playingTheSigner()
    {
        const User user;
        openOptions(user);
        user.pick(u"You play", u"signer");
        stepTo(user, 2);
        QVERIFY(!user.look(u"Next →")->isEnabled() && !user.look(u"Working"));
        QVERIFY(!user.read(u"The exchange").contains(u"Yes"));
        user.type(u"x mod 7", u"5"_s);
        user.type(u"x³ mod 7", u" -1"_s);
        user.type(u"y = Hom(x)", u"0"_s);
        user.click(u"Check my work");
        user.await(u"Feedback", u"The first wrong step is y = Hom(x)");
        user.click(u"Hint");
        user.await(u"Hint text", u"1 means 0, 6 means 1");
        user.photograph(u"signers-turn"_s);
        user.type(u"y = Hom(x)", u"1"_s);
        user.type(u"δ", u"0"_s);
        user.click(u"Check my work");
        user.await(u"Verdict", u"Your work is right");
        stepTo(user, 4);
        QVERIFY(user.read(u"The exchange").contains(u"expects w = ?"));
        user.click(u"Show me");
        user.await(u"Working", u"v = Hom(u) = 1");
    }

    void playingTheVerifierAgainstALiar()
    {
        const User user;
        openOptions(user);
        user.pick(u"You play", u"verifier");
        user.pick(u"Cheater", u"He cheats: Confirm a false");
        stepTo(user, 3);
        QVERIFY(!user.read(u"The exchange").contains(u"mask"));
        user.type(u"r", u"14"_s);
        user.click(u"Use my coins");
        user.await(u"Why the coins do not fit", u"r = 14 is not a unit modulo 77");
        user.type(u"r", u"5"_s);
        user.type(u"a", u"(1 0 0)"_s);
        user.click(u"Use my coins");
        user.await(u"The exchange", u"u = 50");
        user.clickInside(u"Working", u"Change the coin of factor 2");
        user.await(u"The exchange", u"u = 73");
        QCOMPARE(user.read(u"a"), u"1, 1, 0");
        user.photograph(u"verifiers-turn"_s);
        stepTo(user, 9);
        user.await(u"Verdict", u"Lucky");
        user.photograph(u"lucky"_s);
        for (int press = 0; press < 6 && user.read(u"Verdict").contains(u"Lucky"); ++press) {
            user.clickInside(u"Verdict", u"More rounds");
            user.await(u"Step", u"Step 9");
        }
        user.await(u"Verdict", u"No proof. Caught");
        QVERIFY(user.read(u"The exchange").contains(u"in a mask") &&
                user.read(u"Steps").contains(u"Verdict, in view, stops"));
    }

    void typedCoinsAreNotLostByGoingOn()
    {
        const User user;
        openOptions(user);
        stepTo(user, 9);
        user.pick(u"You play", u"verifier");
        user.await(u"Step", u"Step 1");
        stepTo(user, 3);
        user.type(u"r", u"7"_s);
        user.click(u"Next →");
        QVERIFY(user.read(u"Step").startsWith(u"Step 3") && user.look(u"Why the coins do not fit"));
        user.type(u"r", u"9"_s);
        user.click(u"Next →");
        user.await(u"Step", u"Step 4");
        QVERIFY(user.read(u"The exchange").contains(u"r = 9"));
    }

    void aClickChangesHerHiddenLambda()
    {
        const User user;
        openOptions(user);
        user.pick(u"You play", u"verifier");
        user.await(u"Step", u"Step 1");
        user.pick(u"Signature", u"Altered signature");
        stepTo(user, 3);
        QCOMPARE(user.read(u"λ"), u"1");
        user.clickInside(u"Working", u"Change the coin of factor 3");
        user.await(u"The exchange", u"her hidden λ = 0");
        stepTo(user, 9);
        user.await(u"Verdict", u"Denied");
    }
};

MOVALAB_SUITE(WalkthroughTurnsTest);

} // namespace movalab::test

#include "walkthrough_turns_test.moc"
