#include "math/integer/modular.h"
#include "support/suite.h"
#include "support/toy_keys.h"

namespace movalab::test {

class SignerTest : public QObject {
    Q_OBJECT

private slots:
    void theSignerSkipsTheSameNonUnitsAsTheVerifier_data() { addKindRows(); }
    void theSignerSkipsTheSameNonUnitsAsTheVerifier()
    {
        const mova::Signer signer = toySigner(currentKind(), 17);
        const mova::PublicKey& key = signer.publicKey();
        const mova::Secret& secret = signer.key()->trapdoor().secret;
        int multiplesOfP = 0;
        int multiplesOfQ = 0;
        for (long document = 0; multiplesOfP < 3 || multiplesOfQ < 3; ++document) {
            const Digest digest = taggedHash("test", document);
            const Integers points = key.documentPoints(digest, [&](const ZZ& x) {
                multiplesOfP += math::divides(secret.p, x) ? 1 : 0;
                multiplesOfQ += math::divides(secret.q, x) ? 1 : 0;
                return math::isUnit(x, key.domain().n);
            });
            QCOMPARE(key.documentPoints(digest), points);
            QCOMPARE(signer.sign(digest).symbols, signer.symbolsAt(points));
        }
    }
};

MOVALAB_SUITE(SignerTest);

} // namespace movalab::test

#include "signer_test.moc"
