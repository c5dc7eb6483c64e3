#include "support/toy_keys.h"

#include <QTest>

namespace movalab::test {

Signer toySigner(std::string_view kind, long bits, long signatureBits, long seed)
{
    return makeSigner(
        std::make_shared<SecretKey>(SecretKey::generateToy({schemeNamed(kind).kind, bits, signatureBits}, seed)));
}

Signer handSigner(std::string_view kind)
{
    return makeSigner(exampleKeyOf(schemeNamed(kind)));
}

void addKindRows()
{
    QTest::addColumn<bool>("unused"); // Qt Test wants a column; the tag is the data
    for (const Scheme& scheme : schemes()) {
        QTest::newRow(std::string(scheme.id).c_str()) << true;
    }
}

std::string_view currentKind()
{
    return QTest::currentDataTag();
}

Digest digestNumber(long number)
{
    return taggedHash("test-document", number);
}

Inquiry trueInquiry(const Signer& signer, long rounds, long document)
{
    return {digestNumber(document), signer.sign(digestNumber(document)).symbols, {rounds, rounds}};
}

Inquiry falseInquiry(const Signer& signer, long rounds, long document)
{
    Inquiry inquiry = trueInquiry(signer, rounds, document);
    const PublicKey& key = signer.publicKey();
    inquiry.symbols.back() = key.kind().nextSymbol(key.domain(), inquiry.symbols.back());
    return inquiry;
}

} // namespace movalab::test
