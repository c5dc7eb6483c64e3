// The verifier's side of a confirmation or a denial, as a state machine that knows nothing of the network or the page.
//
//   verifier                     signer
//      | ------- request -------> |   Is this the signature of this document?
//      | <------- claim --------- |   I will confirm it, or I will deny it.
//      | ------ challenge ------> |   Her questions.
//      | <----- commitment ------ |   His answers, sealed in an envelope.
//      | -------- coins --------> |   How she built the questions.
//      | <------ opening -------- |   He opens the envelope, and she compares.

import { BadInput, Field, demand } from "./fields.js";
import { taggedHash, toHex } from "./hashing.js";
import { leastRounds } from "./numbers.js";

/**
 * @typedef {import("./public_key.js").PublicKey} PublicKey
 * @typedef {import("./public_key.js").Pair} Pair
 * @typedef {import("./hashing.js").HashStream} HashStream
 * @typedef {"confirm" | "deny"} Claim
 * @typedef {Record<Claim, number>} Rounds
 * @typedef {{type: string} & Record<string, unknown>} Message
 */

/**
 * @template Result
 * @typedef {import("./public_key.js").Work<Result>} Work
 */

/**
 * The question that is put to the signer: are these the symbols of the document with this digest?
 * @typedef {{digest: Uint8Array, symbols: bigint[], rounds: Rounds}} Inquiry
 */

/**
 * The verifier's random choices: an r and a list a for each question, and in a denial a λ for each round.
 * @typedef {{r: bigint[], a: bigint[][], lambda: bigint[]}} Coins
 */

/**
 * How a run ended. Only the first two prove anything about the signature.
 * @typedef {"confirmed" | "denied" | "unfinished" | "refused" | "aborted" | "malformed" | "commitment-mismatch"
 *   | "wrong-answer"} Outcome
 */

/**
 * The rounds that leave a lying signer one chance in 2^20.
 * @param {PublicKey} key
 * @returns {Rounds}
 */
export function defaultRounds(key) {
  const rounds = leastRounds(key.lambdaBound, 20);
  return { confirm: key.isRsa ? 1 : rounds, deny: rounds };
}

/** @param {bigint[]} numbers */
function decimals(numbers) {
  return numbers.map(String);
}

export class Verifier {
  /**
   * Requires symbols that fit the key.
   * @param {PublicKey} key
   * @param {Inquiry} inquiry
   * @param {HashStream} random the source of her nonce and her coins, whose seed the signer must not know
   */
  constructor(key, inquiry, random) {
    this.key = key;
    this.inquiry = inquiry;
    this.random = random;
    this.nonce = random.read(16);
    /** The document's points with the colours that the signature claims; T in the specification. */
    this.claimedPairs = key.pairs(key.documentPoints(inquiry.digest), inquiry.symbols);
    /** @type {"claim" | "commitment" | "opening" | null} The signer's next message, or null once the run is over. */
    this.awaited = "claim";
    /** @type {Outcome} */
    this.outcome = "unfinished";

    // The rest is filled in as the run goes on.
    this.refusal = "";
    /** @type {Claim} */
    this.claim = "confirm";
    /** The hash that ties his envelope to this run; ctx in the specification. */
    this.context = new Uint8Array(0);
    /** @type {Coins} */
    this.coins = { r: [], a: [], lambda: [] };
    /** @type {bigint[]} For each round, the answer that she expects: a colour, or in a denial her λ. */
    this.expected = [];
    this.commitment = "";
    /** @type {bigint[]} For each round, the answer that was in his envelope. */
    this.answers = [];
  }

  /** @returns {Message} */
  start() {
    return {
      type: "request",
      version: 1,
      keyId: toHex(this.key.id),
      digest: toHex(this.inquiry.digest),
      symbols: decimals(this.inquiry.symbols),
      confirmRounds: this.inquiry.rounds.confirm,
      denyRounds: this.inquiry.rounds.deny,
      nonce: toHex(this.nonce),
    };
  }

