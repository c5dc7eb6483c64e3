// Draws the four moves of a proof as far as they have come, from the verifier's own values.

import { plural, tr } from "../language.js";
import { element, envelope, lamp, shortDigits, tile } from "./elements.js";

/**
 * @typedef {import("../mova/verifier.js").Verifier} Verifier
 * @typedef {import("./elements.js").Content} Content
 */

/** A question with more coins than this shows only the first of them. */
const MOST_COINS_SHOWN = 24;

/** @param {Content[]} contents */
function tiles(contents) {
  return element("div", "tiles", ...contents);
}

/** @param {string[]} sentences */
function explanation(...sentences) {
  return element("p", "muted", sentences.join(" "));
}

/** @param {bigint} value */
function coin(value) {
  return element("span", value === 0n ? "coin" : "coin heads", shortDigits(value));
}

/** @param {Verifier} verifier */
function questions({ claim, expected, coins: { a } }) {
  const built = explanation(
    plural("Your phone tossed coins to build %n numbers.", "Your phone tossed coins to build a number.", a.length),
    tr("Only he can work out a number's colour."),
  );
  if (claim === "deny") {
    return [
      built,
      explanation(
        plural("They make %n rounds.", "They make %n round.", expected.length),
        tr("In each you hid a secret number, which he can find only if the signature is false. You hid:"),
      ),
      tiles(expected.map(coin)),
    ];
  }
  return [
    built,
    tiles(expected.map(() => tile(null))),
    explanation(tr("But your coins tell you what he must find, if the signature is true. You keep that to yourself:")),
    tiles(expected.map((value) => tile(value, true))),
  ];
}

/** @param {Verifier} verifier */
function sealedAnswers({ commitment }) {
  const text = tr(
    "You cannot see inside, and he can no longer change what is there. The seal is %1…",
    commitment.slice(0, 8),
  );
  return [element("div", "beside", envelope(false), explanation(text))];
}

/** @param {Verifier} verifier */
function revealedCoins({ key, claimedPairs, coins: { a, lambda } }) {
  // A denial's first question has only the signature's first point, which goes in λ times.
  const exponents = [...a[0], ...lambda.slice(0, 1)];
  const pairs = [...key.keyPairs, ...claimedPairs];
  const shown = exponents
    .slice(0, MOST_COINS_SHOWN)
    .map((exponent, k) => element("div", "round", tile(pairs[k][1], k >= key.keyPairs.length), coin(exponent)));
  return [
    explanation(
      tr("Only now does he see your coins, and he checks that you played fair."),
      tr("Each tile is the colour of a point: the key's first, and then, dashed, the signature's."),
      a.length === 1
        ? tr("Its coin says how often it went into your question.")
        : tr("Its coin says how often it went into your first question."),
    ),
    tiles([...shown, exponents.length > shown.length ? "…" : null]),
  ];
}

/** @param {Verifier} verifier */
function opening({ claim, expected, answers }) {
  const isDenial = claim === "deny";
  const rounds = answers.map((answer, round) =>
    element(
      "div",
      "round",
      isDenial ? coin(expected[round]) : tile(expected[round], true),
      isDenial ? coin(answer) : tile(answer),
      lamp(answer === expected[round]),
    ),
  );
  const text = tr("Your phone compares what it expects, above, with his answer, below.");
  return [element("div", "beside", envelope(true), explanation(text)), tiles(rounds)];
}

function glossary() {
  const entries = [
    [
      tr("Colour."),
      tr("The signer's secret gives each number a colour, which is itself a number. Nobody else can work it out."),
    ],
    [
      tr("Point."),
      tr("A number that the key or the document stands for. The key tells the colours of its own points."),
    ],
    [tr("Signature."), tr("The colours that are claimed for the document's points, written as words.")],
    [
      tr("Question."),
      tr("Some of those points, multiplied together with a random number. Its colour follows from theirs."),
    ],
    [
      tr("Coins."),
      tr("Your random choices of which points go in. He cannot see them until he has sealed his answers."),
    ],
  ];
  const paragraphs = entries.map(([word, meaning]) => element("p", "", element("strong", "", word), " " + meaning));
  return element(
    "details",
    "card",
    element("summary", "", tr("What do the words mean?")),
    element("div", "stack tight", ...paragraphs),
  );
}

/** @param {Verifier} verifier */
export function movesOf(verifier) {
  const hasQuestions = verifier.expected.length > 0;
  const hasEnvelope = verifier.commitment !== "";
  const moves = [
    { party: "verifier", title: tr("1. You send questions"), contents: hasQuestions ? questions(verifier) : null },
    { party: "signer", title: tr("2. He seals his answers"), contents: hasEnvelope ? sealedAnswers(verifier) : null },
    { party: "verifier", title: tr("3. You show your coins"), contents: hasEnvelope ? revealedCoins(verifier) : null },
    {
      party: "signer",
      title: tr("4. He opens the envelope"),
      contents: verifier.answers.length ? opening(verifier) : null,
    },
  ];
  const offer =
    verifier.claim === "confirm"
      ? tr("“Yes, that is my signature, and I will prove it.”")
      : tr("“No, that is not my signature, and I will prove it.”");
  return element(
    "div",
    "stack",
    hasQuestions ? element("p", "", tr("The signer says:"), " ", element("strong", "", offer)) : null,
    element(
      "ol",
      "moves stack tight",
      ...moves.map(({ party, title, contents }) =>
        element(
          "li",
          `move stack tight ${party} ${contents ? "" : "ahead"}`,
          element("h2", "", title),
          ...(contents ?? []),
        ),
      ),
    ),
    glossary(),
  );
}
