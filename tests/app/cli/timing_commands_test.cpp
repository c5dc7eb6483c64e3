#include "app/cli/command_line.h"
#include "common/text.h"
#include "support/programs.h"
#include "support/suite.h"

#include <QImage>
#include <QJsonArray>

namespace movalab::test {

/// The options of `bench` that set what is measured, and the command `plot`.
class TimingCommandsTest : public QObject {
    Q_OBJECT

    CommandLine m_cli;

    [[nodiscard]] QJsonValue firstRowOf(const QByteArray& options) const
    {
        return m_cli("bench --json --samples 1 " + options)[u"results"][0];
    }

private slots:
    void plotDrawsSavedResultsWithoutMeasuring()
    {
        QCOMPARE(m_cli("bench signing --size 512 --samples 7 --preset slide --out a.json --out first.png").status, 0);
        const CommandLine::Finished again = m_cli("plot a.json --preset Slide --json --out again.png --out a.pdf");
        QCOMPARE(again.status, 0);
        QCOMPARE(again[u"results"], jsonOf(m_cli.path("a.json"))[u"results"]);
        QCOMPARE(QImage(m_cli.path("again.png")), QImage(m_cli.path("first.png")));
        const QString summary = textOfPdf(m_cli.path("a.pdf"));
        QVERIFY(summary.contains(u"fastest kind is") && !summary.contains(u"by powers"));

        QCOMPARE(m_cli("plot a.json --open quartic-pi --no-caption --title Mine --out a.pdf").status, 0);
        const QString opened = textOfPdf(m_cli.path("a.pdf"));
        QVERIFY(opened.startsWith(u"Mine") && opened.contains(u"by powers") && !opened.contains(u"Medians"));
        QVERIFY(opened.contains(u"20 bits"));
        QCOMPARE(m_cli("plot a.json --marks-only --out a.pdf").status, 0);
        QVERIFY(!textOfPdf(m_cli.path("a.pdf")).contains(u"20 bits"));

        QCOMPARE(m_cli("plot a.json a.json --case RSA/crt --relative-to rsa/plain --out a.csv").status, 0);
        QCOMPARE(contentOf(m_cli.path("a.csv")).count("\nsigning,"), 2);
    }

    void plotReadsAReleasedFileAndRefusesWhatItCannotDo()
    {
        m_cli.copySamples(u"v1"_s);
        QCOMPARE(m_cli("plot results.json --view summary --preset column --out old.pdf --out old.tex").status, 0);
        QCOMPARE(m_cli("bench nice --size 500 --case modular --samples 1 --out nice.json").status, 0);
        const QByteArray before = contentOf(m_cli.path("nice.json"));
        for (const auto& [command, complaint] : {std::pair("results.json", u"--out"),
                                                 {"--out x.png", u"Name from 1 to 3"},
                                                 {"results.json nice.json --out x.png", u"experiment “nice”"},
                                                 {"nice.json --case ideal --out x.png", u"Choose from modular"},
                                                 {"nice.json --view summary --out x.png", u"one of dots"},
                                                 {"nice.json --preset poster --out x.png", u"slide, column, page"},
                                                 {"nice.json --columns mean --out x.tex", u"not a column"},
                                                 {"nice.json --open rsa --out x.png", u"needs the view summary"},
                                                 {"nice.json --plain --title T --out x.png", u"not both"},
                                                 {"nice.json --out ./nice.json", u"another name"},
                                                 {"legendre.smova --out x.png", u"legendre.smova"}}) {
            const CommandLine::Finished refused = m_cli(QByteArray("plot ") + command);
            QVERIFY2(refused.status == 2 && refused.err.contains(QStringView(complaint)), qPrintable(refused.err));
        }
        QCOMPARE(contentOf(m_cli.path("nice.json")), before);
    }

    void aProofStatesItsRoundsItsErrorAndItsBytes()
    {
        const QJsonValue usual = firstRowOf("protocols --size 512 --case legendre/deny-verifier");
        QVERIFY(usual[u"rounds"] == 20 && usual[u"errorBits"] == 20);
        // A byte takes about 2.41 decimal digits on the wire.
        QVERIFY(usual[u"wireBytes"].toDouble() > 2.3 * usual[u"sentBytes"].toDouble());
        QCOMPARE(m_cli("keygen --kind legendre --bits 512 --out key").status, 0);
        QVERIFY(std::abs(usual[u"publicKeyBytes"].toDouble() /
                             static_cast<double>(contentOf(m_cli.path("key.pmova")).size()) -
                         1) < 0.01);

        const QJsonValue brief =
            firstRowOf("protocols --size 512 --case legendre/deny-verifier --rounds 5 --signature-bits 40");
        QVERIFY(brief[u"rounds"] == 5 && brief[u"errorBits"] == 5 && brief[u"signatureBits"] == 40);
        QVERIFY(brief[u"wireBytes"].toDouble() < 0.7 * usual[u"wireBytes"].toDouble());
        const QJsonValue strict = firstRowOf("protocols --size 512 --case dlog/confirm-signer --error-bits 64");
        QVERIFY(strict[u"rounds"] == 4 && strict[u"errorBits"] == 79);
        QCOMPARE(firstRowOf("variants --size 512 --case legendre/two-move-confirm")[u"rounds"], 128);
    }

    void strengthFollowsTheSignatureAndTheModulus()
    {
        const QJsonValue security =
            firstRowOf("signing --size 1024 --case legendre/fast --signature-bits 30")[u"security"];
        QVERIFY(security[u"bits"] == 30 && security[u"offlineBits"] == 80);
    }

    void theOrderIsSweptAsFarAsMemoryAllows()
    {
        const CommandLine::Finished sweep = m_cli("bench dlog --json --size 128 --samples 1 --case bsgs --d 251,2^30");
        QCOMPARE(sweep[u"results"][1][u"d"], 1'073'741'789);
        QVERIFY(sweep[u"results"][1][u"memoryBytes"].toDouble() >
                1000 * sweep[u"results"][0][u"memoryBytes"].toDouble());
        QVERIFY(sweep[u"command"].toString().contains(u"--d 251,1073741789"));
        for (const auto& [command, complaint] : {std::pair("dlog --d 1000", u"next prime below it is 997"),
                                                 {"dlog --d 2^31", u"2^30"},
                                                 {"dlog --d 2", u"from 3"},
                                                 {"nice --d 251", u"no d to choose"},
                                                 {"dlog --rounds 3", u"no rounds"},
                                                 {"dlog --signature-bits 30", u"no signature length"},
                                                 {"protocols --rounds 3 --error-bits 3", u"not both"}}) {
            const CommandLine::Finished refused = m_cli(QByteArray("bench ") + command);
            QVERIFY2(refused.status == 2 && refused.err.contains(QStringView(complaint)), qPrintable(refused.err));
        }
    }

    void libsodiumIsAPeerWhereItIsBuiltIn()
    {
#ifdef MOVALAB_HAS_SODIUM
        const CommandLine::Finished run =
            m_cli("bench signing --json --size 64 --samples 3 --case quartic-pi/fast,libsodium/ed25519");
        QVERIFY(run[u"ratios"][0][u"baseline"] == u"libsodium/ed25519"_s && run[u"ratios"][0][u"confidence"] == 0.5625);
        QCOMPARE(run[u"results"][1][u"confidence"], 0.75);
#else
        QSKIP("This build has no libsodium.");
#endif
    }
};

MOVALAB_SUITE(TimingCommandsTest);

} // namespace movalab::test

#include "timing_commands_test.moc"
