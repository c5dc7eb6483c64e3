#include "app/gui/user.h"
#include "storage/fingerprint.h"
#include "storage/keyring.h"
#include "support/files.h"
#include "support/suite.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>

namespace movalab::test {

/// Keys in the window are told apart, kept in step between windows, and never replaced unasked.
class KeyringTest : public QObject {
    Q_OBJECT

    static void importSample(const User& user, const QString& kind)
    {
        user.drop({samplePath(u"v1/%1.smova"_s.arg(kind))});
        user.await(u"Key name", kind);
    }

private slots:
    void keysWithOneNameLookDifferent()
    {
        const User user;
        user.goTo(u"Keys");
        user.click(u"Classroom");
        user.type(u"Name", QString(60, u'A'));
        for (const std::size_t count : {1, 2}) {
            user.click(u"Generate key");
            QTRY_COMPARE(Keyring(user.path({})).load().keys.size(), count);
        }
        user.await(u"Keyring message", u"same name");
        const QString list = user.read(u"Keyring");
        user.goTo(u"Sign");
        const auto* box = qobject_cast<QComboBox*>(user.find(u"Key"));
        for (const Key& key : Keyring(user.path({})).load().keys) {
            QVERIFY(list.contains(fingerprint(key.id())));
            QVERIFY(box->findText(fingerprint(key.id()), Qt::MatchContains) >= 0);
        }
    }

    void twoWindowsShareOneKeyring()
    {
        const User first;
        const User second(&first);
        second.goTo(u"Keys");
        importSample(first, u"dlog"_s);
        second.await(u"Keyring", u"Sample dlog key");
        second.goTo(u"Answer requests");
        second.type(u"Port", u"0"_s);
        second.click(u"Start answering");
        second.await(u"Address", u"127.0.0.1");
        second.goTo(u"Sign");
        second.click(u"Sign");
        QVERIFY(second.find(u"Save signature…"));

        // A key that arrives must not take the place of the chosen one.
        importSample(first, u"rsa"_s);
        QTRY_COMPARE(qobject_cast<QComboBox*>(second.find(u"Key"))->count(), 3);
        QVERIFY(second.read(u"Key").contains(u"dlog") && second.look(u"Save signature…"));

        importSample(first, u"dlog"_s);
        first.click(u"Delete…");
        first.click(u"Delete the key");
        second.await(u"Signing message", u"was deleted");
        QVERIFY(!second.read(u"Key").contains(u"dlog") && !second.look(u"Save signature…"));
        second.goTo(u"Answer requests");
        QCOMPARE(second.read(u"Address"), u"Not answering");
    }

    void aNameWithoutItsEndingStillGetsTheQuestion()
    {
        const User user;
        const QByteArray other = contentOf(samplePath(u"v1/rsa.smova"_s));
        const QString path = put(user.path(u"alice.smova"_s), other);
        importSample(user, u"dlog"_s);
        user.chooseFromButton(u"Export secret key", u"Without a passphrase");
        user.answerFileDialog(user.path(u"alice"_s));
        user.click(u"Choose another name");
        QCOMPARE(user.offeredFileName(), u"alice.smova");
        user.answerFileDialog(path);
        QVERIFY(user.find(u"Replace"));
        user.click(u"Cancel");
        QCOMPARE(contentOf(path), other);

        user.chooseFromButton(u"Export secret key", u"Without a passphrase");
        user.answerFileDialog(user.path(u"alice"_s));
        user.click(u"Replace");
        QCOMPARE(jsonOf(path), jsonOf(samplePath(u"v1/dlog.smova"_s)));
    }

    void aSecretKeyCannotPassForAPublicOne()
    {
        const User user;
        importSample(user, u"dlog"_s);
        user.chooseFromButton(u"Export secret key", u"Without a passphrase");
        user.answerFileDialog(user.path(u"new.pmova"_s));
        user.await(u"Keyring message", u"look like a public one");
        QVERIFY(!QFile::exists(user.path(u"new.pmova"_s)));
        user.click(u"Export public key…");
        user.answerFileDialog(put(user.path(u"old.smova"_s), contentOf(samplePath(u"v1/rsa.smova"_s))));
        QVERIFY(user.find(u"Choose another name") && !user.look(u"Replace"));
        user.click(u"Cancel");
        user.click(u"Copy public key");
        QCOMPARE(QJsonDocument::fromJson(QGuiApplication::clipboard()->text().toUtf8()).object(),
                 jsonOf(samplePath(u"v1/dlog.pmova"_s)));
    }

    void signingWithAnotherKeyThanTheServedOneIsPointedOut()
    {
        const User user;
        user.goTo(u"Answer requests");
        user.type(u"Port", u"0"_s);
        user.click(u"Start answering");
        user.await(u"Address", u"127.0.0.1");
        importSample(user, u"dlog"_s);
        user.click(u"Sign with this key →");
        user.click(u"Sign");
        user.await(u"Signing message", u"answering requests with another key");
    }

    void aPublicKeyIsPasted()
    {
        const User user;
        const QString key = QString::fromUtf8(contentOf(samplePath(u"v1/dlog.pmova"_s)));
        user.goTo(u"Keys");
        for (const auto& [text, message] : {std::pair(u"hello"_s, u"holds no key"),
                                            {key + u"-- \nSent from my phone"_s, u"after its closing"},
                                            {u"\n  "_s + key, u"passed every check"}}) {
            QGuiApplication::clipboard()->setText(text);
            user.click(u"Paste a key");
            user.await(u"Keyring message", message);
        }
        QVERIFY(user.read(u"Keyring").contains(u"public only"));
    }

    void aWeakKeyIsMarkedInEveryPanel()
    {
        const User user;
        user.drop({samplePath(u"crafted-keys/rsa-unequal-primes.smova"_s)});
        user.await(u"Key warnings", u"Weak modulus");
        user.click(u"Sign with this key →");
        user.click(u"Sign");
        user.await(u"Key warnings", u"Weak modulus");
        user.photograph(u"weak-signed"_s);
        user.click(u"Check this signature →");
        user.click(u"Check");
        user.await(u"Key warnings", u"Weak modulus");
        QVERIFY(user.read(u"About the proof").contains(u"1 in 1,031"));
        user.goTo(u"Answer requests");
        user.await(u"Key warnings", u"Weak modulus");
    }
};

MOVALAB_SUITE(KeyringTest);

} // namespace movalab::test

#include "keyring_test.moc"
