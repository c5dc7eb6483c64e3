// A run that is interrupted must never give a lying signer a second chance. The network here is a stand-in.

import assert from "node:assert/strict";
import { webcrypto } from "node:crypto";
import { test } from "node:test";

import { honestRuns, keyNamed, repliesOf } from "./support.js";

globalThis.crypto ??= webcrypto;
globalThis.window = { addEventListener() {} };
globalThis.document = { addEventListener() {}, getElementById: () => null };
globalThis.performance.now = () => 0; // so that no computation pauses to let a browser draw
const { newRun, playRun } = await import("../../resources/web/page/run.js");

const recorded = honestRuns[0];
const [claim, commitment] = repliesOf(recorded);
const { digest, symbols } = recorded.messages[0];
const RUN_OVER = "run-over";
const LOST = "lost";

/** Plays a run against these responses, and returns what was posted and what was saved last. */
async function play(responses, run = newRun({ digest, symbols, rounds: { confirm: 20, deny: 20 } })) {
  const posts = [];
  globalThis.fetch = async (path, { body }) => {
    posts.push({ path, body });
    const response = responses.shift() ?? RUN_OVER;
    if (response === LOST) {
      throw new TypeError("Failed to fetch");
    }
    return response === RUN_OVER ? new Response(RUN_OVER, { status: 409 }) : new Response(JSON.stringify(response));
  };
  const saves = [];
  const observer = { save: (each) => saves.push(structuredClone(each)), showMoves() {}, showStatus() {} };
  const { verifier, failure } = await playRun("check", keyNamed(recorded.key), run, observer);
  return { posts, saves, outcome: verifier.outcome, failure };
}

test("a message whose reply is lost or late is posted again as it was", async () => {
  const { posts } = await play([claim, LOST, { type: "wait" }, commitment, { type: "abort" }]);
  assert.equal(posts.length, 5);
  assert.deepEqual([posts[2], posts[3]], [posts[1], posts[1]]);
});

test("a run that ends before the coins are shown starts afresh with other coins", async () => {
  const { posts, outcome } = await play([claim, RUN_OVER, claim, commitment, { type: "abort" }]);
  assert.equal(outcome, "aborted");
  assert.notEqual(posts[3].path, posts[1].path);
  assert.notEqual(posts[3].body, posts[1].body);
});

test("a run that ends after the coins are shown is not started again", async () => {
  const { posts, outcome, failure } = await play([claim, commitment, RUN_OVER]);
  assert.equal(posts.length, 3);
  assert.equal(outcome, "unfinished");
  assert.match(failure, /stopped waiting/);
});

test("after a reload the signer is held to the envelope that he sent", async () => {
  const before = await play([claim, commitment, { type: "abort" }]);
  const after = await play(
    [{ type: "abort" }],
    before.saves.find(({ replies }) => replies.length === 2),
  );
  assert.deepEqual(after.posts, [before.posts[2]]);
});
