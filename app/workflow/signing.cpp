#include "workflow/signing.h"

#include "registry/registry.h"
#include "storage/words.h"

namespace movalab {

SignedDocument signDocument(const Key& key, const Document& document, const QString& algorithm, Progress& progress)
{
    key.requireSecret();
    if (const ordinary::Key* ordinary = key.ordinary()) {
        if (!algorithm.isEmpty()) {
            throw UserError(Tr::tr("A key of the kind %1 signs in one way only. To compare its algorithms, use bench.")
                                .arg(fromUtf8(key.kindId())));
        }
        const Digest digest = digestOf(document, progress);
        return {key, digest, ordinary->sign(digest), std::nullopt};
    }
    const mova::Signer signer = registry::makeSigner(key.secret(), algorithm.toStdString(), progress);
    const Digest digest = digestOf(document, progress);
    mova::Signature signature = signer.sign(digest);
    std::optional<QString> words = toWords(key.publicKey(), signature.symbols);
    return {key, digest, std::move(signature), std::move(words)};
}

const Key& exampleKey()
{
    static const Key key = readKey(u":/example-key.smova"_s);
    return key;
}

Document exampleDocument()
{
    // The text is the same in every language, since another text would have another signature.
    return Document::text(u"Bob owes Alice 100 euros."_s);
}

} // namespace movalab
