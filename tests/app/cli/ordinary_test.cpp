#include "app/cli/command_line.h"
#include "ordinary/pairing/zss.h"
#include "registry/registry.h"
#include "storage/key_file.h"
#include "storage/ordinary_json.h"
#include "support/files.h"
#include "support/programs.h"
#include "support/suite.h"
#include "workflow/checking.h"

namespace movalab::test {

class OrdinaryTest : public QObject {
    Q_OBJECT

    CommandLine m_run;

    static QString sample(const QString& kind, const char* ending)
    {
        return samplePath(u"v1/"_s + kind + fromUtf8(ending));
    }

    /// Verifies the sample document, with some fields of the sample key and signature replaced.
    CommandLine::Finished verifyWith(const QString& kind, const QJsonObject& inKey, const QJsonObject& inSignature)
    {
        for (const auto& [ending, changes] : {std::pair(".pmova", inKey), std::pair(".movasig", inSignature)}) {
            QJsonObject object = jsonOf(sample(kind, ending));
            for (const QString& name : changes.keys()) {
                object[name] = changes[name];
            }
            put(m_run.path(ending), serialize(object));
        }
        return m_run("verify --key .pmova --signature .movasig -", contentOf(samplePath(u"v1/message.txt"_s)));
    }

    static QJsonValue plus(const QJsonValue& number, const ZZ& more) { return decimal(integerOf(number) + more); }

    static void addKinds()
    {
        QTest::addColumn<QString>("kind");
        for (const ordinary::Scheme& scheme : registry::ordinarySchemes()) {
            QTest::addRow("%s", std::string(scheme.id).c_str()) << fromUtf8(scheme.id);
        }
    }

private slots:
    void anyoneVerifiesWhatTheOwnerSigned_data() { addKinds(); }
    void anyoneVerifiesWhatTheOwnerSigned()
    {
        QFETCH(QString, kind);
        put(m_run.path("note"), "100 euros");
        put(m_run.path("other"), "900 euros");
        QCOMPARE(m_run("keygen --force --out bob --kind " + kind.toUpper().toUtf8()).status, 0);
        QCOMPARE(m_run("keygen --force --out eve --kind " + kind.toUtf8()).status, 0);
        const auto signing = m_run("sign --force --json --key bob.smova note");
        QCOMPARE(signing[u"kind"], kind);
        QVERIFY(signing[u"words"].isNull());
        QVERIFY(!jsonOf(m_run.path("bob.pmova")).contains(u"secret"));
        QVERIFY(m_run("inspect --json bob.smova")[u"secret"].isUndefined());
        QCOMPARE(m_run("inspect --json note.movasig")[u"keyId"], m_run("inspect --json bob.pmova")[u"keyId"]);

        const auto valid = m_run("verify --json --key bob.pmova --signature note.movasig note");
        QCOMPARE(std::pair(valid.status, valid[u"verdict"].toString()), std::pair(0, u"valid"_s));
        const auto invalid = m_run("verify --json --key bob.pmova --signature note.movasig other");
        QCOMPARE(std::pair(invalid.status, invalid[u"verdict"].toString()), std::pair(1, u"invalid"_s));
        QCOMPARE(m_run("verify --key eve.pmova --signature note.movasig note").status, 2);

        // Naming another key does not help: the numbers do not fit it.
        QJsonObject renamed = jsonOf(m_run.path("note.movasig"));
        renamed[u"keyId"] = m_run("inspect --json eve.pmova")[u"keyId"];
        put(m_run.path("renamed"), serialize(renamed));
        QVERIFY(m_run("verify --key eve.pmova --signature renamed note").status > 0);
    }

    void storedKeysAndSignaturesOpen_data() { addKinds(); }
    void storedKeysAndSignaturesOpen()
    {
        QFETCH(QString, kind);
        QCOMPARE(verifyWith(kind, {}, {}).status, 0);
        QCOMPARE(toJson(readKey(sample(kind, ".smova")), Format::SecretKey), jsonOf(sample(kind, ".smova")));
        QCOMPARE(toJson(readKey(sample(kind, ".smova")), Format::PublicKey), jsonOf(sample(kind, ".pmova")));
    }

