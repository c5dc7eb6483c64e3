// Shows a question's text, which has bold words and formulas in it.

import { colourOf, element } from "./elements.js";

const MATHML = "http://www.w3.org/1998/Math/MathML";
const MATH_TAGS = new Set(["math", "mrow", "msub", "msup", "msubsup", "mfrac", "mi", "mn", "mo", "mtext", "mspace"]);

/**
 * Builds a formula afresh from parsed MathML. Only the tags above and their text are taken over, so that nothing in a
 * lesson can become a link or a script.
 * @param {Node} parsed
 * @returns {Node}
 */
function rebuilt(parsed) {
  if (!(parsed instanceof Element) || !MATH_TAGS.has(parsed.localName)) {
    return document.createTextNode(parsed.textContent ?? "");
  }
  const made = document.createElementNS(MATHML, parsed.localName);
  made.append(...Array.from(parsed.childNodes, rebuilt));
  if (parsed.localName === "mspace") {
    made.setAttribute("width", parsed.getAttribute("width") ?? "0");
  }
  const colour = parsed.getAttribute("data-colour");
  if (colour !== null) {
    made.setAttribute("data-colour", colour);
    made.style.background = /^[0-9]+$/.test(colour) ? colourOf(BigInt(colour)) : "#dfe3e9";
  }
  return made;
}

/** @param {import("./types.js").Span} span */
function spanOf(span) {
  if ("text" in span) {
    return span.bold ? element("strong", "", span.text) : span.text;
  }
  const formula = rebuilt(new DOMParser().parseFromString(span.mathml, "application/xml").documentElement);
  if (span.block && formula instanceof Element) {
    formula.setAttribute("display", "block");
  }
  return formula;
}

/**
 * @param {import("./types.js").RichText} paragraphs
 * @param {string} classes
 */
export function richText(paragraphs, classes = "") {
  return element("div", `stack tight ${classes}`, ...paragraphs.map((spans) => element("p", "", ...spans.map(spanOf))));
}
