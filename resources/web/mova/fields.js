// Reads JSON that came from outside: the signer's key, his messages, and a signature's file.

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
   * @param {string} name
   */
  constructor(value, name = "JSON") {
    this.value = value;
    this.name = name;
  }

  /** @param {string} name */
  field(name) {
    demand(typeof this.value === "object" && this.value !== null, `The ${this.name} must be an object.`);
    return new Field(Reflect.get(this.value, name), `field “${name}”`);
  }

  items() {
    demand(Array.isArray(this.value), `The ${this.name} must be a list.`);
    return this.value.map((item) => new Field(item, `item of the ${this.name}`));
  }

  /** The text in lower case, without spaces around it. */
  keyword() {
    demand(typeof this.value === "string", `The ${this.name} must be text.`);
    return this.value.trim().toLowerCase();
  }

  count() {
    demand(typeof this.value === "number" && Number.isInteger(this.value), `The ${this.name} must be a whole number.`);
    return this.value;
  }

  number() {
    const digits = this.keyword();
    demand(digits.length <= MOST_DIGITS && /^[0-9]+$/.test(digits), `The ${this.name} must be a decimal number.`);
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
      `The ${this.name} must be ${2 * length} hexadecimal digits.`,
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
  demand(file.field("format").keyword() === `movalab-${format}`, `This is not a MOVA Lab ${format} file.`);
  demand(file.field("version").count() === 1, "This page can read only version 1 of the format.");
  return file;
}
