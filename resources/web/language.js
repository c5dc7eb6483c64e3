// The language of the page's text. The sources hold the English, which is also the key to each translation.

import { french } from "./languages/fr.js";

/**
 * @typedef {Partial<Record<Intl.LDMLPluralRule, string>>} Forms a text for each of a language's plural categories
 * @typedef {string | number} Argument
 */

/**
 * @typedef {object} Catalogue
 * @property {string} name what the language calls itself
 * @property {string} [note] what the footer says about the translation
 * @property {Record<string, string>} texts
 * @property {Record<string, Forms>} plurals by their English form for many
 */

/** @type {Record<string, Catalogue>} Each language by its code. */
export const CATALOGUES = { en: { name: "English", texts: {}, plurals: {} }, fr: french };

let language = "en";

/**
 * The first of these languages that the page has, or else English. A region, as in "fr-CH", plays no part.
 * @param {readonly string[]} preferred
 */
export function languageFor(preferred) {
  const codes = preferred.map((tag) => tag.split("-")[0].toLowerCase());
  return codes.find((code) => Object.keys(CATALOGUES).includes(code)) ?? "en";
}

/**
 * Text that was made earlier stays as it is.
 * @param {string} code one of CATALOGUES
 */
export function setLanguage(code) {
  language = code;
}

/**
 * Fills all placeholders in one pass, so that an argument is never searched for more of them.
 * @param {string} text
 * @param {Argument[]} values
 * @param {number} [count]
 */
function filled(text, values, count) {
  return text.replace(/%([1-9n])/g, (_, place) => String(place === "n" ? count : values[Number(place) - 1]));
}

/**
 * A whole sentence or label in the language in use, with the values in place of %1, %2 and so on.
 * @param {string} english one string literal, or a result of marked()
 * @param {Argument[]} values
 */
export function tr(english, ...values) {
  return filled(CATALOGUES[language].texts[english] ?? english, values);
}

/**
 * Like tr(), for a text that depends on a count, which is %n. The two texts are the English forms.
 * @param {string} many
 * @param {string} one
 * @param {number} count
 * @param {Argument[]} values
 */
export function plural(many, one, count, ...values) {
  const forms = CATALOGUES[language].plurals[many] ?? { one, other: many };
  return filled(forms[new Intl.PluralRules(language).select(count)] ?? forms.other ?? many, values, count);
}

/**
 * Marks a text that is kept in English, and goes through tr() when it is shown.
 * @param {string} english
 */
export function marked(english) {
  return english;
}

/**
 * A number with its digits grouped as the language in use does.
 * @param {number | bigint} number
 */
export function grouped(number) {
  return number.toLocaleString(language);
}