    void wordsAreNoOrdinarySignature()
    {
        const Key key = readKey(sample(u"xtr"_s, ".pmova"));
        QString complaint;
        try {
            std::ignore = verifyOrdinary(*key.ordinary(), Document::text(u"100 euros"_s),
                                         {ClaimedSignature::Source::Words, u"ROAM KITE"_s});
        } catch (const UserError& error) {
            complaint = error.message();
        }
        QVERIFY(complaint.contains(u"xtr is too long for words"));
    }

    void everyNumberCounts_data() { addKinds(); }
    void everyNumberCounts()
    {
        QFETCH(QString, kind);
        const ordinary::Scheme& scheme = *registry::ordinarySchemeNamed(kind.toStdString());
        const auto changed = [](const QJsonValue& object, const ordinary::ValueField& field) {
            const QJsonValue value = object[fromUtf8(field.name)];
            QJsonArray list = value.toArray();
            if (value.isArray()) {
                list[0] = plus(list[0], ZZ(1));
            }
            return QJsonObject{{fromUtf8(field.name), value.isArray() ? list : plus(value, ZZ(1))}};
        };
        for (const ordinary::ValueField& field : scheme.signatureFields) {
            QCOMPARE(verifyWith(kind, {}, changed(jsonOf(sample(kind, ".movasig")), field)).status, 1);
        }
        for (const ordinary::ValueField& field : scheme.publicFields) {
            QCOMPARE(verifyWith(kind, changed(jsonOf(sample(kind, ".pmova")), field), {}).status, 2);
        }
        for (const ordinary::ValueField& field : scheme.secretFields) {
            QJsonObject key = jsonOf(sample(kind, ".smova"));
            QJsonObject secret = key[u"secret"].toObject();
            secret[fromUtf8(field.name)] = changed(secret, field)[fromUtf8(field.name)];
            key[u"secret"] = secret;
            QVERIFY_THROWS_EXCEPTION(InputError, std::ignore = keyFromJson(JsonField(key)));
        }
    }

    void hostileValuesGetTheirReason_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QJsonObject>("inKey");
        QTest::addColumn<QJsonObject>("inSignature");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char* name, const QJsonObject& inKey, const QJsonObject& inSignature, int status,
                            const char* reason) {
            QTest::addRow("%s", name) << fromUtf8(name).section(u' ', 0, 0) << inKey << inSignature << status
                                      << fromUtf8(reason);
        };
        const QString huge(1300, u'9');
        const QJsonObject xtr = jsonOf(sample(u"xtr"_s, ".pmova"));
        const QJsonValue s = jsonOf(sample(u"xtr"_s, ".movasig"))[u"s"];
        const QString three = decimal(integerOf(xtr[u"p"]) - 3);
        row("xtr zero h", {}, {{u"h"_s, u"0"_s}}, 1, "does not fit");
        row("xtr zero s", {}, {{u"s"_s, u"0"_s}}, 1, "does not fit");
        row("xtr s + q", {}, {{u"s"_s, plus(s, integerOf(xtr[u"q"]))}}, 2, "s is out of range");
        row("xtr negative h", {}, {{u"h"_s, u"-1"_s}}, 2, "h is out of range");
        row("xtr huge p", {{u"p"_s, huge}}, {}, 2, "at most 512 bits");
        row("xtr zero q", {{u"q"_s, u"0"_s}}, {}, 2, "must be primes");
        row("xtr c1 of order 3", {{u"c1"_s, QJsonArray{u"0"_s, u"0"_s}}}, {}, 2, "trace c1 does not belong");
        row("xtr zero secret", {{u"ck"_s, QJsonArray{three, three}}}, {}, 2, "trace ck does not belong");
        row("xtr strangers", {{u"ckPlus1"_s, xtr[u"c1"]}}, {}, 2, "consecutive");
        row("xtr short list", {{u"ck"_s, QJsonArray{u"1"_s}}}, {}, 2, "must have 2 numbers");

