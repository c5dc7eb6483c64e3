#include "text/verdict_text.h"

#include "common/language.h"
#include "mova/soundness.h"
#include "text/formula/builders.h"
#include "text/formula/writers.h"
#include "text/key_text.h"

#include <QLocale>

namespace movalab {
namespace {

QString otherSignerText(const Run& run)
{
    const QString asked = fingerprint(run.key.id());
    if (!run.signersKeyId) {
        return Tr::tr("The signer refused the request: it is for another key. You asked about the key %1, and he did "
                      "not say which key is his. Check the address, or ask him for his public key.")
            .arg(asked);
    }
    return Tr::tr("The signer refused the request: it is for another key. You asked about the key %1, and he answers "
                  "for %2. If he is the signer you mean, fetch his key (get-key on the command line), compare its "
                  "fingerprint with the one he shows, and ask again. If not, check the address.")
        .arg(asked, fingerprint(*run.signersKeyId));
}

/// For example "1 in 1,048,576". Longer odds are rounded down to a power of two.
Formula chanceOf(const ZZ& odds)
{
    using namespace formula;
    const long bits = NTL::NumBits(odds);
    return sentence(Tr::tr("1\u00A0in\u00A0%1"), {bits <= 30 ? words(textLocale().toString(qint64{NTL::to_long(odds)}))
                                                             : power(number(2), number(bits - 1))});
}

Formula oddsOfRun(const Run& run, const mova::SecretKey* secret)
{
    const std::optional<mova::RoundBound> bound = mova::roundBound(run.key.publicKey(), secret, run.claim());
    if (!bound) {
        return formula::words(
            Tr::tr("This key's modulus is weak, so nothing is claimed about a lying signer's chance."));
    }
    const QString sentence = bound->assumesSafePrimes
                                 ? Tr::tr("If n is made of two safe primes of equal length, which this key does not "
                                          "prove, a lying signer would pass with a chance of at most %1.")
                                 : Tr::tr("A lying signer would pass with a chance of at most %1.");
    return formula::sentence(sentence, {chanceOf(NTL::power(bound->odds, run.rounds()))});
}

} // namespace

QString verdictTitle(mova::Verdict verdict)
{
    switch (verdict) {
    case mova::Verdict::Confirmed:
        return Tr::tr("Confirmed");
    case mova::Verdict::Denied:
        return Tr::tr("Denied");
    case mova::Verdict::NoProof:
        break;
    }
    return Tr::tr("No proof");
}

QString transcriptTitle(mova::Verdict verdict)
{
    switch (verdict) {
    case mova::Verdict::Confirmed:
        return Tr::tr("Transcript: confirmed");
    case mova::Verdict::Denied:
        return Tr::tr("Transcript: denied");
    case mova::Verdict::NoProof:
        break;
    }
    return Tr::tr("Transcript: no proof");
}

QString outcomeText(mova::Outcome outcome)
{
    switch (outcome) {
    case mova::Outcome::Confirmed:
        return Tr::tr("The signer proved that this is the signature of this document.");
    case mova::Outcome::Denied:
        return Tr::tr("The signer proved that this is not the signature of this document.");
    case mova::Outcome::Unfinished:
        return Tr::tr("The run stopped before the signer opened his answer.");
    case mova::Outcome::Refused:
        return Tr::tr("The signer refused the request.");
    case mova::Outcome::Aborted:
        return Tr::tr("One party broke off the run.");
    case mova::Outcome::Malformed:
        return Tr::tr("A message was out of order or out of range.");
    case mova::Outcome::FalseChallenge:
        return Tr::tr("The verifier's coins do not give the question that she sent.");
    case mova::Outcome::CommitmentMismatch:
        return Tr::tr("The signer opened something other than what he had sealed.");
    case mova::Outcome::WrongAnswer:
        break;
    }
    return Tr::tr("The signer's answer was wrong.");
}

QString outcomeText(const Run& run)
{
    if (const auto* refusal = mova::findMessage<mova::Refusal>(run.messages)) {
        if (refusal->reason == mova::Refusal::Reason::UnknownKey) {
            return otherSignerText(run);
        }
        return Tr::tr("The signer refused the request: %1.").arg(refusalText(refusal->reason));
    }
    return run.failure.isEmpty() ? outcomeText(run.outcome) : run.failure;
}

QString circumstancesText(const Key& key, const std::optional<Endpoint>& signerAddress)
{
    if (!signerAddress) {
        return Tr::tr("Key: %1. Signer: this computer, which played both parties.").arg(keyLabel(key));
    }
    return Tr::tr("Key: %1. Signer: asked at %2.").arg(keyLabel(key), printable(signerAddress->text()));
}

QString circumstancesWithoutSigner(const Key& key)
{
    return Tr::tr("Key: %1. Signer: not asked.").arg(keyLabel(key));
}

QString everyByteCountsText()
{
    return Tr::tr("Every byte of a document counts. A final line break, Windows line ends (CRLF), a byte-order mark or "
                  "a no-break space makes it another document, though it looks the same. Compare its size and digest "
                  "with the signer's.");
}

QString refusalText(mova::Refusal::Reason reason)
{
    switch (reason) {
    case mova::Refusal::Reason::UnknownKey:
        return Tr::tr("it is for another key");
    case mova::Refusal::Reason::Budget:
        return Tr::tr("the budget, or this address's share of it, is spent");
    case mova::Refusal::Reason::Malformed:
        return Tr::tr("it is malformed");
    case mova::Refusal::Reason::Busy:
        return Tr::tr("the signer is too busy just now, or the proof would be too large");
    case mova::Refusal::Reason::Declined:
        break;
    }
    return Tr::tr("declined");
}

QString conversionText(bool isValid)
{
    return isValid ? Tr::tr("The signer vouches for this document: he converted this signature, and its proof holds.")
                   : Tr::tr("The signature has no conversion proof that holds for this document. That does not make it "
                            "false: only the signer can deny it.");
}

QString conversionWarning()
{
    return Tr::tr("Whoever has this file can verify the signature and convince others. That cannot be withdrawn.");
}

QString transcriptText(mova::Outcome outcome)
{
    if (mova::verdictOf(outcome) == mova::Verdict::NoProof) {
        return outcomeText(outcome);
    }
    return Tr::tr("The messages are consistent, not proof: anyone can write such a transcript, for any claim, "
                  "without the secret key.");
}

QString keptByChanceText(const mova::PublicKey& key)
{
    return Tr::tr("By chance, the altered document has the same signature, so the signer rightly confirms it.") + u' ' +
           Tr::plural("With %n-bit signatures that happens to about 1 document in %1.",
                      "With %n-bit signatures that happens to about 1 document in %1.", key.signatureBits())
               .arg(decimal(key.signatureChoices()));
}

Markup oddsMarkup(const Run& run)
{
    return formula::richText(oddsOfRun(run, run.key.secret().get()));
}

Formula oddsSentence(const RunResult& played, bool showsSecrets)
{
    const mova::Strategy* strategy = played.setup.strategy();
    if (played.setup.attack() || (strategy && strategy->means == mova::Strategy::Means::TwoHomomorphisms)) {
        return {};
    }
    const mova::SecretKey* secret = showsSecrets ? played.run.key.secret().get() : nullptr;
    if (played.setup.preset != Preset::ByHand) {
        return oddsOfRun(played.run, secret);
    }
    // In a run by hand the coins have one digit, so a liar could work them out from the question. The bound therefore
    // holds only for a liar who guesses them.
    const Run& run = played.run;
    const mova::PublicKey& key = run.key.publicKey();
    const std::optional<mova::RoundBound> bound = mova::roundBound(key, secret, run.claim());
    if (!bound || bound->assumesSafePrimes) {
        return {};
    }
    ZZ odds = bound->odds;
    if (run.claim() == mova::Claim::Confirm && !key.algebra().isAdditive()) {
        odds = mova::oddsWithSmallCoins(odds, mova::HandCoins::smallBound);
    }
    return formula::sentence(Tr::tr("A liar who bets on the coins would pass with a chance of at most %1."),
                             {chanceOf(NTL::power(odds, run.rounds()))});
}

QString conclusionText(const RunResult& played)
{
    const mova::Outcome outcome = played.run.outcome;
    if (played.setup.attack()) {
        return Tr::tr("She was not after a proof.");
    }
    if (mova::verdictOf(outcome) == mova::Verdict::NoProof) {
        return outcomeText(outcome);
    }
    if (played.setup.strategy()) {
        return Tr::tr("She believes a cheater.");
    }
    return outcome == mova::Outcome::Confirmed ? Tr::tr("The signature is true.") : Tr::tr("The signature is false.");
}

} // namespace movalab
