// Reads JSON that came from outside: the signer's key, his messages, and a signature's file.

import { tr } from "../language.js";
import { fromHex } from "./hashing.js";

const MOST_DIGITS = 1400;

/** A key, a message or something typed is not what it must be. The message says why. */
export class BadInput extends Error {}

/**
 * @param {boolean} condition
 * @param {string} problem
 * @returns {asserts condition}
 */
export function demand(condition, problem) {
  if (!condition) {
    throw new BadInput(problem);
  }
}

/** A piece of JSON. Each method reads it as one type, or throws BadInput with the field's name. */
export class Field {
  /**
   * @param {unknown} value
   * @param {string} name the field that has this value, or that lists it if it is an item
   */
  constructor(value, name = "", isItem = false) {
    this.value = value;
    this.name = name;
    this.isItem = isItem;
  }

  /**
   * The words with which a sentence about this piece begins.
   * @private
   */
  subject() {
    if (this.name === "") {
      return tr("The JSON");
    }
    return this.isItem ? tr("The item of the field “%1”", this.name) : tr("The field “%1”", this.name);
  }

  /** @param {string} name */
  field(name) {
    demand(typeof this.value === "object" && this.value !== null, tr("%1 must be an object.", this.subject()));
    return new Field(Reflect.get(this.value, name), name);
  }

  items() {
    demand(Array.isArray(this.value), tr("%1 must be a list.", this.subject()));
    return this.value.map((item) => new Field(item, this.name, true));
  }

  /** The text in lower case, without spaces around it. */
  keyword() {
    demand(typeof this.value === "string", tr("%1 must be text.", this.subject()));
    return this.value.trim().toLowerCase();
  }

  count() {
    demand(
      typeof this.value === "number" && Number.isInteger(this.value),
      tr("%1 must be a whole number.", this.subject()),
    );
    return this.value;
  }

  number() {
    const digits = this.keyword();
    demand(digits.length <= MOST_DIGITS && /^[0-9]+$/.test(digits), tr("%1 must be a decimal number.", this.subject()));
    return BigInt(digits);
  }

  numbers() {
    return this.items().map((item) => item.number());
  }

  /** @param {number} length */
  bytes(length) {
    const digits = this.keyword();
    demand(
      digits.length === 2 * length && /^[0-9a-f]*$/.test(digits),
      tr("%1 must be %2 hexadecimal digits.", this.subject(), 2 * length),
    );
    return fromHex(digits);
  }
}

/**
 * Checks the two fields with which each of MOVA Lab's files begins.
 * @param {unknown} json
 * @param {"public-key" | "signature"} format
 */
export function fileOf(json, format) {
  const file = new Field(json);
  demand(
    file.field("format").keyword() === `movalab-${format}`,
    format === "signature"
      ? tr("This is not a MOVA Lab signature file.")
      : tr("This is not a MOVA Lab public-key file."),
  );
  demand(file.field("version").count() === 1, tr("This page can read only version 1 of the format."));
  return file;
}
