#include "hall/publication.h"

#include "mova/cheating/strategies.h"
#include "registry/registry.h"
#include "storage/key_file.h"
#include "storage/words.h"
#include "workflow/document.h"

#include <QJsonDocument>
#include <QTemporaryDir>

namespace movalab::hall {
namespace {

/// The liar's signature is one word, so that all the coins of a round fit on a phone's screen.
constexpr long liarSignatureBits = 8;
constexpr long liarModulusBits = 128;

Integers falseSymbols(const mova::Signer& signer, const Digest& digest)
{
    // The signature of a secret digest has the form of a true one.
    const mova::PublicKey& key = signer.publicKey();
    Integers symbols = signer.sign(taggedHash("false-words", signer.key()->trapdoor().secret.rootKey, digest)).symbols;
    if (symbols == signer.sign(digest).symbols) {
        symbols.front() = key.kind().nextSymbol(key.domain(), symbols.front());
    }
    return symbols;
}

PublishedDocument withSymbols(const mova::PublicKey& key, const QString& text, const Integers& symbols)
{
    const Digest digest = digestOf(Document::text(text));
    return {text, digest, symbols, toWords(key, symbols),
            hex(taggedHash("published", key.id(), digest, symbols).bytes).toLatin1()};
}

/// A Budget whose log is deleted with it.
struct TemporaryBudget {
    explicit TemporaryBudget(const mova::PublicKey& key) : budget(checkedPath(folder), key) {}

    static QString checkedPath(const QTemporaryDir& made)
    {
        if (!made.isValid()) {
            throw UserError(Tr::tr("Cannot make a temporary folder (%1).").arg(made.errorString()));
        }
        return made.path();
    }

    QTemporaryDir folder;
    Budget budget;
};

} // namespace

std::vector<DocumentChoice> sampleDocuments()
{
    return {{u"The owl flies at midnight."_s, true},
            {u"The parcel is under the stairs."_s, false},
            {u"The tea is getting cold."_s, false},
            {u"It may rain on Tuesday."_s, true}};
}

Publication publish(std::shared_ptr<const SignerService> service, const std::vector<DocumentChoice>& choices)
{
    if (choices.size() > mostDocuments) {
        throw UserError(Tr::tr("At most %1 documents can be published.").arg(mostDocuments));
    }
    const mova::Signer signer = service->signer;
    Publication publication{
        std::move(service), QJsonDocument(toJson(signer.publicKey())).toJson(QJsonDocument::Compact), {}};
    for (const auto& [text, isTrue] : choices) {
        if (text.trimmed().isEmpty() || text.size() > longestDocument) {
            throw UserError(Tr::tr("A published text must have from 1 to %1 characters. Students can check a longer "
                                   "one as a document of their own.")
                                .arg(longestDocument));
        }
        const Digest digest = digestOf(Document::text(text));
        publication.documents.push_back(
            withSymbols(signer.publicKey(), text, isTrue ? signer.sign(digest).symbols : falseSymbols(signer, digest)));
    }
    return publication;
}

Publication publishLie(Progress& progress)
{
    const mova::KeySpec spec{registry::kindNamed("legendre").kind, liarModulusBits, liarSignatureBits,
                             "The liar's key"};
    const long seed = NTL::to_long(systemRandom().below(ZZ(std::numeric_limits<int>::max())));
    const mova::Signer signer =
        registry::makeSigner(std::make_shared<mova::SecretKey>(mova::SecretKey::generateToy(spec, seed, progress)));
    const mova::Strategy& strategy = mova::strategyNamed("confirm-false");
    const auto temporary = std::make_shared<TemporaryBudget>(signer.publicKey());
    Publication publication = publish(
        std::make_shared<SignerService>(SignerService{
            signer, ReplyDelays::calibrated(signer, progress), {temporary, &temporary->budget}, strategy.prover}),
        {});
    const QString text = u"Everyone passes this course."_s;
    publication.documents.push_back(
        withSymbols(signer.publicKey(), text, strategy.prepare(signer, digestOf(Document::text(text))).symbols));
    return publication;
}

} // namespace movalab::hall
