// The form in which a student gives a document and a signature of their own.

import { marked, tr } from "../language.js";
import { demand } from "../mova/fields.js";
import { digestOfText, toHex } from "../mova/hashing.js";
import { signatureWords, symbolsFromFile, symbolsFromWords } from "../mova/signature.js";
import { announce, button, element, errorNotice, fill, progress, shortDigits } from "./elements.js";
import { fetchText } from "./hall.js";
import { digestOfFile } from "./work.js";

/**
 * A document and a signature to ask about. `title` and `signature` are what the page shows of them, and `hints` are
 * what it says after a denial. They are kept in English, since the language may change while the question is saved.
 * @typedef {{title: string, signature: string, digest: string, symbols: string[], hints?: string[]}} Question
 */

const MOST_SIGNATURE_FILE_BYTES = 16 << 20;
const MOST_TITLE_LENGTH = 200;

/**
 * A file's text. Unlike Blob.text(), this reader follows a byte-order mark, so it also reads UTF-16.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
function readText(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/**
 * Points out what a phone's keyboard may have put into a text unnoticed.
 * @param {string} typed
 */
function hintsAbout(typed) {
  return [
    marked("Every byte of a document counts."),
    typed === typed.trim() ? "" : marked("Your text begins or ends with a space or a line break."),
    /[‘’“”„]/.test(typed)
      ? marked("Your text has a curly quotation mark or apostrophe, where the signer's may be straight.")
      : "",
  ].filter((hint) => hint !== "");
}

/**
 * A field for a file that stands in for a typed field. Whichever was filled in last empties the other.
 * @param {HTMLInputElement | HTMLTextAreaElement} typed
 */
function fileInsteadOf(typed) {
  const picker = element("input", "");
  picker.type = "file";
  picker.addEventListener("change", () => (typed.value = ""));
  typed.addEventListener("input", () => (picker.value = ""));
  // A phone's keyboard must not improve what is typed, since every byte counts.
  typed.spellcheck = false;
  for (const help of ["autocapitalize", "autocomplete", "autocorrect"]) {
    typed.setAttribute(help, "off");
  }
  return picker;
}

/**
 * @param {import("../mova/public_key.js").PublicKey} key
 * @param {string} typedWords
 * @param {File | undefined} file
 */
async function readSignature(key, typedWords, file) {
  if (file) {
    demand(file.size <= MOST_SIGNATURE_FILE_BYTES, tr("This file is too large to be a signature."));
    const symbols = symbolsFromFile(key, await readText(file));
    return { symbols, signature: key.isRsa ? shortDigits(symbols[0]) : file.name };
  }
  demand(
    typedWords.trim() !== "",
    key.isRsa ? tr("Choose the signature's file.") : tr("Type the signature's words, or choose its file."),
  );
  const symbols = symbolsFromWords(key, typedWords, signatureWords(await fetchText("/words.txt")));
  return { symbols, signature: typedWords.trim().toUpperCase() };
}

/**
 * @param {import("../mova/public_key.js").PublicKey} key
 * @param {(question: Question) => void} ask
 */
export function ownDocumentForm(key, ask) {
  const text = element("textarea", "");
  const documentFile = fileInsteadOf(text);
  const words = element("input", "");
  const signatureFile = fileInsteadOf(words);
  const status = element("div", "stack");
  const submit = button(tr("Ask the signer about this"), "primary", async () => {
    submit.disabled = true;
    try {
      const { symbols, signature } = await readSignature(key, words.value, signatureFile.files?.[0]);
      const file = documentFile.files?.[0];
      const digest = file
        ? await digestOfFile(file, (share) => fill(status, progress(tr("Your phone is reading the file…"), share)))
        : digestOfText(text.value);
      const title = file?.name ?? text.value.slice(0, MOST_TITLE_LENGTH);
      fill(status);
      ask({
        title,
        signature,
        digest: toHex(digest),
        symbols: symbols.map(String),
        hints: hintsAbout(file ? "" : text.value),
      });
    } catch (error) {
      fill(status, errorNotice(error));
      announce(status);
    }
    submit.disabled = false;
  });
  return element(
    "details",
    "card",
    element("summary", "", tr("Check a document of your own")),
    element(
      "div",
      "stack",
      element("label", "", tr("The text"), text),
      element("label", "", tr("or the file"), documentFile),
      key.isRsa ? null : element("label", "", tr("The signature's words"), words),
      element("label", "", key.isRsa ? tr("The signature's file") : tr("or the signature's file"), signatureFile),
      element(
        "p",
        "muted",
        tr(
          "The document stays on your phone. The signer gets its digest, and can recognise a document that he has or can guess.",
        ),
      ),
      status,
      submit,
    ),
  );
}
