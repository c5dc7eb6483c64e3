// The tagged hash and the stream of numbers that the specification's section "Hashing" defines.

import { bitLength, isUnit, productModulo } from "./numbers.js";
import { Sha256, sha256 } from "./sha256.js";

/**
 * What can be hashed: a number, a text, bytes, or a list of such things.
 * @typedef {bigint | number | string | Uint8Array | HashableList} Hashable
 * @typedef {Hashable[]} HashableList
 */

/** @param {Uint8Array} bytes */
export function toHex(bytes) {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {string} digits an even number of hexadecimal digits */
export function fromHex(digits) {
  return Uint8Array.from({ length: digits.length / 2 }, (_, at) => parseInt(digits.slice(2 * at, 2 * at + 2), 16));
}

/** @param {number} count */
function fourBytes(count) {
  return Uint8Array.of(count >>> 24, count >>> 16, count >>> 8, count);
}

/**
 * Writes a value with its length before it, so that two lists of fields cannot run together into the same bytes.
 * @param {Hashable} value
 * @returns {Uint8Array[]} the encoding, in pieces
 */
function encode(value) {
  const body = bodyOf(value);
  return [fourBytes(body.reduce((length, piece) => length + piece.length, 0)), ...body];
}

/**
 * @param {Hashable} value
 * @returns {Uint8Array[]}
 */
function bodyOf(value) {
  if (value instanceof Uint8Array) {
    return [value];
  }
  if (typeof value === "string") {
    return [new TextEncoder().encode(value)];
  }
  if (Array.isArray(value)) {
    return value.flatMap(encode);
  }
  const digits = BigInt(value) === 0n ? "" : value.toString(16);
  return [fromHex(digits.length % 2 === 0 ? digits : "0" + digits)];
}

/**
 * The specification's H. The tag keeps a hash that was made for one purpose from serving another.
 * @param {string} tag
 * @param {Hashable[]} fields
 */
export function taggedHash(tag, ...fields) {
  const hash = new Sha256();
  for (const piece of ["MOVA1/" + tag, ...fields].flatMap(encode)) {
    hash.add(piece);
  }
  return hash.finish();
}

/**
 * The digest of a typed document.
 * @param {string} text
 */
export function digestOfText(text) {
  return sha256(new TextEncoder().encode(text));
}

/** Numbers that look random but follow from a tag and some fields, so that whoever knows those can draw them again. */
export class HashStream {
  /**
   * @param {string} tag
   * @param {Hashable[]} fields
   */
  constructor(tag, ...fields) {
    this.seed = taggedHash(tag, ...fields);
    this.blockCount = 0;
    this.block = new Uint8Array(0);
    this.readUpTo = 0;
  }

  /** @param {number} count */
  read(count) {
    const bytes = new Uint8Array(count);
    for (let at = 0; at < count; at++) {
      if (this.readUpTo === this.block.length) {
        this.block = new Sha256().add(this.seed).add(fourBytes(this.blockCount++)).finish();
        this.readUpTo = 0;
      }
      bytes[at] = this.block[this.readUpTo++];
    }
    return bytes;
  }

  /**
   * A number from 0 to bound − 1, each with the same chance.
   * @param {bigint} bound
   */
  below(bound) {
    const bits = bitLength(bound - 1n);
    for (;;) {
      const value = BigInt.asUintN(bits, BigInt("0x0" + toHex(this.read(Math.ceil(bits / 8)))));
      if (value < bound) {
        return value;
      }
    }
  }

  /**
   * The next `count` numbers below n that share no factor with n.
   * @param {bigint} n
   * @param {number} count
   */
  units(n, count) {
    const drawn = Array.from({ length: count }, () => this.below(n));
    // Unless n is tiny they are all units, which one test of their product shows.
    if (isUnit(productModulo(drawn, n), n)) {
      return drawn;
    }
    const units = drawn.filter((x) => isUnit(x, n));
    while (units.length < count) {
      const x = this.below(n);
      if (isUnit(x, n)) {
        units.push(x);
      }
    }
    return units;
  }
}
