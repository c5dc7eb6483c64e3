// Reads a signature as a student gives it: as words, or as the file that MOVA Lab saved.

import { tr } from "../language.js";
import { BadInput, demand, fileOf } from "./fields.js";
import { toHex } from "./hashing.js";

/** @typedef {import("./public_key.js").PublicKey} PublicKey */

const BITS_PER_WORD = 10;

/**
 * The 1024 words that signatures use, which are every second word of RFC 1751's dictionary.
 * @param {string} dictionary
 */
export function signatureWords(dictionary) {
  return dictionary
    .trim()
    .split(/\s+/)
    .filter((_, index) => index % 2 === 1);
}

/**
 * Cuts typed text into words in upper case. An invisible character may stand inside a word or between two, so it is
 * read in the way that gives `wanted` words.
 * @param {string} typed
 * @param {number} wanted
 */
function splitWords(typed, wanted) {
  const text = typed.toUpperCase();
  const readings = [
    text.replace(/[\p{Cf}\p{M}]/gu, ""),
    text.replace(/(?![\u200b\ufeff])[\p{Cf}\p{M}]/gu, ""),
    text,
  ].map((reading) => reading.match(/[\p{L}\p{N}]+/gu) ?? []);
  return readings.find((words) => words.length === wanted) ?? readings[0];
}

/**
 * The symbols that the typed words stand for. Each word is ten bits: its place in the list. Throws BadInput.
 * @param {PublicKey} key
 * @param {string} typed
 * @param {string[]} wordList the result of signatureWords()
 */
export function symbolsFromWords(key, typed, wordList) {
  demand(!key.isRsa, tr("A signature of this kind is too long for words. Choose its file."));
  const length = key.symbolCount * key.symbolBits;
  const wanted = Math.ceil(length / BITS_PER_WORD);
  const words = splitWords(typed, wanted);
  demand(words.length === wanted, tr("The number of words is %1, but a signature has %2.", words.length, wanted));
  let bits = "";
  for (const word of words) {
    demand(wordList.includes(word), tr("“%1” is not one of the words that signatures use.", word.slice(0, 20)));
    bits += wordList.indexOf(word).toString(2).padStart(BITS_PER_WORD, "0");
  }
  const symbols = Array.from({ length: key.symbolCount }, (_, k) =>
    BigInt("0b" + bits.slice(k * key.symbolBits, (k + 1) * key.symbolBits)),
  );
  demand(!bits.includes("1", length) && key.areSymbols(symbols), tr("No signature under this key has these words."));
  return symbols;
}

/**
 * The symbols in a signature's file. Throws BadInput.
 * @param {PublicKey} key
 * @param {string} text
 */
export function symbolsFromFile(key, text) {
  /** @type {unknown} */
  let json;
  try {
    json = JSON.parse(text);
  } catch {
    throw new BadInput(tr("This is not a signature file, or it was damaged, as by pasting it into an e-mail."));
  }
  const file = fileOf(json, "signature");
  demand(
    toHex(file.field("keyId").bytes(32)) === toHex(key.id),
    tr("This signature was made with another key than %1.", key.fingerprint()),
  );
  demand(file.field("kind").keyword() === key.kind, tr("The field “kind” must be %1, as the key's is.", key.kind));
  const symbols = file.field("symbols").numbers();
  demand(key.areSymbols(symbols), tr("The symbols in this file do not fit the key."));
  return symbols;
}
