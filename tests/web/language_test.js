// The page's catalogues against the texts that its sources mark, and the choice of a language.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { afterEach, test } from "node:test";

import { CATALOGUES, grouped, languageFor, plural, setLanguage, tr } from "../../resources/web/language.js";
import { Field } from "../../resources/web/mova/fields.js";

const web = new URL("../../resources/web/", import.meta.url);
const read = (path) => readFileSync(new URL(path, web), "utf8");
const scripts = ["mova/", "page/"]
  .flatMap((folder) => readdirSync(new URL(folder, web)).map((name) => read(folder + name)))
  .join("\n");

/** The first argument of each call of this function, where it is a string literal. */
function literalsOf(name) {
  const calls = scripts.matchAll(new RegExp(String.raw`\b${name}\(\s*("(?:[^"\\]|\\.)*")`, "g"));
  return Array.from(calls, ([, literal]) => JSON.parse(literal));
}

const staticTexts = Array.from(read("index.html").matchAll(/\bdata-tr\b[^>]*>([^<]*)</g), ([, text]) =>
  text.trim().replace(/\s+/g, " "),
);
const distinct = (texts) => [...new Set(texts)].sort();
const placeholdersOf = (text) => distinct(text.match(/%[1-9n]/g) ?? []);

afterEach(() => setLanguage("en"));

for (const [code, { texts, plurals }] of Object.entries(CATALOGUES).filter(([each]) => each !== "en")) {
  test(`${code}: every marked text has an entry, and no entry is unused`, () => {
    assert.deepEqual(
      Object.keys(texts).sort(),
      distinct([...literalsOf("tr"), ...literalsOf("marked"), ...staticTexts]),
    );
    assert.deepEqual(Object.keys(plurals).sort(), distinct(literalsOf("plural")));
  });

  test(`${code}: every entry has the placeholders of the English`, () => {
    for (const [english, text] of Object.entries(texts)) {
      assert.ok(text, english);
      assert.deepEqual(placeholdersOf(text), placeholdersOf(english), english);
    }
    for (const [english, forms] of Object.entries(plurals)) {
      assert.deepEqual(placeholdersOf(forms.other), placeholdersOf(english), english);
      for (const [category, form] of Object.entries(forms)) {
        assert.ok(new Intl.PluralRules(code).resolvedOptions().pluralCategories.includes(category), english);
        // Another form may have a word in place of the count.
        assert.deepEqual(placeholdersOf(form + "%n"), placeholdersOf(english + "%n"), english);
      }
    }
  });
}

test("a marked text is one literal in double quotes, so that it is found", () => {
  assert.equal(scripts.match(/\b(tr|marked|plural)\(\s*([`']|"[^"]*"\s*\+).*/)?.[0], undefined);
});

test("the French has its own apostrophes and no-break spaces", () => {
  const { note, texts, plurals } = CATALOGUES.fr;
  for (const text of [note, ...Object.values(texts), ...Object.values(plurals).flatMap(Object.values)]) {
    assert.doesNotMatch(text, /['"“”]|[^\u00a0][:;?!»]|«[^\u00a0]/);
  }
});

test("the first language that the page has is chosen", () => {
  assert.equal(languageFor(["de", "fr-CH", "en"]), "fr");
  assert.equal(languageFor(["en-GB", "fr"]), "en");
  assert.equal(languageFor(["", "FR"]), "fr");
  assert.equal(languageFor(["de", "fry", "constructor"]), "en");
  assert.equal(languageFor([]), "en");
});

test("counts and digits follow the language", () => {
  const votes = () => [0, 1, 2, 1e6].map((count) => plural("%n votes", "%n vote", count));
  assert.deepEqual(votes(), ["0 votes", "1 vote", "2 votes", "1000000 votes"]);
  assert.equal(grouped(1n << 20n), "1,048,576");
  setLanguage("fr");
  assert.deepEqual(votes(), ["0 vote", "1 vote", "2 votes", "1000000 votes"]);
  assert.match(grouped(1n << 20n), /^1\s048\s576$/);
});

test("a value is put in as it is", () => {
  assert.equal(tr("%2 and %1", "%2", "$& <b>"), "$& <b> and %2");
});

test("the verifier's errors follow the language", () => {
  const readSymbols = () => new Field({ symbols: ["x"] }).field("symbols").numbers();
  assert.throws(readSymbols, { message: "The item of the field “symbols” must be a decimal number." });
  setLanguage("fr");
  assert.throws(readSymbols, /du champ «\ssymbols\s» doit être un nombre décimal/);
});
