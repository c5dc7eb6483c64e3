#include "chaum/prover.h"
#include "support/files.h"
#include "support/suite.h"

namespace movalab::test {

class ChaumVectorsTest : public QObject {
    Q_OBJECT

    static void compareRun(const chaum::SecretKey& secret, const chaum::PublicKey& key, const QJsonValue& vector)
    {
        const QJsonArray rounds = casesIn(vector, u"rounds");
        const auto coinsOf = [](const QJsonValue& round) {
            return chaum::Coins{integerOf(round[u"e1"]), integerOf(round[u"e2"])};
        };
        chaum::Verifier verifier(key, {integerOf(vector[u"m"]), integerOf(vector[u"s"])},
                                 {coinsOf(rounds.first()), coinsOf(rounds.last())});
        chaum::HonestProver prover(secret);
        const bool isTrue = vector[u"verdict"] == u"confirmed"_s;
        QCOMPARE(chaum::converse(verifier, prover), isTrue ? chaum::Outcome::Confirmed : chaum::Outcome::Denied);
        QCOMPARE(std::ssize(verifier.rounds()), rounds.size());
        for (qsizetype index = 0; index < rounds.size(); ++index) {
            const chaum::Round& round = verifier.rounds().at(index);
            QCOMPARE(round.question, integerOf(rounds[index][u"c"]));
            QCOMPARE(round.answer, integerOf(rounds[index][u"d"]));
            QCOMPARE(round.expected, integerOf(rounds[index][u"expected"]));
        }
        QCOMPARE(verifier.crossCheck().has_value(), !isTrue);
        if (const std::optional<chaum::CrossCheck>& check = verifier.crossCheck()) {
            QCOMPARE(check->sides[0], integerOf(vector[u"crossCheck"]));
            QCOMPARE(check->sides[1], integerOf(vector[u"crossCheck"]));
        }
    }

private slots:
    void keysSignaturesAndRunsAgree()
    {
        for (const QJsonValue vector : casesIn(readVectors(u"chaum.json"_s).object(), u"cases")) {
            const chaum::SecretKey secret(chaum::Group::modulo(integerOf(vector[u"p"])), integerOf(vector[u"g"]),
                                          integerOf(vector[u"a"]));
            QCOMPARE(secret.publicKey().y(), integerOf(vector[u"y"]));
            QCOMPARE(secret.sign(integerOf(vector[u"m"])).s, integerOf(vector[u"trueSignature"]));
            compareRun(secret, secret.publicKey(), vector);
            compareRun(secret, secret.publicKey().withTables(), vector);
        }
    }
};

MOVALAB_SUITE(ChaumVectorsTest);

} // namespace movalab::test

#include "chaum_vectors_test.moc"
