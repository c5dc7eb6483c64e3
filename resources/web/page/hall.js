// The page's requests to the program. Each may safely be sent twice, so one that fails is simply sent again.

import { marked, tr } from "../language.js";
import { toHex } from "../mova/hashing.js";
import { Saved } from "./saved.js";

/** The program holds a request for 20 s at most, so one that takes much longer is lost. */
const TIMEOUT_MS = 45_000;
const LONGEST_PAUSE_MS = 4000;

const REFUSALS = new Map([
  ["door-closed", marked("The lecturer has closed the door, so nobody new can join just now.")],
  ["full", marked("The hall is full.")],
  ["bad-nickname", marked("A nickname needs at least one letter, digit or sign, and may have up to 24.")],
  ["removed", marked("The lecturer has removed you from the hall.")],
  ["not-now", marked("The lecturer has moved on to something else.")],
  ["run-over", marked("The signer stopped waiting for your phone, perhaps because it was asleep or offline.")],
]);

/** @param {string} reason the id that the program gave */
export function refusalText(reason) {
  const known = REFUSALS.get(reason);
  return known ? tr(known) : tr("The lecturer's computer refused the request (%1).", reason);
}

/** The program has turned a request down. Sending it again would not help. */
export class Refusal extends Error {
  /** @param {string} reason */
  constructor(reason) {
    super(refusalText(reason));
    this.reason = reason;
  }
}

/** @param {number} byteCount */
export function randomHex(byteCount) {
  return toHex(crypto.getRandomValues(new Uint8Array(byteCount)));
}

/** The secret by which the program knows this student again. */
const token = new Saved("localStorage", "token", randomHex(16));
token.set(token.value);

/** @type {Set<AbortController>} The requests that are on their way, and the pauses between tries. */
const waiting = new Set();

/** After sleep or a change of network, a request may hang on a dead connection. So all of them start again. */
function retryNow() {
  if (!document.hidden) {
    waiting.forEach((controller) => controller.abort());
  }
}
document.addEventListener("visibilitychange", retryNow);
window.addEventListener("online", retryNow);

/**
 * Runs the action with a signal that fires after the time, or as soon as retryNow() is called.
 * @template Result
 * @param {number} milliseconds
 * @param {(signal: AbortSignal) => Promise<Result>} action
 */
async function withDeadline(milliseconds, action) {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), milliseconds);
  waiting.add(controller);
  try {
    return await action(controller.signal);
  } finally {
    clearTimeout(timer);
    waiting.delete(controller);
  }
}

/** @param {boolean} isOffline */
function showOffline(isOffline) {
  document.getElementById("offline")?.toggleAttribute("hidden", !isOffline);
}

/**
 * Sends a request until it is answered, and returns the reply's text. Throws a Refusal.
 * @param {string} path
 * @param {object} [body] with one, the request is a POST
 */
export async function fetchText(path, body) {
  const request = {
    headers: { Authorization: `Bearer ${token.value}` },
    ...(body ? { method: "POST", body: JSON.stringify(body) } : {}),
  };
  for (let failures = 0; ; failures++) {
    try {
      const [response, text] = await withDeadline(TIMEOUT_MS, async (signal) => {
        const answered = await fetch(path, { ...request, signal });
        return /** @type {const} */ ([answered, await answered.text()]);
      });
      if (response.status < 500) {
        showOffline(false);
        if (!response.ok) {
          throw new Refusal(text.trim());
        }
        return text;
      }
    } catch (error) {
      if (error instanceof Refusal) {
        throw error;
      }
    }
    // One failure is usual after the screen wakes, and is not worth a warning.
    showOffline(failures > 0);
    // The pause is random, so that a whole class does not come back in the same instant.
    const pause = Math.min(200 * 2 ** failures, LONGEST_PAUSE_MS) * (0.5 + Math.random() / 2);
    await withDeadline(pause, (signal) => new Promise((resolve) => signal.addEventListener("abort", resolve)));
  }
}

/**
 * Like fetchText(), for a reply in JSON.
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<unknown>}
 */
export async function fetchJson(path, body) {
  return JSON.parse(await fetchText(path, body));
}

/**
 * The hall's state as soon as it differs from that revision, or after a while in any case.
 * @param {string} revision
 */
export async function nextState(revision) {
  const state = await fetchJson(`/api/state/${revision}`);
  showOffline(false);
  return /** @type {import("./types.js").HallState} */ (state);
}