        const QJsonObject nice = jsonOf(sample(u"nice"_s, ".pmova"));
        const QJsonValue g = nice[u"g"];
        row("nice zero e", {}, {{u"e"_s, u"0"_s}}, 1, "does not fit");
        row("nice huge s", {}, {{u"s"_s, huge}}, 2, "s is out of range");
        row("nice huge e", {}, {{u"e"_s, huge}}, 2, "e is out of range");
        row("nice endless s", {}, {{u"s"_s, QString(1'000'000, u'9')}}, 2, "too long");
        row("nice unreduced", {{u"g"_s, QJsonArray{g[0], plus(g[1], 2 * integerOf(g[0]))}}}, {}, 2, "not a reduced");
        row("nice zero a", {{u"A"_s, QJsonArray{u"0"_s, u"0"_s}}}, {}, 2, "not a reduced");
        row("nice identity", {{u"A"_s, QJsonArray{u"1"_s, QString::number(integerOf(nice[u"D"]) % 2)}}}, {}, 2,
            "order 1 or 2");
        row("nice positive D", {{u"D"_s, u"5"_s}}, {}, 2, "must be negative");
        row("nice huge bound", {{u"orderBits"_s, huge}}, {}, 2, "out of range");

        const QJsonArray v = jsonOf(sample(u"zss"_s, ".pmova"))[u"V"].toArray();
        const pairing::Pairing& bn254 = pairing::pairingCurves().back().shared();
        ZZ stray;
        while (!bn254.g2().pointAt({++stray, ZZ(0)})) {
        }
        row("zss infinity", {{u"V"_s, QJsonArray()}}, {}, 2, "point at infinity");
        row("zss off the curve", {{u"V"_s, QJsonArray{v[0], v[1], v[3], v[2]}}}, {}, 2, "not a point on the twist");
        row("zss outside G2", {{u"V"_s, toJson(bn254.g2().pointAt({stray, ZZ(0)}).value_or(Integers()))}}, {}, 2,
            "outside the subgroup");
        row("zss huge V", {{u"V"_s, QJsonArray{huge, v[1], v[2], v[3]}}}, {}, 2, "4 numbers below q");
        row("zss other curve", {{u"curve"_s, u"mnt170"_s}}, {}, 2, "6 numbers below q");
        row("zss unknown curve", {{u"curve"_s, u"bls12-381"_s}}, {}, 2, "no curve “bls12-381”");
        row("zss curve in capitals", {{u"curve"_s, u" BN254"_s}}, {}, 0, "valid");
        row("zss s + q", {}, {{u"s"_s, plus(jsonOf(sample(u"zss"_s, ".movasig"))[u"s"], bn254.q())}}, 2,
            "s is out of range");
        row("zss no y", {}, {{u"s"_s, u"0"_s}}, 1, "No point of the key's curve");
    }
    void hostileValuesGetTheirReason()
    {
        QFETCH(QString, kind);
        QFETCH(QJsonObject, inKey);
        QFETCH(QJsonObject, inSignature);
        QFETCH(QString, reason);
        const auto finished = verifyWith(kind, inKey, inSignature);
        QVERIFY2((finished.out + finished.err).contains(reason), qPrintable(finished.out + finished.err));
        QTEST(finished.status, "status");
    }

    void whatNeedsASignerRefusesAnOrdinaryKey()
    {
        put(m_run.path("x"), contentOf(sample(u"xtr"_s, ".smova")));
        put(m_run.path("x.sig"), contentOf(sample(u"xtr"_s, ".movasig")));
        put(m_run.path("m"), contentOf(sample(u"dlog"_s, ".smova")));
        for (const char* command : {"check --key x --signature x.sig m", "serve --key x", "convert --key x --out o m",
                                    "cheat --key x --strategy confirm-false"}) {
            const auto finished = m_run(command);
            QVERIFY2(finished.status == 2 && finished.err.contains(u"needs a MOVA key"), command);
        }
        QVERIFY(m_run("check --key m --signature x.sig x").err.contains(u"another key"));
        QVERIFY(m_run("keygen --kind xtr --bits 513 --out k").err.contains(u"from 16 to 512"));
        QVERIFY(m_run("keygen --kind xtr --bits 0 --out k").err.contains(u"from 16 to 512"));
        QVERIFY(m_run("keygen --kind xtr --signature-bits 20 --out k").err.contains(u"follows from its key"));
    }

    void everyCurveSignsAndTheWeakOnesSaySo()
    {
        put(m_run.path("note"), "100 euros");
        for (const char* curve : {"mnt170", "bn160", "BN254"}) {
            const auto made = m_run("keygen --force --kind zss --out z --curve " + QByteArray(curve));
            QCOMPARE(made.out.contains(u"Teaching size"), curve != QByteArray("BN254"));
            QCOMPARE(m_run("sign --force --key z.smova note").status, 0);
            QCOMPARE(m_run("verify --key z.pmova --signature note.movasig note").status, 0);
        }
        QVERIFY(m_run("keygen --kind zss --bits 254 --out k").err.contains(u"follows from its curve"));
        QVERIFY(m_run("keygen --kind xtr --curve bn254 --out k").err.contains(u"no curve to choose"));
        QVERIFY(m_run("keygen --kind zss --curve p256 --out k").err.contains(u"toy103, mnt170, bn160, bn254"));
    }

    void aHashThatCancelsTheSecretIsRefused()
    {
        const pairing::ZssPublicKey key = pairing::ZssPublicKey::of(pairing::pairingCurveNamed("toy103"), ZZ(19));
        const ordinary::Key whole(*registry::ordinarySchemeNamed("zss"),
                                  {"", "toy103", {{"V", key.point()}}, {{"x", {ZZ(19)}}}});
        put(m_run.path("toy"), serialize(toJson(Key(whole), Format::SecretKey)));
        QString text;
        while (key.hashOf(digestOf(Document::text(text))) != 97 - 19) {
            text += u'x';
        }
        put(m_run.path("unlucky"), text.toUtf8());
        const auto signing = m_run("sign --key toy unlucky");
        QVERIFY(signing.status == 2 && signing.err.contains(u"h + x = 0"));
        put(m_run.path("any"), serialize(toJson(ordinary::Signature{&whole.scheme(), whole.id(), {{"s", {ZZ(2)}}}})));
        const auto verifying = m_run("verify --key toy --signature any unlucky");
        QVERIFY(verifying.status == 1 && verifying.out.contains(u"h + x = 0"));
    }

    void niceSaysThatItIsBroken()
    {
        put(m_run.path("note"), "100 euros");
        for (const char* command :
             {"keygen --force --kind nice --bits 200 --out n", "inspect n.pmova", "sign --force --key n.smova note",
              "inspect note.movasig", "verify --key n.pmova --signature note.movasig note", "keygen --help",
              "bench nice --size 100 --samples 1"}) {
            QVERIFY2(m_run(command).out.contains(u"broken", Qt::CaseInsensitive), command);
        }
    }

    void theClosingPictureMarksSecurityAndTheSigner()
    {
        QCOMPARE(m_run("bench schemes --size 1024 --samples 1 --out all.pdf --out all.json --out all.csv --case "
                       "legendre/sign,legendre/verify,zss-bn254/sign,zss-bn254/verify,nice/sign")
                     .status,
                 0);
        const QString text = textOfPdf(m_run.path("all.pdf"));
        for (const char* label : {"MOVA, Legendre", "20 bits 2²⁰ 2⁸⁰", "ZSS, BN254", "254 bits 2¹⁰⁰", "broken",
                                  "confirm with the signer"}) {
            QVERIFY2(text.contains(fromUtf8(label)), label);
        }
        const QJsonValue rows = m_run("inspect --json all.json")[u"results"];
        QCOMPARE(rows[1][u"security"][u"needsSigner"], true);
        QCOMPARE(rows[2][u"signatureBits"], 254);
        QCOMPARE(rows[4][u"security"][u"broken"], true);
        QVERIFY(contentOf(m_run.path("all.csv")).contains(",20,true,20,true,"));
    }

    void figureOneIsExportedAndReadBack()
    {
        QCOMPARE(
            m_run("bench xtr --size 60 --case chain-3.1 --samples 2 --view figure --out f.csv --out f.json --out f.png")
                .status,
            0);
        QCOMPARE(contentOf(m_run.path("f.csv")).count("\nchain-3.1,60,"), 97);
        const QJsonValue curve = m_run("inspect --json f.json")[u"results"][0][u"curve"];
        QCOMPARE(curve[32][u"x"], 4);
        QVERIFY(std::abs(curve[32][u"y"].toDouble() / 350.01 - 1) < 0.01);
        QVERIFY(curve[0][u"y"].toDouble() > curve[32][u"y"].toDouble() + 5);
        QCOMPARE(m_run("bench nice --view figure").status, 2);
    }
};

MOVALAB_SUITE(OrdinaryTest);

} // namespace movalab::test

#include "ordinary_test.moc"
