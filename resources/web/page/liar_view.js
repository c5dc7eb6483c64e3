// The activity "Catch the liar": the signer confirms a false signature, and each student tests him one round at a time.

import { tr } from "../language.js";
import { digestOfText, toHex } from "../mova/hashing.js";
import { announce, button, element, errorNotice, fill, notice, progress, signedDocument, stamp } from "./elements.js";
import { keyWithId } from "./keys.js";
import { movesOf } from "./moves.js";
import { newRun, playRun } from "./run.js";
import { Saved } from "./saved.js";
import { chanceText, verdictStamp } from "./verdicts.js";

/**
 * @typedef {import("../mova/public_key.js").PublicKey} PublicKey
 * @typedef {import("./run.js").SavedRun} SavedRun
 */

/**
 * This student's game against one liar.
 * @typedef {object} Game
 * @property {string} keyId
 * @property {boolean[]} rounds whether the liar passed each round that the phone has judged
 * @property {SavedRun} [run] the latest run
 * @property {string} [judgedRun] the id of the latest run that `rounds` includes
 */

/** @type {Saved<Game>} */
const game = new Saved("localStorage", "liar", /** @type {Game} */ ({ keyId: "", rounds: [] }));

/**
 * @param {boolean} hasPassed
 * @param {number} round
 */
function roundStamp(hasPassed, round) {
  if (!hasPassed) {
    return stamp(
      "good",
      tr("Caught him!"),
      tr("In round %1, his answer is not the one that a true signature would give.", round),
      tr("The first dashed tile in step 3 is his lie, and your coin put it into your question."),
    );
  }
  const chance = chanceText(1n << BigInt(round));
  return stamp(
    "caution",
    tr("He got through"),
    tr("The first dashed tile in step 3 is his lie, but your coin left it out of your question."),
    tr("A liar gets this far with a chance of %1.", chance),
  );
}

/**
 * @param {boolean} hasPassed
 * @param {number} index
 */
function roundBadge(hasPassed, index) {
  return hasPassed
    ? element("span", "badge caution", tr("%1: fooled", index + 1))
    : element("span", "badge good", tr("%1: caught him", index + 1));
}

export class LiarView {
  /** @param {import("./types.js").LiarActivity} activity */
  constructor(activity) {
    this.activity = activity;
    /** @type {PublicKey | null} */
    this.key = null;
    this.isPlaying = false;
    if (game.value.keyId !== activity.keyId) {
      game.set({ keyId: activity.keyId, rounds: [] });
    }
    this.nextStep = element("div", "stack");
    this.verdict = element("div", "stack");
    this.moves = element("div", "stack");
    this.element = element(
      "div",
      "stack",
      element("h1", "", tr("Catch the liar")),
      element(
        "p",
        "",
        tr(
          "The signer has made a throw-away key. This signature is false, but he says that it is true. Each round is one chance to catch him.",
        ),
      ),
      element("section", "card", signedDocument(activity.document.text, activity.document.words ?? "")),
      this.nextStep,
      this.verdict,
      this.moves,
    );
    void this.start();
  }

  /**
   * Takes the activity's new state. Returns false if that needs a new view.
   * @param {import("./types.js").Activity} activity
   */
  update(activity) {
    if (activity.type !== "liar" || activity.keyId !== this.activity.keyId) {
      return false;
    }
    this.activity = activity;
    this.showNextStep();
    return true;
  }

  /** @private */
  async start() {
    this.key = await keyWithId(this.activity.keyId, this.verdict);
    this.showNextStep();
    if (this.key && game.value.run) {
      await this.play(this.key, game.value.run);
    }
  }

  /** @private */
  showNextStep() {
    const { key, activity } = this;
    const { rounds } = game.value;
    const played = Math.max(rounds.length, activity.played);
    let next = null;
    if (rounds.includes(false)) {
      next = notice("info", tr("You are done. Watch the projector to see how long the others take."));
    } else if (key && !this.isPlaying) {
      next =
        played < activity.round
          ? button(tr("Toss my coins for round %1", played + 1), "primary", () => this.toss(key))
          : notice("info", tr("Wait for the lecturer to open round %1.", played + 1));
    }
    fill(this.nextStep, rounds.length ? element("div", "tiles", ...rounds.map(roundBadge)) : null, next);
  }

  /**
   * @private
   * @param {PublicKey} key
   */
  toss(key) {
    const { text, symbols } = this.activity.document;
    void this.play(key, newRun({ digest: toHex(digestOfText(text)), symbols, rounds: { confirm: 1, deny: 1 } }));
  }

  /**
   * Changes the saved game, unless the lecturer has started another.
   * @private
   * @param {Partial<Game>} change
   */
  save(change) {
    if (game.value.keyId === this.activity.keyId) {
      game.set({ ...game.value, ...change });
    }
  }

  /**
   * @private
   * @param {PublicKey} key
   * @param {SavedRun} saved
   */
  async play(key, saved) {
    this.isPlaying = true;
    this.showNextStep();
    try {
      const { verifier, failure } = await playRun("liar", key, saved, {
        save: (run) => this.save({ run }),
        showMoves: (playing) => fill(this.moves, movesOf(playing)),
        showStatus: (status, share) => fill(this.verdict, progress(status, share)),
      });
      if (verifier.outcome === "confirmed" || verifier.outcome === "wrong-answer") {
        const hasPassed = verifier.outcome === "confirmed";
        const { run, rounds, judgedRun } = game.value;
        if (run?.id !== judgedRun) {
          this.save({ rounds: [...rounds, hasPassed], judgedRun: run?.id });
        }
        fill(this.verdict, roundStamp(hasPassed, game.value.rounds.length));
      } else {
        fill(this.verdict, verdictStamp(verifier, failure));
      }
    } catch (error) {
      fill(this.verdict, errorNotice(error));
    }
    this.isPlaying = false;
    this.showNextStep();
    announce(this.verdict);
  }
}
