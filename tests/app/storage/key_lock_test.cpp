#include "storage/key_lock.h"
#include "storage/keyring.h"
#include "support/files.h"
#include "support/suite.h"

#include <QTemporaryDir>

namespace movalab::test {

/// The dlog and xtr keys of tests/samples/v2 were locked by Python's hashlib and cryptography, and the rsa key by this
/// program. All are keys of tests/samples/v1.
class KeyLockTest : public QObject {
    Q_OBJECT

    const QString m_passphrase = u"café au lait"_s;

    static Key sample(const QString& name) { return readKey(samplePath(name + u".smova"_s)); }

    static QString refusalOf(const QJsonObject& object, const QString& passphrase)
    {
        try {
            std::ignore = unlocked(keyFromJson(JsonField(object)), passphrase);
            return {};
        } catch (const std::exception& error) {
            return errorText(error);
        }
    }

    static QJsonObject withLockField(const QString& field, const QJsonValue& value)
    {
        QJsonObject object = jsonOf(samplePath(u"v2/dlog.smova"_s));
        QJsonObject lock = object[u"locked"].toObject();
        lock[field] = value;
        object[u"locked"] = lock;
        return object;
    }

private slots:
    void aLockedSampleIsPublicUntilItIsUnlocked()
    {
        for (const QString& kind : {u"dlog"_s, u"xtr"_s, u"rsa"_s}) {
            const Key locked = sample(u"v2/"_s + kind);
            QVERIFY(locked.isLocked() && locked.isOwn() && !locked.hasSecret());
            QVERIFY(locked.id() == sample(u"v1/"_s + kind).id());
            QVERIFY_THROWS_EXCEPTION(UserError, locked.requireSecret());
            const Key open = unlocked(locked, m_passphrase);
            QCOMPARE(toJson(open.withoutLock(), Format::SecretKey), jsonOf(samplePath(u"v1/%1.smova"_s.arg(kind))));
            QCOMPARE(toJson(open, Format::SecretKey), jsonOf(samplePath(u"v2/%1.smova"_s.arg(kind))));
        }
    }

    void eitherSpellingOfAnAccentUnlocks()
    {
        QVERIFY(unlocked(sample(u"v2/dlog"_s), u"cafe\u0301 au lait"_s).hasSecret());
    }

    void aKeyIsWrittenWithoutItsSecret()
    {
        const Key key = withPassphrase(sample(u"v1/zss"_s), m_passphrase);
        const QJsonObject object = toJson(key, Format::SecretKey);
        QVERIFY(key.hasSecret() && !object.contains(u"secret"));
        QCOMPARE(object[u"version"], 2);
        QCOMPARE(object[u"locked"][u"logN"], 17);
        QCOMPARE(toJson(key, Format::PublicKey), jsonOf(samplePath(u"v1/zss.pmova"_s)));
        QCOMPARE(refusalOf(object, m_passphrase), QString());
        QVERIFY_THROWS_EXCEPTION(UserError, std::ignore = withPassphrase(key, {}));
    }

    void aWrongPassphraseOrAChangedFileIsNamed()
    {
        const QJsonObject sound = jsonOf(samplePath(u"v2/dlog.smova"_s));
        QVERIFY(refusalOf(sound, u"Café au lait"_s).contains(u"passphrase is wrong"));
        QVERIFY(refusalOf(sound, m_passphrase + u' ').contains(u"ends with a space"));
        QVERIFY(refusalOf(withLockField(u"logN"_s, 9), m_passphrase).contains(u"has been changed"));
        QVERIFY(refusalOf(withLockField(u"ciphertext"_s, u"00ff"_s), m_passphrase).contains(u"has been changed"));
        QVERIFY(refusalOf(withLockField(u"salt"_s, u"xyz"_s), m_passphrase).contains(u"locked.salt"));
        QVERIFY(refusalOf(withLockField(u"nonce"_s, u"00"_s), m_passphrase).contains(u"locked.nonce"));
        QVERIFY(refusalOf(withLockField(u"kdf"_s, u"argon2"_s), m_passphrase).contains(u"locked.kdf"));
    }

    void aLockFitsOnlyItsOwnKey()
    {
        QJsonObject object = jsonOf(samplePath(u"v2/xtr.smova"_s));
        object[u"locked"] = jsonOf(samplePath(u"v2/dlog.smova"_s))[u"locked"];
        QVERIFY(refusalOf(object, m_passphrase).contains(u"has been changed"));
    }

    void aSecretThatDecryptsIsStillChecked()
    {
        const Key key = sample(u"v1/dlog"_s);
        QJsonObject secret = toJson(key, Format::SecretKey)[u"secret"].toObject();
        secret[u"p"] = u"7"_s;
        const Encrypted lock =
            encrypt(viewOf(serialize(secret)), viewOf("open"), key.id().bytes, systemRandom(), {4, 1, 1});
        const QString refusal = refusalOf(toJson(key.withLock(lock), Format::SecretKey), u"open"_s);
        QVERIFY2(!refusal.isEmpty() && !refusal.contains(u"passphrase"), qPrintable(refusal));
    }

    void aCostlyLockIsRefusedWhenItIsRead()
    {
        for (const QJsonObject& object : {withLockField(u"logN"_s, 22), withLockField(u"p"_s, 17)}) {
            QVERIFY_THROWS_EXCEPTION(UserError, std::ignore = keyFromJson(JsonField(object)));
        }
    }

    void theKeyringKeepsALockAndFollowsItsChange()
    {
        const QTemporaryDir home;
        const Keyring keyring(home.path());
        const Key plain = sample(u"v1/dlog"_s);
        const Key locked = sample(u"v2/dlog"_s);
        QVERIFY(keyring.add(readKey(samplePath(u"v1/dlog.pmova"_s))) && keyring.add(locked));
        QVERIFY(!keyring.add(plain));
        QVERIFY(keyring.load().keys.at(0).isLocked());
        QVERIFY(keyring.load({plain}).keys.at(0).isLocked());
        QVERIFY(keyring.load({unlocked(locked, m_passphrase)}).keys.at(0).hasSecret());
        keyring.replace(plain);
        QVERIFY(keyring.load({locked}).keys.at(0).hasSecret());
        QCOMPARE(QDir(keyring.folder()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot).size(), 1);
    }
};

MOVALAB_SUITE(KeyLockTest);

} // namespace movalab::test

#include "key_lock_test.moc"
