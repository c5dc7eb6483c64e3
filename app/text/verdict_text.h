#pragma once

#include "text/formula/formula.h"
#include "text/markup.h"
#include "workflow/run_setup.h"

namespace movalab {

/// The verdict as a heading: "Confirmed", "Denied" or "No proof".
[[nodiscard]] QString verdictTitle(mova::Verdict verdict);
/// One sentence on what a live run showed, or why it showed nothing.
[[nodiscard]] QString outcomeText(mova::Outcome outcome);
/// The sentence for the run's outcome, with the reason if the signer refused or the connection failed.
[[nodiscard]] QString outcomeText(const Run& run);
[[nodiscard]] QString refusalText(mova::Refusal::Reason reason);
/// The note that goes with every verdict: which key was used, and where the signer was.
[[nodiscard]] QString circumstancesText(const Key& key, const std::optional<Endpoint>& signerAddress);
/// The note that goes with a verdict on an ordinary or a converted signature, in which no signer takes part.
[[nodiscard]] QString circumstancesWithoutSigner(const Key& key);
/// A hint for a user whose document was rejected, though it may look like the signed one.
[[nodiscard]] QString everyByteCountsText();
/// What a conversion proof shows. conversionWarning() tells the signer what making such a proof means.
[[nodiscard]] QString conversionText(bool isValid);
[[nodiscard]] QString conversionWarning();
/// The heading for a stored transcript, such as "Transcript: confirmed".
[[nodiscard]] QString transcriptTitle(mova::Verdict verdict);
/// What a stored transcript shows, which is less than a live run does.
[[nodiscard]] QString transcriptText(mova::Outcome outcome);

/// Why an altered document was confirmed, with the odds of that happening.
[[nodiscard]] QString keptByChanceText(const mova::PublicKey& key);

/// The chance that a signer whose claim was false would have passed this run,
/// with any condition that the bound rests on.
[[nodiscard]] Markup oddsMarkup(const Run& run);
/// A lying signer's chance of passing a walkthrough's run. Empty where that bound does not apply: the verifier attacks,
/// or the signer's key fits two homomorphisms. An RSA key's exact bound gives its primes away, so it is used only
/// if `showsSecrets`.
[[nodiscard]] Formula oddsSentence(const RunResult& played, bool showsSecrets);
/// How a walkthrough ends, as told by someone who knows who cheated.
[[nodiscard]] QString conclusionText(const RunResult& played);

} // namespace movalab
