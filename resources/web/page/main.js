// Follows the lecturer: joins the hall, and shows whichever activity is on.

import { CheckView } from "./check_view.js";
import { errorNotice, fill } from "./elements.js";
import { Refusal, nextState } from "./hall.js";
import { join } from "./join_view.js";
import { setUpLanguage } from "./language_choice.js";
import { LiarView } from "./liar_view.js";
import { VoteView } from "./vote_view.js";

const NO_REVISION = "0";

/** @param {import("./types.js").Activity} activity */
function viewOf(activity) {
  if (activity.type === "check") {
    return new CheckView(activity);
  }
  return activity.type === "liar" ? new LiarView(activity) : new VoteView(activity);
}

/**
 * Keeps the page up to date for as long as the program knows this student. Throws a Refusal when it no longer does.
 * @param {HTMLElement} place
 * @param {HTMLElement} nickname
 */
async function follow(place, nickname) {
  let view = null;
  for (let revision = NO_REVISION; ;) {
    const state = await nextState(revision);
    if (state.revision !== revision) {
      revision = state.revision;
      nickname.textContent = state.nickname;
      if (!view?.update(state.activity)) {
        view = viewOf(state.activity);
        fill(place, view.element);
        window.scrollTo(0, 0);
      }
    }
  }
}

/**
 * @param {HTMLElement} place
 * @param {HTMLElement} nickname
 */
async function attend(place, nickname) {
  for (;;) {
    try {
      await follow(place, nickname);
    } catch (error) {
      nickname.textContent = "";
      if (!(error instanceof Refusal && error.reason === "not-joined")) {
        fill(place, errorNotice(error));
        return;
      }
      await join(place);
    }
  }
}

setUpLanguage();
const place = document.querySelector("main");
const nickname = document.getElementById("nickname");
if (place && nickname) {
  void attend(place, nickname);
}
