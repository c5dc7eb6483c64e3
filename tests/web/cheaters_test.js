// The page's verifier against a signer who departs from the protocol, and against bad input.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { BadInput } from "../../resources/web/mova/fields.js";
import { HashStream, taggedHash, toHex } from "../../resources/web/mova/hashing.js";
import { isUnit } from "../../resources/web/mova/numbers.js";
import { checkedKey } from "../../resources/web/mova/public_key.js";
import { signatureWords, symbolsFromFile, symbolsFromWords } from "../../resources/web/mova/signature.js";
import { hasWeakModulus, oddsAgainstLiar } from "../../resources/web/mova/soundness.js";
import { Verifier, defaultRounds } from "../../resources/web/mova/verifier.js";
import { finish, honestRuns, inquiryOf, keyNamed, publicFile, repliesOf, vectors, verifierOf } from "./support.js";

const wordList = signatureWords(readFileSync(new URL("../../resources/words.txt", import.meta.url), "utf8"));

function outcomeAfter(run, replies) {
  const verifier = verifierOf(run);
  replies.forEach((reply) => finish(verifier.receive(reply)));
  return verifier.outcome;
}

test("no change to an honest signer's messages leaves a proof", () => {
  for (const run of honestRuns.filter(({ key }) => key.endsWith("tiny"))) {
    const [claim, commitment, opening] = repliesOf(run);
    const cheats = [
      ["malformed", [commitment]],
      ["malformed", [claim, opening]],
      ["malformed", [claim, claim, commitment, opening]],
      ["malformed", [claim, commitment, commitment, opening]],
      ["malformed", [{ type: "verdict", verdict: "confirmed", outcome: "confirmed" }]],
      ["malformed", [{ ...claim, claim: "confirmed" }, commitment, opening]],
      ["malformed", [claim, { ...commitment, com: commitment.com.slice(2) }, opening]],
      ["malformed", [claim, commitment, { ...opening, values: [] }]],
      ["malformed", [claim, commitment, { ...opening, values: [...opening.values, "0"] }]],
      ["malformed", [claim, commitment, { ...opening, values: opening.values.map((value) => "-" + value) }]],
      ["malformed", [claim, commitment, null]],
      ["commitment-mismatch", [claim, commitment, { ...opening, rho: "00".repeat(32) }]],
      ["commitment-mismatch", [{ ...claim, nonce: "00".repeat(16) }, commitment, opening]],
      ["aborted", [claim, commitment, { type: "abort" }, opening]],
      ["refused", [{ type: "refuse", reason: "budget" }, claim, commitment, opening]],
      ["unfinished", [claim, commitment]],
    ];
    assert.equal(outcomeAfter(run, [claim, commitment, opening]), run.verdict);
    for (const [outcome, replies] of cheats) {
      assert.equal(outcomeAfter(run, replies), outcome, JSON.stringify(replies));
    }
  }
});

test("one wrong answer in a properly sealed envelope is caught, in whichever round it is", () => {
  for (const run of honestRuns.filter(({ key }) => key.endsWith("tiny"))) {
    const [claim, , opening] = repliesOf(run);
    for (let round = 0; round < opening.values.length; round++) {
      const verifier = verifierOf(run);
      finish(verifier.receive(claim));
      const values = opening.values.map((value, index) => BigInt(value) ^ BigInt(index === round));
      const rho = new Uint8Array(32);
      finish(verifier.receive({ type: "commitment", com: toHex(taggedHash("com", verifier.context, values, rho)) }));
      finish(verifier.receive({ type: "opening", values: values.map(String), rho: toHex(rho) }));
      assert.equal(verifier.outcome, "wrong-answer");
    }
  }
});

test("her coins cover their ranges, and a confirmation does not send the answers", () => {
  const { key, messages } = honestRuns.find((run) => run.key.startsWith("quartic-pi-") && run.verdict === "confirmed");
  const inquiry = { ...inquiryOf(messages[0]), rounds: defaultRounds(keyNamed(key)) };
  for (const claim of ["confirm", "deny"]) {
    const verifier = new Verifier(keyNamed(key), inquiry, new HashStream("coins"));
    const challenge = finish(verifier.receive({ ...messages[1], claim }));
    const { r, a, lambda } = verifier.coins;
    assert.deepEqual(Object.keys(challenge), claim === "deny" ? ["type", "u", "w"] : ["type", "u"]);
    assert.ok(r.every((each) => isUnit(each, verifier.key.n)) && new Set(r).size === challenge.u.length);
    assert.deepEqual(new Set(a.flat()), new Set([0n, 1n, 2n, 3n]));
    assert.deepEqual(new Set(lambda), new Set(claim === "deny" ? [0n, 1n] : []));
  }
});

test("the default rounds leave a liar one chance in a million at most", () => {
  for (const { name } of vectors.keys.filter((each) => each.name.endsWith("large"))) {
    for (const [claim, rounds] of Object.entries(defaultRounds(keyNamed(name)))) {
      assert.ok(oddsAgainstLiar(keyNamed(name), claim, rounds) >= 1n << 20n, name);
    }
    assert.ok(!hasWeakModulus(keyNamed(name)), name);
  }
  const prime = (1n << 521n) - 1n;
  assert.ok(hasWeakModulus({ n: prime * 65521n, bits: 537 }));
  assert.ok(hasWeakModulus({ n: prime ** 3n, bits: 1563 }));
});

test("a key proof with a number out of range is refused, even if its equation holds", () => {
  const file = publicFile(vectors.keys.find(({ name }) => name === "legendre-tiny").secretKey);
  const [first, ...rest] = file.proof;
  const proof = [{ ...first, r: String(BigInt(first.r) + BigInt(file.n)) }, ...rest];
  assert.throws(() => finish(checkedKey({ ...file, proof })), /out of range/);
  assert.throws(() => finish(checkedKey({ ...file, lsig: 129 })), /length of a signature/);
});

test("words are read as people type them, and wrong ones are explained", () => {
  const { name, documents } = vectors.keys.find((each) => each.documents[0].words?.split(" ").length === 2);
  const { words, symbols } = documents[0];
  const [first, second] = words.split(" ");
  const read = (typed) => symbolsFromWords(keyNamed(name), typed, wordList).map(String);
  for (const typed of [` ${words.toLowerCase()}.\r\n`, `\ufeff“${first}\u00a0${second}”`, `${first}\u200b${second}`]) {
    assert.deepEqual(read(typed), symbols, typed);
  }
  assert.throws(() => read(first), /number of words is 1/);
  assert.throws(() => read(`${first} QQQQ`), /QQQQ/);
});

test("a signature's file must be for this key", () => {
  const [{ name, keyId, secretKey, documents }, other] = vectors.keys;
  const file = { format: "movalab-signature", version: 1, kind: secretKey.kind, keyId, symbols: documents[0].symbols };
  const read = (change) => symbolsFromFile(keyNamed(name), JSON.stringify({ ...file, ...change })).map(String);
  assert.deepEqual(read({ keyId: ` ${keyId.toUpperCase()}` }), file.symbols);
  assert.throws(() => read({ keyId: other.keyId }), /another key/);
  assert.throws(() => read({ symbols: file.symbols.slice(1) }), /do not fit/);
  assert.throws(() => read({ kind: "" }), /field “kind”/);
  assert.throws(() => read({ version: 2 }), BadInput);
  assert.throws(() => symbolsFromFile(keyNamed(name), "> {"), /not a signature file/);
});
