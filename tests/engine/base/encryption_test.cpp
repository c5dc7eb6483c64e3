#include "base/encryption.h"
#include "support/suite.h"

namespace movalab::test {

class EncryptionTest : public QObject {
    Q_OBJECT

    const Bytes m_plaintext{1, 2, 3, 4, 5};
    const Bytes m_passphrase{'o', 'p', 'e', 'n'};
    const Bytes m_associatedData{9, 9};

    [[nodiscard]] Encrypted cheaplyEncrypted() const
    {
        return encrypt(m_plaintext, m_passphrase, m_associatedData, systemRandom(), {4, 1, 1});
    }

private slots:
    void onlyTheSamePassphraseAndDataDecrypt()
    {
        const Encrypted encrypted = cheaplyEncrypted();
        QVERIFY(decrypt(encrypted, m_passphrase, m_associatedData) == m_plaintext);
        QVERIFY(!decrypt(encrypted, Bytes{'O', 'p', 'e', 'n'}, m_associatedData));
        QVERIFY(!decrypt(encrypted, {}, m_associatedData));
        QVERIFY(!decrypt(encrypted, m_passphrase, Bytes{9, 8}));
    }

    void everyChangedOrMissingByteIsNoticed()
    {
        Encrypted encrypted = cheaplyEncrypted();
        using Part = std::span<std::uint8_t>;
        for (const Part part : {Part(encrypted.salt), Part(encrypted.nonce.bytes), Part(encrypted.ciphertext)}) {
            for (std::uint8_t& byte : part) {
                byte ^= 1U;
                QVERIFY(!decrypt(encrypted, m_passphrase, m_associatedData));
                byte ^= 1U;
            }
        }
        while (!encrypted.ciphertext.empty()) {
            encrypted.ciphertext.pop_back();
            QVERIFY(!decrypt(encrypted, m_passphrase, m_associatedData));
        }
    }

    void noSaltOrNonceIsUsedTwice()
    {
        const Encrypted first = cheaplyEncrypted();
        const Encrypted second = cheaplyEncrypted();
        QVERIFY(first.salt != second.salt && first.nonce != second.nonce);
    }

    void aCostIsAllowedUpToAGibibyte()
    {
        for (const ScryptCost& cost : {ScryptCost(), {20, 8, 16}, {1, 1, 1}}) {
            QVERIFY(cost.isAllowed());
        }
        // The last two are a small table with a huge buffer beside it, and an N that is too large for r = 1.
        for (const ScryptCost& cost : {ScryptCost{21, 8, 1},
                                       {20, 9, 1},
                                       {17, 8, 17},
                                       {0, 8, 1},
                                       {64, 8, 1},
                                       {17, 0, 1},
                                       {1, 1 << 21, 16},
                                       {16, 1, 1}}) {
            QVERIFY2(!cost.isAllowed(), qPrintable(QString::asprintf("%ld %ld %ld", cost.logN, cost.r, cost.p)));
        }
    }
};

MOVALAB_SUITE(EncryptionTest);

} // namespace movalab::test

#include "encryption_test.moc"
