#include "app/command_line.h"
#include "support/files.h"
#include "support/programs.h"
#include "support/suite.h"
#include "workflow/election.h"

namespace movalab::test {

class ElectionTest : public QObject {
    Q_OBJECT

    CommandLine m_run;

private slots:
    void everyWayOfCountingAgrees()
    {
        using enum Counting;
        Progress progress;
        for (const long changed : {0, 3}) {
            const auto election = holdElection(400, changed, progress);
            for (const Counting way : {OneByOne, Rescheduled, Buckets}) {
                QCOMPARE(countBallots(*election, way, progress).allHold, changed == 0);
            }
            const std::vector<std::size_t> bad = countBallots(*election, OneByOne, progress).bad.places;
            QCOMPARE(std::ssize(bad), changed);
            QCOMPARE(countBallots(*election, Search, progress).bad.places, bad);
        }
        QCOMPARE(countBallots(*holdElection(2, 100, progress), Search, progress).bad.places.size(), 2);
    }

    void onlyTheLenientTestIsFooled()
    {
        const auto passes = [](long shifted, bool oddWeights) {
            HashStream random("lenient-test");
            const LenientTrials found = tryLenientBatches(shifted, oddWeights, random, Progress::unwatched());
            return std::pair(found.lenientPasses, found.strictPasses);
        };
        QCOMPARE(passes(0, false), std::pair(200L, 200L));
        QCOMPARE(passes(1, true), std::pair(0L, 0L));
        QCOMPARE(passes(2, true), std::pair(200L, 0L));
        const auto [lenient, strict] = passes(1, false);
        QVERIFY(std::abs(lenient - 100) < 25 && strict == 0);
    }

    void onlyTheRescheduledMethodKeepsItsMemory()
    {
        const QJsonValue rows =
            m_run("bench multiexp --json --size 50,500 --case rescheduled,chunked --samples 1")[u"results"];
        QCOMPARE(rows[2][u"memoryBytes"], rows[0][u"memoryBytes"]);
        QVERIFY(rows[3][u"memoryBytes"].toDouble() > 9 * rows[1][u"memoryBytes"].toDouble());
        QVERIFY(m_run("bench multiexp --size 1000001").err.contains(u"from 1 to 1000000"));
    }

    void theClosingPictureMarksSecurityAndTheSigner()
    {
        QCOMPARE(m_run("bench schemes --size 1024 --samples 1 --out all.pdf --out all.json --out all.csv --case "
                       "legendre/sign,legendre/verify,zss-bn254/sign,zss-bn254/verify,nice/sign")
                     .status,
                 0);
        const QString text = textOfPdf(m_run.path("all.pdf"));
        for (const char* label : {"legendre: 20 bits", "20 bits, online; needs the signer", "zss-bn254: 254 bits",
                                  "100 bits, o", "broken"}) {
            QVERIFY2(text.contains(fromUtf8(label)), label);
        }
        QCOMPARE(text.count(u"needs the signer"), 1);
        const QJsonValue rows = m_run("inspect --json all.json")[u"results"];
        QCOMPARE(rows[1][u"security"][u"needsSigner"], true);
        QCOMPARE(rows[2][u"signatureBits"], 254);
        QCOMPARE(rows[4][u"security"][u"broken"], true);
        QVERIFY(contentOf(m_run.path("all.csv")).contains(",20,true,20,true\n"));
    }
};

MOVALAB_SUITE(ElectionTest);

} // namespace movalab::test

#include "election_test.moc"
