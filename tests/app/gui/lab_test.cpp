#include "app/gui/screens.h"
#include "common/text.h"
#include "gui/panels/lab/lab_panel.h"
#include "support/files.h"
#include "support/suite.h"

#include <QPushButton>

namespace movalab::test {

class LabTest : public QObject {
    Q_OBJECT

    static void requireAllInView(const User& user, const QString& name)
    {
        user.photograph(name);
        QVERIFY2(user.overflow() == QSize(0, 0), qPrintable(name));
        QCOMPARE(user.crampedTexts(), QStringList());
    }

private slots:
    void theLabMeasuresExportsAndAttacks()
    {
        const User user;
        user.goTo(u"Cheating lab");
        user.click(u"Their odds");
        user.type(u"Runs", u"300"_s);
        user.click(u"Run");
        user.await(u"Finding", u"of 300 runs");
        user.chooseMenuItem(u"CSV table");
        user.answerFileDialog(user.path(u"rates"_s));
        QCOMPARE(contentOf(user.path(u"rates.csv"_s)).count("confirm-false,legendre,"), 8);
        user.pick(u"Strategy", u"Confirm and deny");
        QCOMPARE(user.read(u"Finding"), QString());
        user.pick(u"Kind", u"RSA");
        user.await(u"Lab message", u"Choose a Legendre or quartic key");
        QVERIFY(!user.look(u"Walk through one →")->isEnabled());

        user.click(u"A careless signer");
        const QStringView outcome = u"Outcome: He seals with a random ρ";
        user.await(outcome, u"Safe");
        user.click(u"He seals with a random ρ");
        user.await(outcome, u"Forged In 20 runs");
        const QString symbols = user.read(u"Symbols: He seals with a random ρ");
        QCOMPARE(symbols.section(u" hers: "_s, 1), symbols.section(u" hers: "_s, 0, 0).remove(u"true: "_s));
        requireAllInView(user, u"safeguards"_s);
        user.click(u"He seals with a random ρ");
        user.await(outcome, u"Safe");
        user.await(u"Symbols: He seals with a random ρ", u"hers: ? ? ?");

        user.click(u"Real or simulated?");
        QVERIFY(!(user.read(u"Transcript A") + user.read(u"Transcript B")).contains(u"She herself"));
        user.click(u"A is the fake");
        user.await(u"Score", u"of 1; a coin would find half");
        user.await(user.read(u"Answer").startsWith(u'A') ? u"Transcript A" : u"Transcript B", u"She herself");
    }

    void theLiarsFallRoundByRound()
    {
        const User user;
        user.goTo(u"Cheating lab");
        const auto count = [&user](const QString& text) { return user.read(u"The liars").count(text); };
        user.await(u"The liars", u"A hundred liars have one plan");
        QCOMPARE(count(u"caught"_s) + count(u"she expects"_s) + count(u"Left after"_s), 0);
        requireAllInView(user, u"liars-0"_s);

        user.click(u"Next →");
        user.clickInside(u"The liars", u"Liar 100");
        // The chosen liar is named twice. Fewer than 20 or more than 80 fall about once in a billion times.
        const qsizetype fallen = count(u"caught in round 1"_s) - (count(u"Liar 100 was caught"_s) == 2 ? 1 : 0);
        QVERIFY(fallen >= 20 && fallen <= 80);
        user.await(u"The liars", u"Round 1 catches %1 of 100, which leaves %2"_s.arg(fallen).arg(100 - fallen));
        QCOMPARE(count(u"Liar 100 "_s), 2);
        QCOMPARE(count(u"she expects"_s), 1);
        QCOMPARE(count(u"round 2"_s), 0);
        user.press(Qt::Key_PageDown);
        user.await(u"The liars", u"Round 2 catches");
        requireAllInView(user, u"liars-2"_s);

        user.pick(u"Strategy", u"Confirm and deny");
        user.await(u"The liars", u"one plan: “Confirm and deny");
        while (user.look(u"Next →")->isEnabled()) {
            user.click(u"Next →");
        }
        user.await(u"The liars", u"She believed all of the hundred");
        requireAllInView(user, u"liars-believed"_s);
        user.pick(u"Kind", u"RSA");
        user.await(u"Lab message", u"Choose a Legendre or quartic key");
        QCOMPARE(user.read(u"The liars"), QString());

        user.pick(u"Strategy", u"Confirm without the key");
        user.click(u"Next →");
        requireAllInView(user, u"liars-rsa"_s);
        user.click(u"Chart their odds →");
        user.await(u"Finding", u"runs; theory expects");
        QCOMPARE(user.read(u"Strategy") + u' ' + user.read(u"Kind"), u"Confirm without the key RSA");
    }

