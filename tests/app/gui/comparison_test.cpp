#include "app/gui/fitting.h"
#include "support/files.h"
#include "support/suite.h"

namespace movalab::test {

/// The schemes that stand beside MOVA, in the window.
class ComparisonTest : public QObject {
    Q_OBJECT

private slots:
    void anOrdinaryKeySignsAndAnyoneChecks_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("firstStep");
        QTest::addColumn<int>("steps");
        QTest::addRow("xtr") << u"XTR"_s << u"p = 47"_s << 8;
        QTest::addRow("nice") << u"NICE-Schnorr (broken)"_s << u"D = −368903"_s << 9;
        QTest::addRow("zss") << u"ZSS (pairings)"_s << u"q = 97"_s << 10;
    }

    void anOrdinaryKeySignsAndAnyoneChecks()
    {
        QFETCH(QString, kind);
        QFETCH(QString, firstStep);
        QFETCH(int, steps);
        const QString name = QString::fromUtf8(QTest::currentDataTag());
        User user;
        user.goTo(u"Keys");
        user.pick(u"Kind", kind);
        user.click(u"More options");
        QVERIFY(!user.look(u"Signature bits"));
        user.click(u"Generate key");
        user.await(u"Keyring message", u"in your keyring");
        QVERIFY(user.read(u"Parts of the key").contains(u"••••"));
        QCOMPARE(misfits(user, name + u"-key"_s), QString());
        user.restart();
        user.goTo(u"Sign");
        user.await(u"Key", kind);
        user.click(u"Sign");
        user.await(u"Signature length", u"anyone can check");
        QVERIFY(!user.look(u"Convert…"));
        QCOMPARE(misfits(user, name + u"-sign"_s), QString());
        user.click(u"Check this signature →");
        user.click(u"Check");
        user.await(u"Verdict", u"Valid");
        user.photograph(name + u"-check"_s);
        user.type(u"Document text", u"Bob owes Alice 900 euros."_s);
        QVERIFY(!user.look(u"Verdict"));
        user.click(u"Check");
        user.await(u"Verdict", u"Invalid");
        user.click(u"Walk through it →");
        user.await(u"Working", firstStep);
        user.stepToTheEnd(steps);
        user.await(u"Working", u"✓");
        user.photograph(name + u"-steps"_s);

        // What needs a signer's help goes on offering MOVA keys alone.
        user.goTo(u"Answer requests");
        QVERIFY(!user.read(u"Key").contains(kind));
    }

    void aPublicKeyAndASignatureFileAreEnough()
    {
        const User user;
        user.drop({samplePath(u"v1/nice.pmova"_s), samplePath(u"v1/nice.movasig"_s), samplePath(u"v1/message.txt"_s)});
        user.await(u"Key", u"public only; NICE-Schnorr (broken)");
        user.click(u"Check");
        user.await(u"Verdict", u"Valid");
        user.await(u"Key warnings", u"Broken");
        QVERIFY(!user.look(u"Words") && !user.look(u"On another computer"));
        user.pick(u"Key", u"Example key");
        QVERIFY(user.look(u"Words") && user.look(u"On another computer"));
    }
};

MOVALAB_SUITE(ComparisonTest);

} // namespace movalab::test

#include "comparison_test.moc"
