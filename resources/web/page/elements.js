// The things that recur on the page. Text enters the page only as text nodes, so it is never read as HTML.

import { tr } from "../language.js";

/**
 * @typedef {Node | string | null} Content
 * @typedef {"good" | "bad" | "caution" | "info"} Tone
 */

const FIRST_COLOURS = ["#70c7ff", "#ffb30f", "#5fd6a4", "#f5a3d3", "#f3ea6b", "#bfaaff", "#ff9678"];
const SVG = "http://www.w3.org/2000/svg";

/**
 * Replaces what an element holds. Null is left out.
 * @param {Element} parent
 * @param {Content[]} contents
 */
export function fill(parent, ...contents) {
  parent.replaceChildren(...contents.filter((content) => content !== null));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} classes
 * @param {Content[]} contents
 */
export function element(tag, classes, ...contents) {
  const made = document.createElement(tag);
  made.className = classes;
  fill(made, ...contents);
  return made;
}

/**
 * @param {string} label
 * @param {string} classes
 * @param {() => unknown} onTap
 */
export function button(label, classes, onTap) {
  const made = element("button", classes, label);
  made.type = "button";
  made.addEventListener("click", onTap);
  return made;
}

/**
 * Moves the focus to the element, which brings it into view and makes a screen reader speak it.
 * @param {HTMLElement} target
 */
export function announce(target) {
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
  target.scrollIntoView({ block: "nearest" });
}

/**
 * @param {Tone} tone
 * @param {string} text
 */
export function notice(tone, text) {
  const made = element("p", `notice ${tone}`, text);
  made.setAttribute("role", "status");
  return made;
}

/** @param {unknown} error */
export function errorNotice(error) {
  return notice("bad", error instanceof Error ? error.message : String(error));
}

/**
 * What the phone is busy with. Without a share, the bar only shows that something goes on.
 * @param {string} status
 * @param {number} [share]
 */
export function progress(status, share) {
  const bar = element("progress", "");
  if (share !== undefined) {
    bar.value = share;
  }
  return element("label", "muted", status, bar);
}

/**
 * A number in full if it is short, and otherwise its last digits.
 * @param {bigint | string} value
 */
export function shortDigits(value) {
  const digits = String(value);
  return digits.length <= 7 ? digits : "…" + digits.slice(-4);
}

/**
 * The colour in which the window draws this value of Hom.
 * @param {bigint} value
 */
export function colourOf(value) {
  return FIRST_COLOURS[Number(value)] ?? `hsl(${((value % 360n) * 137n) % 360n}, 92%, 77%)`;
}

/**
 * A tile in the colour of a value. It is grey if the value is unknown, and has a dashed edge if it is only claimed.
 * @param {bigint | null} value
 */
export function tile(value, isClaimed = false) {
  if (value === null) {
    return element("span", "tile unknown", "?");
  }
  const made = element("span", isClaimed ? "tile claimed" : "tile", shortDigits(value));
  made.style.background = colourOf(value);
  return made;
}

/** @param {boolean} hasPassed */
export function lamp(hasPassed) {
  const made = element("span", hasPassed ? "lamp good" : "lamp bad", hasPassed ? "✓" : "✕");
  made.setAttribute("role", "img");
  made.setAttribute("aria-label", hasPassed ? tr("right") : tr("wrong"));
  return made;
}

/** @param {boolean} isOpen */
export function envelope(isOpen) {
  /** @type {(tag: string, attributes: Record<string, string>) => SVGElement} */
  const shape = (tag, attributes) => {
    const made = document.createElementNS(SVG, tag);
    Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, value));
    return made;
  };
  const label = isOpen ? tr("an open envelope") : tr("a sealed envelope");
  const picture = shape("svg", { class: "envelope", viewBox: "0 0 66 56", role: "img", "aria-label": label });
  picture.append(shape("path", { d: "M2 20H64V55H2Z" }), shape("path", { d: "M2 20L33 41L64 20Z" }));
  picture.append(isOpen ? shape("path", { d: "M2 20L33 1L64 20Z" }) : shape("circle", { cx: "33", cy: "40", r: "6" }));
  return picture;
}

/**
 * The large verdict.
 * @param {Tone} tone
 * @param {string} title
 * @param {(string | null)[]} sentences
 */
export function stamp(tone, title, ...sentences) {
  const paragraphs = sentences.map((sentence) => (sentence ? element("p", "", sentence) : null));
  return element("section", `stamp stack tight ${tone}`, element("h2", "", title), ...paragraphs);
}

/**
 * A document with the signature that is said to belong to it.
 * @param {string} title
 * @param {string} signature
 */
export function signedDocument(title, signature) {
  const heading = element("p", "document", title);
  heading.dir = "auto";
  return element("div", "", heading, element("p", "muted", tr("Signature:"), " ", element("span", "words", signature)));
}