    void eachWalkButtonAsksForItsOwnCheater()
    {
        LabPanel panel;
        RunSetup asked;
        connect(&panel, &LabPanel::walkthroughRequested, this, [&asked](const PreparedRun& run) { asked = run.setup; });
        panel.resize(1090, 650);
        panel.show();
        QVERIFY(QTest::qWaitForWindowExposed(&panel));
        const auto press = [&panel](const QString& text) {
            QCoreApplication::processEvents();
            for (QPushButton* each : panel.findChildren<QPushButton*>()) {
                if (each->isVisible() && (each->text().contains(text) || each->accessibleName().contains(text))) {
                    each->click();
                }
            }
        };
        panel.setState({.page = LabState::Page::LyingSigner, .strategy = "key-proof"});
        press(u"Walk through one"_s);
        QVERIFY(asked.provesInvalidKey());
        panel.setState({.page = LabState::Page::LyingSigner, .strategy = "two-move"});
        press(u"Walk through an honest run"_s);
        QVERIFY(asked.variant == ProtocolVariant::TwoMoves && asked.cheat.empty());
        panel.setState({.page = LabState::Page::Crowd, .strategy = "deny-true"});
        press(u"Walk through one"_s);
        QCOMPARE(asked.cheat, "deny-true");
        panel.setState({.page = LabState::Page::CarelessSigner, .missingSafeguards = {"no-rebuild"}});
        press(u"Walk through the attack: Ask about another document"_s);
        QVERIFY(asked.cheat == "no-rebuild" && asked.careless);
    }

    void eachDishonestKeyShowsWhatItAllows()
    {
        const User user;
        user.goTo(u"Cheating lab");
        user.click(u"Dishonest keys");
        const auto part = [&user](int index) {
            return user.read(u"The dishonest key").section(u"It does not let him"_s, index, index);
        };
        user.await(u"The dishonest key", u"No secret map fits");
        QVERIFY(part(0).contains(u"Convert signature B as well: Valid"));
        QVERIFY(part(1).contains(u"Confirm signature A: No proof"));
        user.pick(u"Key", u"An RSA key");
        user.await(u"The dishonest key", u"Two exponents fit");
        QVERIFY(part(0).contains(u"Confirm signature A: Confirmed 10 of 10 runs"));
        QVERIFY(part(0).contains(u"Deny the same signature A: Denied 10 of 10 runs"));
        QVERIFY(part(1).contains(u"Confirm signature B"));
        requireAllInView(user, u"two-exponents"_s);
    }

    void everyPageOpensWithAResultAndFits_data() { addScreenRows(); }
    void everyPageOpensWithAResultAndFits()
    {
        const User user;
        user.goTo(u"Cheating lab");
        useScreenOfRow(user);
        const std::vector<std::pair<QStringView, QStringView>> results{
            {u"The liars", u"Liar 100"},
            {u"Finding", u"runs; theory expects"},
            {u"The dishonest key", u"The key lets him"},
            {u"Outcome: He carries on when no λ fits", u"Safe"},
            {u"Finding", u"forgers succeeded"},
            {u"Transcript B", u"passes every check"},
            {u"Outcome: One signature gives away the key", u"Forged"},
            {u"The time of each way to check the ballots", u"all good"},
            {u"Batch result", u"Fooled"}};
        int page = 0;
        for (const auto& [widget, text] : results) {
            user.await(widget, text);
            requireAllInView(user, u"lab-%1-%2"_s.arg(fromUtf8(QTest::currentDataTag())).arg(++page));
            if (auto* stop = qobject_cast<QPushButton*>(user.look(u"Stop"))) {
                stop->click(); // the whole measurement would only slow the other pages
            }
            user.press(Qt::Key_T);
        }
        user.press(Qt::Key_C);
        user.await(u"The liars", u"Confirm a clumsy forgery");
        user.press(Qt::Key_K);
        user.await(u"The liars", u"(Quartic");
    }

    void theArrowsVisitEveryTabOfAWrappedRow()
    {
        const User user;
        user.goTo(u"Cheating lab");
        user.window().resize(700, 720);
        user.find(u"A hundred liars")->setFocus();
        for (const QStringView tab : {u"Their odds", u"Dishonest keys", u"A careless signer", u"Guess a signature",
                                      u"Real or simulated?", u"Other schemes"}) {
            QTest::keyClick(user.window().focusWidget(), Qt::Key_Right);
            QVERIFY(user.find(tab)->property("checked").toBool());
        }
    }

    void theLargestElectionCanBeCancelled()
    {
        const User user;
        user.goTo(u"Cheating lab");
        user.click(u"Other schemes");
        user.click(u"Election");
        user.type(u"Ballots", u"500000"_s);
        user.click(u"Check the ballots");
        user.await(u"Stage of the count", u"signing");
        QTRY_VERIFY(user.look(u"Cancel"));
        user.click(u"Cancel");
        QVERIFY(!user.look(u"Stage of the count") && !user.look(u"Election result"));
        user.type(u"Ballots", u"50"_s);
        user.click(u"Check the ballots");
        user.await(u"Election result", u"All 50 ballots are valid");
    }

    void bothAttacksOnNiceRunLive()
    {
        const User user;
        user.goTo(u"Cheating lab");
        user.click(u"Other schemes");
        user.click(u"Attack a new key");
        user.await(u"Outcome: The public key gives away p", u"Factored");
        user.click(u"Sign with the repaired nonce");
        user.await(u"Outcome: One signature gives away the key", u"Safe from this attack");
        user.await(u"Outcome: The public key gives away p", u"Factored");
        user.photograph(u"nice-lab"_s);
    }
};

MOVALAB_SUITE(LabTest);

} // namespace movalab::test

#include "lab_test.moc"
