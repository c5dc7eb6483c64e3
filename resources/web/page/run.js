// Carries the messages of one run between the verifier and the signer.
//
// A run is saved as its secret seed and the signer's replies so far. After a reload the verifier is made again from
// those, so she has the same coins, and holds the signer to the envelope that he sent before he saw them.

import { tr } from "../language.js";
import { Field } from "../mova/fields.js";
import { HashStream, fromHex } from "../mova/hashing.js";
import { Verifier } from "../mova/verifier.js";
import { Refusal, fetchJson, randomHex, refusalText } from "./hall.js";
import { complete } from "./work.js";

/**
 * @typedef {object} SavedRun
 * @property {string} id
 * @property {string} seed the secret from which the coins are drawn
 * @property {string} digest
 * @property {string[]} symbols
 * @property {import("../mova/verifier.js").Rounds} rounds
 * @property {unknown[]} replies
 * @property {string} [refusal] the id of the refusal after which the run could not go on
 */

/**
 * @typedef {object} RunObserver
 * @property {(run: SavedRun) => void} save
 * @property {(verifier: Verifier) => void} showMoves
 * @property {(status: string, share?: number) => void} showStatus
 */

/** The signer's second reply is his envelope. Once it is here, the verifier shows her coins. */
const REPLIES_BEFORE_COINS = 2;
const MOST_FRESH_STARTS = 3;

/**
 * @param {Pick<SavedRun, "digest" | "symbols" | "rounds">} inquiry
 * @returns {SavedRun}
 */
export function newRun({ digest, symbols, rounds }) {
  return { id: randomHex(8), seed: randomHex(32), digest, symbols, rounds, replies: [] };
}

/**
 * Sends one message, and waits for the reply as long as the signer says that it is coming.
 * @param {string} path
 * @param {object} message
 * @param {RunObserver} observer
 */
async function exchange(path, message, observer) {
  observer.showStatus(tr("Waiting for the signer…"));
  for (;;) {
    const reply = await fetchJson(path, message);
    if (new Field(reply).field("type").value !== "wait") {
      return reply;
    }
    observer.showStatus(tr("Waiting for the signer, who may have a queue, or want to approve each request…"));
  }
}

/**
 * Plays a saved run from its start, and asks the signer only for the replies that it lacks.
 * @param {"check" | "liar"} activity
 * @param {Verifier} verifier
 * @param {SavedRun} run
 * @param {RunObserver} observer
 */
async function converse(activity, verifier, run, observer) {
  /** @type {object | null} */
  let message = verifier.start();
  for (let move = 0; message !== null; move++) {
    observer.showMoves(verifier);
    if (move === run.replies.length) {
      if (run.refusal !== undefined) {
        return;
      }
      run.replies.push(await exchange(`/api/${activity}/${run.id}/${move}`, message, observer));
      observer.save(run);
    }
    message = await complete(verifier.receive(run.replies[move]), (share) =>
      observer.showStatus(tr("Your phone is building the questions…"), share),
    );
  }
}

/**
 * Plays a new run, or the rest of a saved one. The verdict is the outcome of the verifier that it returns.
 * @param {"check" | "liar"} activity
 * @param {import("../mova/public_key.js").PublicKey} key
 * @param {SavedRun} saved
 * @param {RunObserver} observer
 * @returns {Promise<{verifier: Verifier, failure?: string}>}
 */
export async function playRun(activity, key, saved, observer) {
  let run = saved;
  for (let starts = 1; ; starts++) {
    observer.save(run);
    const inquiry = { digest: fromHex(run.digest), symbols: run.symbols.map(BigInt), rounds: run.rounds };
    const verifier = new Verifier(key, inquiry, new HashStream("phone-coins", fromHex(run.seed)));
    try {
      await converse(activity, verifier, run, observer);
    } catch (error) {
      if (!(error instanceof Refusal)) {
        throw error;
      }
      // A signer who has seen the coins knows whether he would fail. A silent new start would give a liar another try.
      if (error.reason === "run-over" && run.replies.length < REPLIES_BEFORE_COINS && starts <= MOST_FRESH_STARTS) {
        run = newRun(run);
        continue;
      }
      run.refusal = error.reason;
      observer.save(run);
    }
    observer.showMoves(verifier);
    return { verifier, failure: run.refusal === undefined ? undefined : refusalText(run.refusal) };
  }
}
