#include "app/gui/fitting.h"
#include "gui/panels/keys/keys_panel.h"
#include "gui/widgets/drawings/canvas_view.h"
#include "storage/key_file.h"
#include "storage/keyring.h"
#include "support/files.h"
#include "support/suite.h"
#include "text/formula/writers.h"
#include "text/key_text.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QRegularExpression>

namespace movalab::test {

class KeysTest : public QObject {
    Q_OBJECT

private slots:
    void keysAreImportedExportedAndDeletedAfterAWarning()
    {
        const User user;
        user.goTo(u"Keys");
        QVERIFY(!user.look(u"Delete…")->isEnabled());
        user.click(u"Import…");
        user.answerFileDialog(put(user.path(u"old.smova"_s), "12\n34\n\n56\n"));
        user.await(u"Keyring message", u"2004");
        user.click(u"Import…");
        user.answerFileDialog(samplePath(u"v1/dlog.smova"_s));
        user.await(u"Key name", u"Sample dlog key");

        const QString p = QJsonValue(jsonOf(samplePath(u"v1/dlog.smova"_s)))[u"secret"][u"p"].toString();
        user.click(u"Show secrets");
        QVERIFY(user.read(u"Parts of the key").contains(u"p = "_s + p));

        user.click(u"Export public key…");
        user.answerFileDialog(user.path(u"shared"_s));
        QCOMPARE(jsonOf(user.path(u"shared.pmova"_s)), jsonOf(samplePath(u"v1/dlog.pmova"_s)));
        user.chooseFromButton(u"Export secret key", u"Without a passphrase");
        user.answerFileDialog(user.path(u"kept"_s));
        QCOMPARE(jsonOf(user.path(u"kept.smova"_s)), jsonOf(samplePath(u"v1/dlog.smova"_s)));

        const Keyring keyring(user.path({}));
        user.click(u"Delete…");
        user.click(u"Cancel");
        QCOMPARE(keyring.load().keys.size(), 1);
        user.click(u"Delete…");
        user.click(u"Delete the key");
        QVERIFY(keyring.load().keys.empty() && !user.read(u"Keyring").contains(u"Sample"));
    }

    void keyGenerationRefusesAndCancels()
    {
        const User user;
        user.goTo(u"Keys");
        user.pick(u"Kind", u"RSA");
        user.click(u"More options");
        user.type(u"Bits of n", u"12"_s);
        user.click(u"Generate key");
        user.await(u"New key problem", u"from 17 to 4096");
        user.type(u"Bits of n", u"4096"_s);
        user.click(u"Generate key");
        user.click(u"Cancel");
        QVERIFY(user.look(u"Generate key")->isEnabled() && !user.read(u"Keyring").contains(u"My key"));
    }

    void newKeysGetNamesOfTheirOwn()
    {
        const User user;
        user.goTo(u"Keys");
        user.click(u"Classroom");
        for (const QStringView next : {u"My key 2", u"My key 3"}) {
            user.click(u"Generate key");
            user.await(u"Name", next);
        }
        user.type(u"Name", u"Alice"_s);
        user.click(u"Generate key");
        user.await(u"Keyring", u"Alice");
        QCOMPARE(user.read(u"Name"), u"Alice");
    }

    void aShortenedValueOpensWholeFromTheKeyboard()
    {
        const User user;
        user.drop({samplePath(u"v1/dlog.pmova"_s)});
        user.await(u"Key name", u"Sample");
        QWidget* parts = user.find(u"Parts of the key");
        parts->setFocus();
        const auto* cards = qobject_cast<CanvasView*>(parts);
        for (int presses = 0; presses < 20 && !cards->cursorText().contains(QRegularExpression(u"^[0-9]+…"_s));
             ++presses) {
            QTest::keyClick(parts, Qt::Key_Right);
        }
        QTest::keyClick(parts, Qt::Key_Enter);
        const QString n = jsonOf(samplePath(u"v1/dlog.pmova"_s))[u"n"].toString();
        user.await(u"Whole value", n);
        user.click(u"Hexadecimal");
        user.click(u"Copy");
        QCOMPARE(QGuiApplication::clipboard()->text(), QString::number(n.toLongLong(), 16));
    }

