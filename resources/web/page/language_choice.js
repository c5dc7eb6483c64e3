// Puts the page into the student's language, and offers the others in its footer.

import { CATALOGUES, languageFor, setLanguage, tr } from "../language.js";
import { button, element } from "./elements.js";
import { Saved } from "./saved.js";

const chosen = new Saved("localStorage", "language", "");

/**
 * A button for each language. A change loads the page again, which then carries on from what it has saved.
 * @param {string} current
 */
function languageButtons(current) {
  const buttons = Object.entries(CATALOGUES).map(([code, { name }]) => {
    const made = button(name, "", () => {
      chosen.set(code);
      if (code !== current) {
        location.reload();
      }
    });
    made.lang = code;
    made.setAttribute("aria-pressed", String(code === current));
    return made;
  });
  const group = element("div", "languages", ...buttons);
  group.setAttribute("role", "group");
  group.setAttribute("aria-label", tr("Language"));
  return group;
}

/** Call it before any text is made. It also translates each element of index.html that has the attribute data-tr. */
export function setUpLanguage() {
  const code = languageFor([chosen.value, ...navigator.languages]);
  setLanguage(code);
  document.documentElement.lang = code;
  for (const each of document.querySelectorAll("[data-tr]")) {
    each.textContent = tr((each.textContent ?? "").trim().replace(/\s+/g, " "));
  }
  const footer = document.querySelector("footer");
  const { note } = CATALOGUES[code];
  if (note) {
    footer?.append(element("p", "", note));
  }
  // Without storage, loading the page again would forget both the choice and the student.
  if (chosen.hasStorage) {
    footer?.append(languageButtons(code));
  }
}
