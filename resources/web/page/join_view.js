// The form in which a student gives a nickname.

import { tr } from "../language.js";
import { element, errorNotice, fill } from "./elements.js";
import { fetchText } from "./hall.js";
import { Saved } from "./saved.js";

const lastNickname = new Saved("localStorage", "nickname", "");

/**
 * Shows the form in `place`, and returns once the student is in.
 * @param {HTMLElement} place
 * @returns {Promise<void>}
 */
export function join(place) {
  const nickname = element("input", "");
  nickname.maxLength = 24;
  nickname.required = true;
  nickname.value = lastNickname.value;
  nickname.setAttribute("autocomplete", "nickname");
  nickname.enterKeyHint = "go";
  nickname.addEventListener("input", () => lastNickname.set(nickname.value));
  const status = element("div", "stack");
  const form = element(
    "form",
    "card stack",
    element("h1", "", tr("Join the lecture")),
    element("p", "", tr("Your phone will be a verifier: it questions the signer, and judges his proof by itself.")),
    element("label", "", tr("Your nickname"), nickname),
    element("p", "muted", tr("The class may see it on the projector, and the lecturer can save what you answer.")),
    status,
    element("button", "primary", tr("Join")),
  );
  fill(place, form);
  nickname.focus();
  return new Promise((resolve) => {
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      try {
        await fetchText("/api/join", { nickname: nickname.value });
        resolve();
      } catch (error) {
        fill(status, errorNotice(error));
      }
    });
  });
}