  /**
   * Her reply to one of the signer's messages, or null if the run is over.
   * @param {unknown} json
   * @returns {Work<Message | null>}
   */
  *receive(json) {
    const awaited = this.awaited;
    this.awaited = null;
    if (awaited === null) {
      return null;
    }
    try {
      const message = new Field(json);
      const type = message.field("type").keyword();
      if (type === "refuse") {
        this.refusal = message.field("reason").keyword();
        this.outcome = "refused";
      } else if (type === "abort") {
        this.outcome = "aborted";
      } else if (type !== awaited) {
        this.outcome = "malformed";
      } else if (type === "claim") {
        return yield* this.challenge(message);
      } else if (type === "commitment") {
        return this.revealCoins(message);
      } else {
        this.outcome = this.judge(message);
      }
    } catch (error) {
      if (!(error instanceof BadInput)) {
        throw error;
      }
      this.outcome = "malformed";
    }
    return null;
  }

  /** The number of rounds in the proof that the signer has offered. */
  roundCount() {
    return this.inquiry.rounds[this.claim];
  }

  /** @returns {Coins} */
  drawCoins() {
    const { key, random } = this;
    const isDenial = this.claim === "deny";
    // A confirmation mixes all the claimed pairs into one question. A denial has a question for each of them.
    const questions = this.roundCount() * (isDenial ? key.symbolCount : 1);
    const exponents = key.keyPairs.length + (isDenial ? 0 : key.symbolCount);
    /** @type {(count: number, bound: bigint) => bigint[]} */
    const draw = (count, bound) => Array.from({ length: count }, () => random.below(bound));
    return {
      r: key.isRsa ? [] : random.units(key.n, questions),
      a: Array.from({ length: questions }, () => draw(exponents, key.exponentBound)),
      lambda: draw(isDenial ? this.roundCount() : 0, key.lambdaBound),
    };
  }

  /**
   * @private
   * @param {Field} message
   * @returns {Work<Message>}
   */
  *challenge(message) {
    const claim = message.field("claim").keyword();
    demand(claim === "confirm" || claim === "deny", "The signer must offer to confirm or to deny.");
    const { key } = this;
    this.claim = claim;
    const signersNonce = message.field("nonce").bytes(16);
    this.context = taggedHash("ctx", claim, key.id, this.claimedPairs, this.roundCount(), this.nonce, signersNonce);
    this.coins = this.drawCoins();

    const u = [];
    const w = [];
    for (const [index, a] of this.coins.a.entries()) {
      let pairs = [...key.keyPairs, ...this.claimedPairs];
      let exponents = a;
      if (claim === "deny") {
        // The disputed pair goes into both u and w, λ times. Only if it is false does that leave a trace of λ.
        pairs = [...key.keyPairs, this.claimedPairs[index % key.symbolCount]];
        exponents = [...a, this.coins.lambda[Math.floor(index / key.symbolCount)]];
      }
      yield index / this.coins.a.length;
      u.push(key.combinePoints(pairs, this.coins.r[index] ?? 1n, exponents));
      yield (index + 0.5) / this.coins.a.length;
      w.push(key.combineColours(pairs, exponents));
    }
    this.expected = claim === "deny" ? this.coins.lambda : w;
    this.awaited = "commitment";
    return { type: "challenge", u: decimals(u), ...(claim === "deny" ? { w: decimals(w) } : {}) };
  }

  /**
   * @private
   * @param {Field} message
   * @returns {Message}
   */
  revealCoins(message) {
    this.commitment = toHex(message.field("com").bytes(32));
    this.awaited = "opening";
    const { r, a, lambda } = this.coins;
    return {
      type: "coins",
      ...(r.length > 0 ? { r: decimals(r) } : {}),
      a: a.map(decimals),
      ...(lambda.length > 0 ? { lambda: decimals(lambda) } : {}),
    };
  }

  /**
   * @private
   * @param {Field} message
   * @returns {Outcome}
   */
  judge(message) {
    const answers = message.field("values").numbers();
    demand(answers.length === this.expected.length, "The envelope must hold one answer for each round.");
    const sealed = taggedHash("com", this.context, answers, message.field("rho").bytes(32));
    this.answers = answers;
    if (toHex(sealed) !== this.commitment) {
      return "commitment-mismatch";
    }
    if (answers.some((answer, round) => answer !== this.expected[round])) {
      return "wrong-answer";
    }
    return this.claim === "confirm" ? "confirmed" : "denied";
  }
}