    void aDamagedKeyIsReportedHoweverLateKeysIsOpened()
    {
        User user;
        QVERIFY(QDir().mkpath(user.path(u"keys"_s)));
        put(user.path(u"keys/cut.smova"_s), "{");
        QVERIFY(Keyring(user.path({})).add(readKey(samplePath(u"v1/zss.smova"_s))));
        user.restart();
        user.goTo(u"Sign");
        user.await(u"Key", u"Sample");
        user.goTo(u"Keys");
        QVERIFY(user.read(u"Keyring message").contains(u"cut.smova"));
    }

    void aZssKeyTakesACurveInPlaceOfASize()
    {
        const User user;
        user.goTo(u"Keys");
        user.click(u"More options");
        QVERIFY(!user.look(u"Curve"));
        user.pick(u"Kind", u"ZSS (pairings)"_s);
        QVERIFY(user.read(u"Curve").startsWith(u"bn254") && !user.look(u"Bits of q"));
        user.pick(u"Curve", u"mnt170: about 65 bits of security"_s);
        user.click(u"Generate key");
        user.await(u"Parts of the key", u"mnt170");
        QCOMPARE(misfits(user, u"keys-mnt170"_s), QString());
    }

    void secretsAreMaskedUntilAskedFor_data()
    {
        QTest::addColumn<QString>("kind");
        for (const char* kind : {"legendre", "quartic-pi", "quartic-pisigma", "dlog", "rsa", "xtr", "nice", "zss"}) {
            QTest::newRow(kind) << QString::fromUtf8(kind);
        }
    }

    void secretsAreMaskedUntilAskedFor()
    {
        QFETCH(QString, kind);
        const QString path = samplePath(u"v1/%1.smova"_s.arg(kind));
        const User user;
        user.drop({path});
        user.await(u"Key name", u"Sample");
        const auto shownSecrets = [&user, parts = keyParts(readKey(path))] {
            // This is all that can be copied, which is more than a screen reader is told.
            QString copyable;
            for (const Region& region : qobject_cast<CanvasView*>(user.find(u"Parts of the key"))->regions()) {
                copyable += region.description + formula::plainText(region.formula, formula::Digits::All);
            }
            return std::ranges::count_if(parts, [&copyable](const KeyPart& part) {
                return part.secret && copyable.contains(formula::plainText(part.formula, formula::Digits::All));
            });
        };
        QCOMPARE(shownSecrets(), 0);
        if (user.look(u"List all parts")) {
            user.click(u"List all parts");
            QCOMPARE(shownSecrets(), 0);
            QVERIFY(user.read(u"Parts of the key").contains(u"rootKey = ••••") && user.crampedTexts().isEmpty());
            user.photograph(u"keys-listed-"_s + kind);
            user.click(u"List all parts");
        }
        user.click(u"Show secrets");
        QVERIFY(shownSecrets() > 0);
        QCOMPARE(misfits(user, u"keys-"_s + kind), QString());

        // They are masked again after a visit to another key.
        user.press(Qt::Key_F11);
        user.press(Qt::Key_K);
        user.await(u"Key name", u"Example key");
        user.press(Qt::Key_K);
        user.await(u"Key name", u"Sample");
        QCOMPARE(shownSecrets(), 0);
    }

