// Words the outcome of a run. It comes from the phone's own verifier, and never from the signer's computer.

import { grouped, marked, tr } from "../language.js";
import { bitLength } from "../mova/numbers.js";
import { hasWeakModulus, isClassroomSize, oddsAgainstLiar } from "../mova/soundness.js";
import { stamp } from "./elements.js";

/** @typedef {import("../mova/verifier.js").Verifier} Verifier */

const OUTCOMES = {
  confirmed: marked("The signer proved that this is the signature of this document."),
  denied: marked("The signer proved that this is not the signature of this document."),
  unfinished: marked("The run stopped before the signer opened his answer."),
  refused: marked("The signer refused the request."),
  aborted: marked("The signer broke off the run."),
  malformed: marked("A message of the signer's was out of order or out of range."),
  "commitment-mismatch": marked("The signer opened something other than what he had sealed."),
  "wrong-answer": marked("The signer's answer was wrong."),
};

const REFUSALS = new Map([
  ["budget", marked("The signer refused the request: he has answered as many as his budget allows.")],
  ["busy", marked("The signer refused the request: he is too busy just now. Try again in a moment.")],
  ["declined", marked("The signer declined the request.")],
]);

/**
 * The title and the tone of a verdict. Every outcome but two proves nothing.
 * @param {import("../mova/verifier.js").Outcome} outcome
 * @returns {{title: string, tone: import("./elements.js").Tone}}
 */
export function verdictOf(outcome) {
  if (outcome === "confirmed") {
    return { title: tr("Confirmed"), tone: "good" };
  }
  return outcome === "denied" ? { title: tr("Denied"), tone: "bad" } : { title: tr("No proof"), tone: "caution" };
}

/**
 * For example "1 in 1,048,576". Longer odds are rounded down to a power of two.
 * @param {bigint} odds
 */
export function chanceText(odds) {
  const bits = bitLength(odds);
  const raised = Array.from(String(bits - 1), (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]).join("");
  return tr("1\u00a0in\u00a0%1", bits <= 30 ? grouped(odds) : "2" + raised);
}

/** @param {Verifier} verifier */
function oddsText(verifier) {
  if (hasWeakModulus(verifier.key)) {
    return tr("This key's modulus is weak, so nothing is claimed about a lying signer's chance.");
  }
  const chance = chanceText(oddsAgainstLiar(verifier.key, verifier.claim, verifier.roundCount()));
  return verifier.key.isRsa
    ? tr(
        "If n is made of two safe primes of equal length, which this key does not prove, a lying signer would pass with a chance of at most %1.",
        chance,
      )
    : tr("A lying signer would pass with a chance of at most %1.", chance);
}

/**
 * @param {Verifier} verifier
 * @param {string} [failure] why the run could not go on
 */
export function verdictStamp(verifier, failure) {
  const { title, tone } = verdictOf(verifier.outcome);
  if (tone !== "caution") {
    const warning = isClassroomSize(verifier.key)
      ? tr("The key is of classroom size, so anyone could find its secret.")
      : null;
    return stamp(tone, title, tr(OUTCOMES[verifier.outcome]), oddsText(verifier), warning);
  }
  const reason = failure ?? tr(REFUSALS.get(verifier.refusal) ?? OUTCOMES[verifier.outcome]);
  return stamp(tone, title, reason, tr("That says nothing about the signature, either way."));
}
