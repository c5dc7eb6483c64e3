#include "app/complaints.h"
#include "storage/keyring.h"
#include "storage/signature_file.h"
#include "storage/transcript_file.h"
#include "support/files.h"
#include "support/suite.h"
#include "support/toy_keys.h"
#include "workflow/checking.h"
#include "workflow/open_files.h"

#include <QStringEncoder>
#include <QTemporaryDir>

namespace movalab::test {

class FilesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    const QString m_keyPath = samplePath(u"v1/quartic-pi.smova"_s);

    QString errorReading(const QByteArray& content) const
    {
        return complaintAbout([&] { std::ignore = readKey(put(m_folder.filePath(u"key.smova"_s), content)); });
    }

    QByteArray keyWith(QStringView field, const QJsonValue& value) const
    {
        QJsonObject key = jsonOf(m_keyPath);
        key[field] = value;
        return serialize(key);
    }

private slots:
    void storedConversionsStillVerify()
    {
        for (const QString& kind : {u"dlog"_s, u"rsa"_s}) {
            const QString stem = samplePath(u"v1/"_s + kind);
            QVERIFY(verifyDocument(readKey(stem + u".smova"_s), Document::file(samplePath(u"v1/message.txt"_s)),
                                   {ClaimedSignature::Source::File, stem + u"-converted.movasig"_s}));
        }
    }

    void samplesOfVersionOneOpen_data() { addFirstReleaseKindRows(); }
    void samplesOfVersionOneOpen()
    {
        const QString stem = samplePath(u"v1/"_s + fromUtf8(currentKind()));
        const Key key = readKey(stem + u".smova"_s);
        QCOMPARE(toJson(*key.secret()), jsonOf(stem + u".smova"_s));
        const ClaimedSignature signature{ClaimedSignature::Source::File, stem + u".movasig"_s};
        QCOMPARE(checkDocument(key, Document::file(samplePath(u"v1/message.txt"_s)), signature).outcome,
                 mova::Outcome::Confirmed);
    }

    void otherSamplesOfVersionOneOpen()
    {
        const auto stored = [](const QString& name) { return readStoredFile(samplePath(u"v1/"_s + name)); };
        QVERIFY(!readKey(stored(u"dlog.pmova"_s)).secret());
        QCOMPARE(readTranscript(stored(u"confirmed.movarun"_s)).outcome, mova::Outcome::Confirmed);
        QCOMPARE(readTranscript(stored(u"denied.movarun"_s)).outcome, mova::Outcome::Denied);
        // Saving the results again keeps all that they had, and adds the confidence that three samples give.
        QJsonObject expected = jsonOf(samplePath(u"v1/results.json"_s));
        QJsonArray rows;
        for (const QJsonValue row : expected[u"results"].toArray()) {
            QJsonObject fields = row.toObject();
            fields[u"confidence"] = 0.75;
            rows.append(fields);
        }
        expected[u"results"] = rows;
        QCOMPARE(toJson(readResults(stored(u"results.json"_s))), expected);
    }

