#include "app/gui/user.h"
#include "storage/key_lock.h"
#include "storage/keyring.h"
#include "support/files.h"
#include "support/suite.h"

namespace movalab::test {

class LockedKeysTest : public QObject {
    Q_OBJECT

    static void importLockedKey(const User& user)
    {
        user.drop({samplePath(u"v2/dlog.smova"_s)});
        user.await(u"Keyring message", u"still locked");
    }

    static void unlock(const User& user, const QString& passphrase = u"café au lait"_s)
    {
        std::ignore = user.find(u"Unlock");
        user.paste(u"Passphrase", passphrase);
        user.click(u"Unlock");
    }

    static void givePresentPassphrase(const User& user, const QString& passphrase)
    {
        std::ignore = user.find(u"Continue");
        user.paste(u"Passphrase", passphrase);
        user.click(u"Continue");
    }

    static void choosePassphrase(const User& user, const QString& passphrase, const QString& again)
    {
        std::ignore = user.find(u"Lock");
        user.paste(u"Passphrase", passphrase);
        user.paste(u"The same again", again);
        user.click(u"Lock");
    }

    static Key storedKey(const User& user) { return Keyring(user.path({})).load().keys.at(0); }

private slots:
    void theWindowAsksOnceWhenTheSecretIsFirstNeeded()
    {
        User user;
        importLockedKey(user);
        user.photograph(u"locked-key"_s);
        user.click(u"Sign with this key →");
        user.await(u"When it is signed", u"locked");
        QVERIFY(!user.look(u"Unlock"));
        user.click(u"Sign");
        unlock(user, u"tea"_s);
        user.await(u"Passphrase message", u"passphrase is wrong");
        user.photograph(u"wrong-passphrase"_s);
        unlock(user);
        user.click(u"Check this signature →");
        user.click(u"Check");
        user.await(u"Verdict", u"Confirmed");
        QCOMPARE(toJson(storedKey(user), Format::SecretKey), jsonOf(samplePath(u"v2/dlog.smova"_s)));
        user.restart();
        user.goTo(u"Keys");
        user.await(u"Parts of the key", u"locked with a passphrase");
    }

    void withoutThePassphraseTheKeyIsAPublicOne()
    {
        const User user;
        importLockedKey(user);
        user.drop({samplePath(u"v1/dlog-converted.movasig"_s), samplePath(u"v1/message.txt"_s)});
        user.await(u"Key", u"locked");
        user.click(u"Check");
        user.await(u"Verdict", u"Valid");
        user.drop({samplePath(u"v1/dlog.movasig"_s), samplePath(u"v1/message.txt"_s)});
        QTRY_VERIFY(!user.look(u"Verdict"));
        user.click(u"Check");
        std::ignore = user.find(u"Unlock");
        user.click(u"Cancel");
        user.await(u"Verdict", u"give the passphrase");
        user.click(u"Check");
        unlock(user);
        user.await(u"Verdict", u"Confirmed");
    }

    void eachPanelThatNeedsTheSecretAsks_data()
    {
        QTest::addColumn<QStringList>("steps");
        QTest::newRow("keys") << QStringList{u"Keys"_s, u"Show secrets"_s, u"Parts of the key"_s, u"q = "_s};
        QTest::newRow("walkthrough") << QStringList{u"Walkthrough"_s, u"Real"_s, u"Key"_s, u"ample dlog key"_s};
        QTest::newRow("answer") << QStringList{u"Answer requests"_s, u"Start answering"_s, u"Address"_s, u"127.0"_s};
    }
    void eachPanelThatNeedsTheSecretAsks()
    {
        QFETCH(const QStringList, steps);
        const User user;
        importLockedKey(user);
        user.goTo(steps.at(0));
        QVERIFY(!user.look(u"Unlock"));
        user.click(steps.at(1));
        unlock(user);
        QTRY_VERIFY(!user.look(u"Unlock"));
        user.await(steps.at(2), steps.at(3));
        QVERIFY(!user.read(u"Key").contains(u"locked"));
    }

    void theHallAsksBeforeItPublishes()
    {
        const User user;
        importLockedKey(user);
        user.goTo(u"Lecture hall");
        QVERIFY(!user.look(u"Unlock"));
        user.click(u"Check my signature");
        std::ignore = user.find(u"Unlock");
        user.click(u"Cancel");
        user.await(u"Lecture hall message", u"still locked");
        user.click(u"Check my signature");
        unlock(user);
        user.await(u"Who has checked what", u"owl");
    }

    void theWalkthroughFallsBackOnTheExampleKey()
    {
        const User user;
        importLockedKey(user);
        user.goTo(u"Walkthrough");
        user.click(u"Real");
        std::ignore = user.find(u"Unlock");
        user.click(u"Cancel");
        user.await(u"Key", u"Example");
        user.await(u"Step", u"Step 1");
    }

