#include "workflow/checking.h"

#include "mova/protocol/conversation.h"
#include "mova/protocol/honest_prover.h"
#include "schemes/schemes.h"
#include "store/signature_file.h"
#include "store/words.h"

namespace movalab {

Integers ClaimedSignature::symbols(const PublicKey& key) const
{
    if (source == Source::Words) {
        return symbolsFromWords(key, content);
    }
    if (source == Source::JustMade) {
        made.checkAgainst(key);
        return made.symbols;
    }
    const Signature signature = readSignature(content);
    aboutFile(content, [&] { signature.checkAgainst(key); });
    return signature.symbols;
}

Rounds roundsOrDefault(const PublicKey& key, std::optional<long> rounds)
{
    return rounds ? Rounds{*rounds, *rounds} : defaultRounds(key);
}

QString signerNeededText()
{
    return Tr::tr("This is a public key, and a public key alone cannot tell a true undeniable signature from a false "
                  "one. That is the point of the scheme: the signer must take part, and so decides who may check. "
                  "To play both parties here, use the secret key, which ends in .smova.");
}

Run runBothParties(const Signer& signer, const Inquiry& inquiry, RandomSource& verifierCoins, Progress& progress)
{
    Run run{signer.key(), inquiry, {}, {}};
    Verifier verifier(signer.publicKey(), inquiry, verifierCoins, progress, &run.log);
    HonestProver prover(signer, progress, &run.log);
    run.messages = converse(verifier, prover);
    run.outcome = verifier.outcome();
    return run;
}

Run checkDocument(const Key& key, const Document& document, const ClaimedSignature& signature,
                  std::optional<long> rounds, Progress& progress)
{
    if (!key.secret()) {
        throw UserError(signerNeededText());
    }
    if (signature.source == ClaimedSignature::Source::File && document == Document::file(signature.content)) {
        throw fileError(signature.content,
                        Tr::tr("This is the signature's own file. Name the document that was signed."));
    }
    Inquiry inquiry{{}, signature.symbols(key.publicKey()), roundsOrDefault(key.publicKey(), rounds)};
    // Before the document is read, which can take minutes.
    checkRequest(key.publicKey(), {key.id(), {}, inquiry.symbols, inquiry.rounds, {}});
    inquiry.digest = digestOf(document, progress);
    return runBothParties(makeSigner(key.secret(), {}, progress), inquiry, systemRandom(), progress);
}

} // namespace movalab
