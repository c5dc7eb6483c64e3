// The activity "Check my signature": a list of documents, and the run that checks one of them.

import { plural, tr } from "../language.js";
import { digestOfText, toHex } from "../mova/hashing.js";
import { isClassroomSize } from "../mova/soundness.js";
import { defaultRounds } from "../mova/verifier.js";
import {
  announce,
  button,
  element,
  errorNotice,
  fill,
  notice,
  progress,
  shortDigits,
  signedDocument,
} from "./elements.js";
import { keyWithId } from "./keys.js";
import { movesOf } from "./moves.js";
import { ownDocumentForm } from "./own_document.js";
import { newRun, playRun } from "./run.js";
import { Saved } from "./saved.js";
import { verdictOf, verdictStamp } from "./verdicts.js";

/**
 * @typedef {import("./own_document.js").Question} Question
 * @typedef {import("../mova/public_key.js").PublicKey} PublicKey
 * @typedef {import("./run.js").SavedRun} SavedRun
 */

const LEAST_SOUND_BITS = 2048;

/** @type {Saved<{keyId: string, question: Question, run: SavedRun} | null>} The run that is on the screen. */
const openRun = new Saved("sessionStorage", "check-run", null);
/** @type {Saved<Record<string, import("../mova/verifier.js").Outcome>>} How the latest run for each question ended. */
const outcomes = new Saved("sessionStorage", "check-outcomes", {});

/** @param {import("./types.js").PublishedDocument} published */
function questionAbout({ text, words, symbols }) {
  const signature = words ?? shortDigits(symbols[0]);
  return { title: text, signature, digest: toHex(digestOfText(text)), symbols };
}

/** @param {PublicKey} key */
function keySummary(key) {
  const weakSize =
    key.bits < LEAST_SOUND_BITS ? tr("Its n is below the usual minimum of %1 bits.", LEAST_SOUND_BITS) : "";
  const warning = isClassroomSize(key)
    ? tr("That is classroom size: anyone can factor it and forge signatures.")
    : weakSize;
  return element(
    "section",
    "card stack tight",
    element(
      "p",
      "",
      tr(
        "✓ Your phone has checked the signer's key: it is well formed. To be sure that it is his, compare this fingerprint with the one that he shows:",
      ),
    ),
    element("p", "words", key.fingerprint()),
    element("p", "muted", plural("It has %n bits.", "It has %n bit.", key.bits), " ", warning),
  );
}

export class CheckView {
  /** @param {import("./types.js").CheckActivity} activity */
  constructor(activity) {
    this.activity = activity;
    /** @type {PublicKey | null} */
    this.key = null;
    this.keyPlace = element("div", "stack");
    this.documentList = element("div", "stack");
    this.listScreen = element(
      "div",
      "stack",
      element("h1", "", tr("Check my signature")),
      element(
        "p",
        "",
        tr("Are these signatures true? Nobody can tell by looking. Ask the signer, and make him prove it."),
      ),
      this.documentList,
      this.keyPlace,
    );
    this.element = element("div", "", this.listScreen);
    window.onpopstate = () => this.element.isConnected && this.showList();
    void this.start();
  }

  /**
   * Takes the activity's new state. Returns false if that needs a new view.
   * @param {import("./types.js").Activity} activity
   */
  update(activity) {
    if (activity.type !== "check" || activity.keyId !== this.activity.keyId) {
      return false;
    }
    this.activity = activity;
    this.showDocuments();
    return true;
  }

  /** @private */
  async start() {
    const key = await keyWithId(this.activity.keyId, this.keyPlace);
    if (!key) {
      return;
    }
    this.key = key;
    fill(
      this.keyPlace,
      ownDocumentForm(key, (question) => this.ask(key, question)),
      keySummary(key),
    );
    this.showDocuments();
    if (openRun.value?.keyId === this.activity.keyId) {
      await this.showRun(key, openRun.value.question, openRun.value.run);
    }
  }

  /**
   * @private
   * @param {Question} question
   */
  outcomeName({ digest, symbols }) {
    return [this.activity.keyId, digest, ...symbols].join(" ");
  }

  /** @private */
  showDocuments() {
    const { key } = this;
    if (!key) {
      return;
    }
    const cards = this.activity.documents.map(questionAbout).map((question) => {
      const outcome = outcomes.value[this.outcomeName(question)];
      const verdict = outcome ? verdictOf(outcome) : null;
      return element(
        "section",
        "card stack",
        signedDocument(question.title, question.signature),
        element(
          "div",
          "split",
          button(verdict ? tr("Ask again") : tr("Ask the signer"), verdict ? "" : "primary", () =>
            this.ask(key, question),
          ),
          verdict && element("span", `badge ${verdict.tone}`, verdict.title),
        ),
      );
    });
    fill(
      this.documentList,
      ...cards,
      cards.length ? null : notice("info", tr("The signer has not published a document yet.")),
    );
  }

  /**
   * @private
   * @param {PublicKey} key
   * @param {Question} question
   */
  ask(key, question) {
    // The phone's own Back then leads to the documents, and not away from the page.
    if (history.state !== "run") {
      history.pushState("run", "");
    }
    void this.showRun(key, question, newRun({ ...question, rounds: defaultRounds(key) }));
  }

  /** @private */
  showList() {
    openRun.set(null);
    this.showDocuments();
    fill(this.element, this.listScreen);
    window.scrollTo(0, 0);
    announce(this.documentList);
  }

  /**
   * @private
   * @param {PublicKey} key
   * @param {Question} question
   * @param {SavedRun} saved
   */
  async showRun(key, question, saved) {
    const verdict = element("div", "stack");
    const moves = element("div", "stack");
    const back = () => button(tr("← All documents"), "", () => this.showList());
    const screen = element(
      "div",
      "stack",
      element("div", "split", back()),
      element("section", "card", signedDocument(question.title || tr("(an empty text)"), question.signature)),
      verdict,
      moves,
    );
    fill(this.element, screen);
    window.scrollTo(0, 0);
    try {
      if (!key.areSymbols(saved.symbols.map(BigInt))) {
        throw new Error(tr("This cannot be a signature under the signer's key."));
      }
      const { verifier, failure } = await playRun("check", key, saved, {
        save: (run) => this.element.contains(screen) && openRun.set({ keyId: this.activity.keyId, question, run }),
        showMoves: (playing) => fill(moves, movesOf(playing)),
        showStatus: (status, share) => fill(verdict, progress(status, share)),
      });
      outcomes.set({ ...outcomes.value, [this.outcomeName(question)]: verifier.outcome });
      this.showDocuments();
      const hints = question.hints?.map((hint) => tr(hint)).join(" ");
      const isProved = verifier.outcome === "confirmed" || verifier.outcome === "denied";
      fill(
        verdict,
        verdictStamp(verifier, failure),
        hints && verifier.outcome === "denied" ? notice("info", hints) : null,
        isProved ? null : button(tr("Ask again"), "primary", () => this.ask(key, question)),
      );
      moves.append(back());
    } catch (error) {
      fill(verdict, errorNotice(error));
    }
    announce(verdict);
  }
}
