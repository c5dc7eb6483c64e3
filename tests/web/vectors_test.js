// Holds the page's verifier against answers that were computed elsewhere.

import assert from "node:assert/strict";
import { createHash, randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { BadInput } from "../../resources/web/mova/fields.js";
import { fromHex, toHex } from "../../resources/web/mova/hashing.js";
import { checkedKey } from "../../resources/web/mova/public_key.js";
import { Sha256, sha256 } from "../../resources/web/mova/sha256.js";
import { signatureWords, symbolsFromWords } from "../../resources/web/mova/signature.js";
import { finish, keyNamed, repliesOf, vectors, verifierOf } from "./support.js";

const wordList = signatureWords(readFileSync(new URL("../../resources/words.txt", import.meta.url), "utf8"));

test("SHA-256 agrees with Node's at every length around a block, whole and in pieces", () => {
  for (let length = 0; length < 300; length++) {
    const bytes = randomBytes(length);
    const wanted = createHash("sha256").update(bytes).digest("hex");
    assert.equal(toHex(sha256(bytes)), wanted);
    const cut = (length * 7) % (length + 1);
    assert.equal(toHex(new Sha256().add(bytes.subarray(0, cut)).add(bytes.subarray(cut)).finish()), wanted);
  }
});

test("keys of all five kinds give their ids, their points and their words", () => {
  assert.equal(new Set(vectors.keys.map(({ name }) => keyNamed(name).kind)).size, 5);
  for (const { name, keyId, documents } of vectors.keys) {
    const key = keyNamed(name);
    assert.equal(toHex(key.id), keyId, name);
    for (const { hex, digest, xsig, symbols, words } of documents) {
      assert.equal(toHex(sha256(fromHex(hex))), digest);
      assert.deepEqual(key.documentPoints(fromHex(digest)).map(String), xsig, name);
      assert.ok(key.areSymbols(symbols.map(BigInt)), name);
      if (!key.isRsa) {
        assert.deepEqual(symbolsFromWords(key, words, wordList).map(String), symbols, name);
      }
    }
  }
});

test("every bad key is refused", () => {
  assert.ok(vectors.refused.length > 0);
  for (const { reason, publicKey } of vectors.refused) {
    assert.throws(() => finish(checkedKey(publicKey)), BadInput, reason);
  }
});

test("the verifier sends the recorded messages, and reaches each verdict", () => {
  assert.equal(new Set(vectors.transcripts.map(({ verdict }) => verdict)).size, 3);
  for (const run of vectors.transcripts) {
    const name = `${run.key}: ${run.case}`;
    const verifier = verifierOf(run);
    const sent = [verifier.start(), ...repliesOf(run).map((reply) => finish(verifier.receive(reply)))];
    if (run.case.includes("coins do not give")) {
      // No honest verifier sends such a challenge, so it is the signer who must object.
      assert.notDeepEqual(sent[1], run.messages[2], name);
      continue;
    }
    assert.deepEqual(sent.slice(0, 3), [run.messages[0], run.messages[2], run.messages[4]], name);
    assert.equal(["confirmed", "denied"].includes(verifier.outcome) ? verifier.outcome : "no-proof", run.verdict, name);
  }
});