    void aPassphraseIsSetChangedAndRemoved()
    {
        const User user;
        user.drop({samplePath(u"v1/dlog.smova"_s)});
        user.await(u"Key name", u"Sample dlog key");
        user.chooseFromButton(u"Passphrase", u"Set a passphrase");
        choosePassphrase(user, u"one two"_s, u"one too"_s);
        user.await(u"Passphrase message", u"differ");
        user.photograph(u"new-passphrase"_s);
        QVERIFY(storedKey(user).hasSecret());
        choosePassphrase(user, u"one two"_s, u"one two"_s);
        user.await(u"Keyring message", u"is locked");
        user.await(u"Parts of the key", u"locked with a passphrase");
        QVERIFY(storedKey(user).isLocked() && unlocked(storedKey(user), u"one two"_s).hasSecret());

        user.chooseFromButton(u"Passphrase", u"Change the passphrase");
        givePresentPassphrase(user, u"one two"_s);
        const Encrypted before = *storedKey(user).lock();
        choosePassphrase(user, u"three"_s, u"three"_s);
        QTRY_VERIFY_WITH_TIMEOUT(*storedKey(user).lock() != before, 60'000);
        QVERIFY(unlocked(storedKey(user), u"three"_s).hasSecret());

        user.chooseFromButton(u"Passphrase", u"Remove the passphrase");
        givePresentPassphrase(user, u"three"_s);
        user.await(u"Keyring message", u"no passphrase now");
        QCOMPARE(toJson(storedKey(user), Format::SecretKey), jsonOf(samplePath(u"v1/dlog.smova"_s)));
    }

    void anExportKeepsChangesOrDropsThePassphrase()
    {
        const User user;
        importLockedKey(user);
        user.chooseFromButton(u"Export secret key", u"With its passphrase");
        user.answerFileDialog(user.path(u"same"_s));
        QCOMPARE(jsonOf(user.path(u"same.smova"_s)), jsonOf(samplePath(u"v2/dlog.smova"_s)));
        user.chooseFromButton(u"Export secret key", u"With a new passphrase");
        unlock(user);
        choosePassphrase(user, u"for the journey"_s, u"for the journey"_s);
        user.answerFileDialog(user.path(u"other"_s));
        QVERIFY(unlocked(readKey(user.path(u"other.smova"_s)), u"for the journey"_s).hasSecret());
        user.chooseFromButton(u"Export secret key", u"Without a passphrase");
        user.answerFileDialog(user.path(u"plain"_s));
        QCOMPARE(jsonOf(user.path(u"plain.smova"_s)), jsonOf(samplePath(u"v1/dlog.smova"_s)));
        QCOMPARE(toJson(storedKey(user), Format::SecretKey), jsonOf(samplePath(u"v2/dlog.smova"_s)));
    }

    void anUnlockedKeyKeepsItsPassphraseFromAPasserBy()
    {
        const User user;
        importLockedKey(user);
        user.click(u"Show secrets");
        unlock(user);
        user.await(u"Keyring", u"unlocked for now");
        user.chooseFromButton(u"Passphrase", u"Remove the passphrase");
        givePresentPassphrase(user, u"a guess"_s);
        user.await(u"Passphrase message", u"wrong");
        user.click(u"Cancel");
        QVERIFY(storedKey(user).isLocked());
        user.chooseFromButton(u"Passphrase", u"Lock now");
        user.await(u"Parts of the key", u"locked with a passphrase");
    }

    void aSignatureStaysInViewWhenItsKeyIsLockedAgain()
    {
        const User user;
        importLockedKey(user);
        user.click(u"Sign with this key →");
        user.click(u"Sign");
        unlock(user);
        std::ignore = user.find(u"Signature words");
        const QString words = user.read(u"Signature words");
        user.goTo(u"Keys");
        user.chooseFromButton(u"Passphrase", u"Lock now");
        user.goTo(u"Sign");
        user.await(u"When it is signed", u"locked");
        QCOMPARE(user.read(u"Signature words"), words);
        // The signature has kept no copy of the secret.
        for (const QStringView needsSecret : {u"Convert…", u"Walk through it →"}) {
            user.click(needsSecret);
            std::ignore = user.find(u"Unlock");
            user.click(u"Cancel");
        }
        user.click(u"Convert…");
        unlock(user);
        user.answerFileDialog(user.path(u"converted"_s));
        user.await(u"Signing message", u"Saved");
    }

    void aSoundCopyReplacesADamagedOneAndNotTheReverse()
    {
        const User user;
        const QString sound = samplePath(u"v2/dlog.smova"_s);
        QJsonObject object = jsonOf(sound);
        QJsonObject lock = object[u"locked"].toObject();
        lock[u"ciphertext"] = u"00"_s + lock[u"ciphertext"].toString();
        object[u"locked"] = lock;
        const QString damaged = put(user.path(u"damaged.smova"_s), serialize(object));
        user.drop({damaged});
        user.await(u"Keyring message", u"still locked");
        user.drop({sound});
        user.click(u"Use the imported copy");
        givePresentPassphrase(user, u"café au lait"_s);
        user.await(u"Keyring message", u"is locked with the imported copy's passphrase");
        user.drop({damaged});
        user.click(u"Use the imported copy");
        givePresentPassphrase(user, u"café au lait"_s);
        user.await(u"Passphrase message", u"has been changed");
        QCOMPARE(toJson(storedKey(user), Format::SecretKey), jsonOf(sound));
    }

    void aPassphraseSetElsewhereLocksTheKeyHereToo()
    {
        const User user;
        user.drop({samplePath(u"v1/dlog.smova"_s)});
        user.await(u"Key name", u"Sample dlog key");
        Keyring(user.path({})).replace(readKey(samplePath(u"v2/dlog.smova"_s)));
        user.await(u"Parts of the key", u"locked with a passphrase");
    }
};

MOVALAB_SUITE(LockedKeysTest);

} // namespace movalab::test

#include "locked_keys_test.moc"