    void aKeyOpensHoweverItWasSaved()
    {
        QJsonObject object = jsonOf(m_keyPath);
        object[u"name"] = u"Clé d'été"_s;
        const QJsonObject expected = object;
        object[u"kind"] = u" Quartic-PI "_s;
        object[u"seed"] = object[u"seed"].toString().toUpper();
        object[u"n"] = u' ' + object[u"n"].toString() + u' ';
        object[u"fromALaterVersion"] = true;
        const QString text = u"\n  "_s + QString::fromUtf8(serialize(object)).replace(u'\n', u" \r\n"_s);
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            QStringEncoder encode(encoding, QStringConverter::Flag::WriteBom);
            const QString path = put(m_folder.filePath(u"ma clé.TXT"_s), encode(text));
            QCOMPARE(toJson(*readKey(path).secret()), expected);
        }
    }

    void aBadKeyGetsItsCause_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << QByteArray() << "empty";
        QTest::newRow("cut short") << contentOf(m_keyPath).left(500) << "cut short";
        QTest::newRow("binary") << QByteArray("\x89PNG\0\0", 6) << "binary";
        QTest::newRow("prose") << "Dear Bob"_ba << "not a MOVA Lab file";
        QTest::newRow("deep") << "{\"a\":" + QByteArray(100'000, '[') << "damaged";
        QTest::newRow("other JSON") << R"({"a": 1})"_ba << "“format”";
        QTest::newRow("later version") << keyWith(u"version", 3) << "version 3";
        QTest::newRow("version 2 with a plain secret") << keyWith(u"version", 2) << "“locked” is missing";
        QTest::newRow("a signature") << contentOf(samplePath(u"v1/rsa.movasig"_s)) << "This is a signature";
        QTest::newRow("unknown kind") << keyWith(u"kind", u"%2\x1b"_s) << "“%2\uFFFD” is not a kind";
        QTest::newRow("missing n") << keyWith(u"n", QJsonValue::Undefined) << "“n” is missing";
        QTest::newRow("n with letters") << keyWith(u"n", u"12abc"_s) << "“n” must be a decimal";
        QTest::newRow("n as a number") << keyWith(u"n", 77) << "in quotes";
        QTest::newRow("negative n") << keyWith(u"n", u"-77"_s) << "not negative";
        QTest::newRow("huge n") << keyWith(u"n", QString(1'000'000, u'7')) << "4096 bits";
        QTest::newRow("zero d") << keyWith(u"d", u"0"_s) << "d does not fit";
        QTest::newRow("fractional lsig") << keyWith(u"lsig", 2.5) << "whole number";
        QTest::newRow("short seed") << keyWith(u"seed", u"abcd"_s) << "64 hexadecimal";
        QTest::newRow("seed not hex") << keyWith(u"seed", QString(64, u'g')) << "64 hexadecimal";
        QTest::newRow("bad proof") << keyWith(u"proof", QJsonArray{1}) << "“proof[0]”";
        QTest::newRow("no secret") << keyWith(u"secret", QJsonValue::Undefined) << "“secret” is missing";
        QTest::newRow("too large") << contentOf(m_keyPath) + QByteArray(16 << 20, ' ') << "16 MiB";
        QTest::newRow("2004 secret") << "-123456789\r\n987654320\r\n\r\n4242\r\n"_ba << "2004";
        QTest::newRow("2004 public") << "4242\n123456789\n" + "01"_ba.repeated(40) << "2004";
    }

    void aBadKeyGetsItsCause()
    {
        QFETCH(const QByteArray, content);
        QFETCH(const QString, cause);
        const QString message = errorReading(content);
        QVERIFY2(message.contains(cause) && message.contains(u"key.smova"), qPrintable(message));
    }

    void aTranscriptIsJudgedByItsMessages()
    {
        QJsonObject file = jsonOf(samplePath(u"v1/denied.movarun"_s));
        QJsonArray messages = file[u"messages"].toArray();
        messages.insert(1, QJsonObject{{u"type"_s, u"wait"_s}});
        file[u"messages"] = messages;
        file[u"verdict"] = u"confirmed"_s;
        QCOMPARE(readTranscript({{}, Format::Transcript, JsonField(file)}).outcome, mova::Outcome::Denied);
    }

    void openedFilesAreSortedByContent()
    {
        const QString document = put(m_folder.filePath(u"letter.json"_s), "{}");
        const QString signature = put(document + u".MOVASIG"_s, contentOf(samplePath(u"v1/rsa.movasig"_s)));
        const OpenedFiles opened = openFiles({put(m_folder.filePath(u"renamed.txt"_s), contentOf(m_keyPath)), signature,
                                              put(m_folder.filePath(u"broken.pmova"_s), "{"), m_folder.path()});
        QCOMPARE(opened.keys.size(), 1);
        QCOMPARE(opened.signaturePath, signature);
        QCOMPARE(documentBeside(signature), document);
        QCOMPARE(opened.problems.size(), 2);
    }
};

MOVALAB_SUITE(FilesTest);

} // namespace movalab::test

#include "files_test.moc"
