import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { HashStream, fromHex } from "../../resources/web/mova/hashing.js";
import { checkedKey } from "../../resources/web/mova/public_key.js";
import { Verifier } from "../../resources/web/mova/verifier.js";

const folder = process.env.MOVALAB_VECTORS || fileURLToPath(new URL("../vectors", import.meta.url));
export const vectors = JSON.parse(readFileSync(`${folder}/mova.json`, "utf8"));

/** Runs a long computation to its end. */
export function finish(work) {
  for (;;) {
    const { done, value } = work.next();
    if (done) {
      return value;
    }
  }
}

/** The public half of a secret key's file. */
export function publicFile(secretKey) {
  return { ...secretKey, format: "movalab-public-key", secret: undefined };
}

const keys = new Map();

export function keyNamed(name) {
  if (!keys.has(name)) {
    keys.set(name, finish(checkedKey(publicFile(vectors.keys.find((each) => each.name === name).secretKey))));
  }
  return keys.get(name);
}

export function inquiryOf(request) {
  const rounds = { confirm: request.confirmRounds, deny: request.denyRounds };
  return { digest: fromHex(request.digest), symbols: request.symbols.map(BigInt), rounds };
}

/** A verifier who has the nonce and the coins of a recorded run. */
export function verifierOf({ key, messages }) {
  const verifier = new Verifier(keyNamed(key), inquiryOf(messages[0]), new HashStream("test"));
  const { r = [], a, lambda = [] } = messages[4];
  verifier.nonce = fromHex(messages[0].nonce);
  verifier.drawCoins = () => ({ r: r.map(BigInt), a: a.map((each) => each.map(BigInt)), lambda: lambda.map(BigInt) });
  return verifier;
}

/** The signer's messages in a recorded run. */
export function repliesOf({ messages }) {
  return messages.filter((_, index) => index % 2 === 1);
}

export const honestRuns = vectors.transcripts.filter(({ verdict }) => verdict !== "no-proof");
