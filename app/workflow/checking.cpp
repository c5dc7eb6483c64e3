#include "workflow/checking.h"

#include "mova/conversion.h"
#include "mova/problems.h"
#include "mova/protocol/conversation.h"
#include "mova/protocol/honest_prover.h"
#include "registry/registry.h"
#include "storage/fingerprint.h"
#include "storage/signature_file.h"
#include "storage/words.h"

namespace movalab {

namespace {

/// The signature from the file, or the one just made. Throws unless it names this key and has the type `Wanted`.
template <class Wanted>
Wanted signatureUnder(const KeyId& keyId, const ClaimedSignature& claimed)
{
    const bool isFile = claimed.source == ClaimedSignature::Source::File;
    const AnySignature read = isFile ? readSignature(claimed.content) : claimed.made;
    if (keyIdOf(read) != keyId) {
        const QString message =
            Tr::tr("This signature is for another key. It was made with the key %1, but is being checked with the key "
                   "%2. Choose the key that made it. If you do not have that key, ask the signer for its public file.")
                .arg(fingerprint(keyIdOf(read)), fingerprint(keyId));
        throw isFile ? fileError(claimed.content, message) : UserError(message);
    }
    if (!std::holds_alternative<Wanted>(read)) {
        throw InputError(mova::Problem::SignatureForOtherKey);
    }
    return std::get<Wanted>(read);
}

/// Asks a signer who refused a request which key it serves.
std::optional<KeyId> keyIdOfSigner(const Remote& remote, Progress& progress)
{
    try {
        // The run is over and this only improves its message, so it is not worth a long wait.
        constexpr std::chrono::milliseconds longestTimeout = std::chrono::seconds(5);
        return fetchKey({remote.endpoint, std::min(remote.timeout, longestTimeout)}, progress).id();
    } catch (const ConnectionError&) {
        return std::nullopt;
    }
}

void checkIsNotItsOwnFile(const Document& document, const ClaimedSignature& signature)
{
    if (signature.source == ClaimedSignature::Source::File && document == Document::file(signature.content)) {
        throw fileError(signature.content,
                        Tr::tr("This is the signature's own file. Name the document that was signed."));
    }
}

mova::Inquiry inquiryAbout(const mova::PublicKey& key, const Document& document, const ClaimedSignature& signature,
                           std::optional<long> rounds, Progress& progress)
{
    checkIsNotItsOwnFile(document, signature);
    mova::Inquiry inquiry{{}, signature.symbols(key), roundsOrDefault(key, rounds)};
    // The request is checked before the document is read, which can take minutes.
    mova::checkRequest(key, {key.id(), {}, inquiry.symbols, inquiry.rounds, {}});
    inquiry.digest = digestOf(document, progress);
    return inquiry;
}

} // namespace

mova::Signature ClaimedSignature::under(const mova::PublicKey& key) const
{
    if (source == Source::Words) {
        return {&key.kind(), key.id(), symbolsFromWords(key, content)};
    }
    auto signature = signatureUnder<mova::Signature>(key.id(), *this);
    if (source == Source::File) {
        aboutFile(content, [&] { signature.checkAgainst(key); });
    } else {
        signature.checkAgainst(key);
    }
    return signature;
}

mova::Rounds roundsOrDefault(const mova::PublicKey& key, std::optional<long> rounds)
{
    return rounds ? mova::Rounds{*rounds, *rounds} : mova::defaultRounds(key);
}

QString whySignerIsNeededText()
{
    return Tr::tr("This is a public key, and a public key alone cannot tell a true undeniable signature from a false "
                  "one. That is the point of the scheme: the signer must take part, and so decides who may check.");
}

QString signerNeededText()
{
    return whySignerIsNeededText() + u' ' +
           Tr::tr("Ask him over the network, or play both parties here with the secret key, which ends in .smova.");
}

Run runBothParties(const mova::Signer& signer, const mova::Inquiry& inquiry, RandomSource& verifierCoins,
                   Progress& progress)
{
    Run run{Key(signer.key()), inquiry, {}, {}};
    mova::Verifier verifier(signer.publicKey(), inquiry, verifierCoins, progress, &run.log);
    mova::HonestProver prover(signer, progress, &run.log);
    run.messages = mova::converse(verifier, prover);
    run.outcome = verifier.outcome();
    return run;
}

Run checkDocument(const Key& key, const Document& document, const ClaimedSignature& signature,
                  std::optional<long> rounds, Progress& progress)
{
    if (!key.secret()) {
        throw UserError(signerNeededText());
    }
    const mova::Inquiry inquiry = inquiryAbout(key.publicKey(), document, signature, rounds, progress);
    return runBothParties(registry::makeSigner(key.secret(), {}, progress), inquiry, systemRandom(), progress);
}

Run askAboutDocument(const Remote& remote, const Key& key, const Document& document, const ClaimedSignature& signature,
                     std::optional<long> rounds, Progress& progress)
{
    const mova::Inquiry inquiry = inquiryAbout(key.publicKey(), document, signature, rounds, progress);
    auto [messages, log, outcome, failure] = askRemote(remote, key.publicKey(), inquiry, progress);
    Run run{Key(key.publicKey()), inquiry, std::move(messages), std::move(log), outcome, failure, remote.endpoint};
    if (const auto* refusal = mova::findMessage<mova::Refusal>(run.messages);
        refusal && refusal->reason == mova::Refusal::Reason::UnknownKey) {
        run.signersKeyId = keyIdOfSigner(remote, progress);
    }
    return run;
}

mova::Signature convertDocument(const Key& key, const Document& document, Progress& progress)
{
    key.requireSecret();
    return mova::convert(registry::makeSigner(key.secret(), {}, progress), digestOf(document, progress));
}

bool verifyDocument(const Key& key, const Document& document, const ClaimedSignature& signature, Progress& progress)
{
    checkIsNotItsOwnFile(document, signature);
    const mova::Signature read = signature.under(key.publicKey());
    return mova::verifyConversion(key.publicKey(), digestOf(document, progress), read);
}

ordinary::Verification verifyOrdinary(const ordinary::Key& key, const Document& document,
                                      const ClaimedSignature& signature, Progress& progress)
{
    if (signature.source == ClaimedSignature::Source::Words) {
        throw UserError(Tr::tr("A signature of the kind %1 is too long for words. Choose its file.")
                            .arg(fromUtf8(key.scheme().id)));
    }
    checkIsNotItsOwnFile(document, signature);
    const auto read = signatureUnder<ordinary::Signature>(key.id(), signature);
    return key.verify(digestOf(document, progress), read);
}

} // namespace movalab
