#include "report/verdict_text.h"

#include "report/markup.h"

namespace movalab {

QString verdictTitle(Verdict verdict)
{
    switch (verdict) {
    case Verdict::Confirmed:
        return Tr::tr("Confirmed");
    case Verdict::Denied:
        return Tr::tr("Denied");
    case Verdict::NoProof:
        break;
    }
    return Tr::tr("No proof");
}

QString outcomeText(Outcome outcome)
{
    switch (outcome) {
    case Outcome::Confirmed:
        return Tr::tr("The signer proved that this is the signature of this document.");
    case Outcome::Denied:
        return Tr::tr("The signer proved that this is not the signature of this document.");
    case Outcome::Unfinished:
        return Tr::tr("The run stopped before the signer opened his answer.");
    case Outcome::Refused:
        return Tr::tr("The signer refused the request.");
    case Outcome::Aborted:
        return Tr::tr("One party broke off the run.");
    case Outcome::Malformed:
        return Tr::tr("A message was out of order or out of range.");
    case Outcome::FalseChallenge:
        return Tr::tr("The verifier's coins do not give the challenge that she sent.");
    case Outcome::BrokenSeal:
        return Tr::tr("The signer opened something other than what he had sealed.");
    case Outcome::WrongAnswer:
        break;
    }
    return Tr::tr("The signer's answer was wrong.");
}

QString outcomeText(const Run& run)
{
    if (const auto* refusal = findMessage<Refusal>(run.messages)) {
        return Tr::tr("The signer refused the request: %1.").arg(refusalText(refusal->reason));
    }
    return run.trouble.isEmpty() ? outcomeText(run.outcome) : run.trouble;
}

QString refusalText(Refusal::Reason reason)
{
    switch (reason) {
    case Refusal::Reason::UnknownKey:
        return Tr::tr("it is for another key");
    case Refusal::Reason::Budget:
        return Tr::tr("the budget, or this address's share of it, is spent");
    case Refusal::Reason::Malformed:
        return Tr::tr("it is malformed");
    case Refusal::Reason::Busy:
        return Tr::tr("it cannot be answered just now, or is too large");
    case Refusal::Reason::Declined:
        break;
    }
    return Tr::tr("declined");
}

QString conversionText(bool isValid)
{
    return isValid ? Tr::tr("The signer converted this signature, and its proof holds for this document.")
                   : Tr::tr("The signature has no conversion proof that holds for this document. That does not make it "
                            "false: only the signer can deny it.");
}

QString conversionWarning()
{
    return Tr::tr("Whoever has this file can verify the signature and convince others. That cannot be withdrawn.");
}

QString transcriptText(Outcome outcome)
{
    if (verdictOf(outcome) == Verdict::NoProof) {
        return outcomeText(outcome);
    }
    return Tr::tr("The messages are consistent, not proof: anyone can write such a transcript, for any claim, "
                  "without the secret key.");
}

QString keptByChanceText(const PublicKey& key)
{
    return Tr::tr("By chance, the altered document has the same signature, so the signer rightly confirms it. With "
                  "%1-bit signatures that happens to about 1 document in %2.")
        .arg(QString::number(key.signatureBits()), decimal(key.signatureChoices()));
}

QString oddsMarkup(const Run& run)
{
    const Algebra& algebra = run.key.publicKey().algebra();
    const ZZ eachRound = run.claim() == Claim::Confirm ? algebra.confirmationOdds() : algebra.lambdaBound();
    return Tr::tr("A lying signer would pass with a chance of at most %1.")
        .arg(markup::oneIn(NTL::power(eachRound, run.rounds())));
}

QString oddsMarkup(const PlayedScenario& played)
{
    const Strategy* strategy = played.scenario.strategy();
    const bool hasInvalidKey = strategy && strategy->means == Strategy::Means::TwoHomomorphisms;
    return hasInvalidKey || played.scenario.attack() ? QString() : oddsMarkup(played.run);
}

QString conclusionText(const PlayedScenario& played)
{
    const Outcome outcome = played.run.outcome;
    if (played.scenario.attack()) {
        return Tr::tr("She was not after a proof.");
    }
    if (verdictOf(outcome) == Verdict::NoProof) {
        return outcomeText(outcome);
    }
    if (played.scenario.strategy()) {
        return Tr::tr("She believes a cheater.");
    }
    return outcome == Outcome::Confirmed ? Tr::tr("The signature is true.") : Tr::tr("The signature is false.");
}

} // namespace movalab