    void thePresetsMakeKeysOfThreeSizes()
    {
        const User user;
        user.goTo(u"Keys");
        QVERIFY(!user.look(u"Bits of n") && !user.look(u"Signature bits") && !user.look(u"p"));
        QCOMPARE(misfits(user, u"keys-opened"_s), QString());
        user.click(u"Generate key");
        user.await(u"Parts of the key", u"(2048 bits)");
        user.click(u"Show secrets");
        QCOMPARE(misfits(user, u"keys-real"_s), QString());
        user.click(u"Classroom");
        user.click(u"Generate key");
        user.await(u"Parts of the key", u"(32 bits)");
        QVERIFY(!user.look(u"Its secret map →"));
        user.click(u"By hand");
        user.click(u"Generate key");
        user.await(u"Parts of the key", u"n = 77");
        user.click(u"Show secrets");
        user.await(u"Parts of the key", u"p = 7 × q = 11");
        const mova::Pair pair = user.window().findChild<KeyList*>()->keys().front().publicKey().keyPairs().front();
        user.await(u"Parts of the key", u"g_1 %1 [colour %2] e_1 = %2"_s.arg(decimal(pair.x), decimal(pair.y)));
        QCOMPARE(misfits(user, u"keys-blackboard"_s), QString());

        std::optional<Key> offered;
        connect(user.window().findChild<KeysPanel*>(), &KeysPanel::mapRequested, this,
                [&offered](const Key& key) { offered = key; });
        user.click(u"Its secret map →");
        QVERIFY(offered && offered->secret()->trapdoor().domain.n == 77);
    }

    void everyKindHasEverySmallPreset()
    {
        const User user;
        user.goTo(u"Keys");
        std::size_t count = user.window().findChild<KeyList*>()->keys().size();
        for (const QStringView kind :
             {u"Legendre", u"Quartic, π", u"Quartic, πσ", u"Discrete log", u"RSA", u"XTR", u"NICE", u"ZSS"}) {
            user.pick(u"Kind", kind);
            for (const QStringView preset : {u"By hand", u"Classroom"}) {
                user.click(preset);
                user.click(u"Generate key");
                ++count;
                QTRY_COMPARE(user.window().findChild<KeyList*>()->keys().size(), count);
                QCOMPARE(user.crampedTexts(), QStringList());
                QCOMPARE(user.overflow(), QSize(0, 0));
            }
        }
    }

    void ownPrimesMakeAKeyOrAreRefused()
    {
        const User user;
        user.goTo(u"Keys");
        user.pick(u"Kind", u"Discrete log");
        user.click(u"Own primes");
        user.click(u"Generate key");
        user.await(u"New key problem", u"p is empty");
        user.type(u"q", u"17"_s);
        for (const auto& [p, reason] : {std::pair(u"seven"_s, u"not a whole number"),
                                        {u"21"_s, u"p = 21 is not an odd prime"},
                                        {QString(20'000, u'1'), u"too large"},
                                        {u"19"_s, u"No odd prime d up to 7"}}) {
            user.paste(u"p", p);
            QVERIFY(!user.look(u"New key problem"));
            user.click(u"Generate key");
            user.await(u"New key problem", reason);
            QVERIFY(user.find(u"Generate key")->hasFocus());
        }
        QCOMPARE(misfits(user, u"keys-refused"_s), QString());
        QVERIFY(Keyring(user.path({})).load().keys.empty());
        user.type(u"p", u"211"_s);
        user.type(u"d", u"3"_s);
        user.click(u"Generate key");
        user.await(u"Parts of the key", u"n = 3587");
        user.await(u"Parts of the key", u"d = 3 colours");
    }

    void longPrimesDoNotStayOnTheScreen()
    {
        const User user;
        user.goTo(u"Keys");
        user.click(u"Own primes");
        user.paste(u"p", decimal(NTL::NextPrime(NTL::power_ZZ(3, 200))));
        user.paste(u"q", decimal(NTL::NextPrime(NTL::power_ZZ(5, 136))));
        user.click(u"Generate key");
        user.await(u"Keyring message", u"in your keyring");
        QVERIFY(user.read(u"p").isEmpty() && user.read(u"q").isEmpty());
    }

    void aChosenSizeIsNeverHidden()
    {
        const User user;
        user.goTo(u"Keys");
        user.click(u"More options");
        user.type(u"Bits of n", u"100"_s);
        user.click(u"More options");
        QVERIFY(user.look(u"Bits of n") && !qobject_cast<QAbstractButton*>(user.find(u"Real"))->isChecked());
        user.click(u"Real");
        QVERIFY(!user.look(u"Bits of n") && user.read(u"About the new key").startsWith(u"n has 2048 bits"));
    }
};

MOVALAB_SUITE(KeysTest);

} // namespace movalab::test

#include "keys_test.moc"
