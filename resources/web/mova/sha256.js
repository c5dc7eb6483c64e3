// SHA-256, as FIPS 180-4 defines it. Browsers offer their own only to pages that came over an encrypted line.

/**
 * The first 32 bits after the point in the square roots or the cube roots of the first primes.
 * @param {number} count
 * @param {(prime: number) => number} root
 */
function rootFractions(count, root) {
  /** @type {number[]} */
  const primes = [];
  for (let candidate = 2; primes.length < count; candidate++) {
    if (primes.every((prime) => candidate % prime !== 0)) {
      primes.push(candidate);
    }
  }
  return Int32Array.from(primes, (prime) => (root(prime) % 1) * 2 ** 32);
}

const INITIAL_STATE = rootFractions(8, Math.sqrt);
const ROUND_CONSTANTS = rootFractions(64, Math.cbrt);
const BLOCK_BYTES = 64;
const schedule = new Int32Array(64);

/**
 * @param {number} word
 * @param {number} places
 */
function rotate(word, places) {
  return (word >>> places) | (word << (32 - places));
}

/**
 * Mixes one block into the state.
 * @param {Int32Array} state
 * @param {Uint8Array} bytes
 * @param {number} start where the block begins in `bytes`
 */
function compress(state, bytes, start) {
  for (let t = 0, at = start; t < 16; t++, at += 4) {
    schedule[t] = (bytes[at] << 24) | (bytes[at + 1] << 16) | (bytes[at + 2] << 8) | bytes[at + 3];
  }
  for (let t = 16; t < 64; t++) {
    const early = schedule[t - 15];
    const late = schedule[t - 2];
    const sigma0 = rotate(early, 7) ^ rotate(early, 18) ^ (early >>> 3);
    const sigma1 = rotate(late, 17) ^ rotate(late, 19) ^ (late >>> 10);
    schedule[t] = schedule[t - 16] + sigma0 + schedule[t - 7] + sigma1;
  }
  let [a, b, c, d, e, f, g, h] = state;
  for (let t = 0; t < 64; t++) {
    const choice = (e & f) ^ (~e & g);
    const majority = (a & b) ^ (a & c) ^ (b & c);
    const first = (h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + choice + ROUND_CONSTANTS[t] + schedule[t]) | 0;
    const second = ((rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + majority) | 0;
    h = g;
    g = f;
    f = e;
    e = (d + first) | 0;
    d = c;
    c = b;
    b = a;
    a = (first + second) | 0;
  }
  [a, b, c, d, e, f, g, h].forEach((word, index) => (state[index] += word));
}

/** Hashes bytes that arrive in pieces, such as those of a long file. */
export class Sha256 {
  constructor() {
    this.state = INITIAL_STATE.slice();
    /** The bytes of a block that is not full yet. */
    this.unfinished = new Uint8Array(BLOCK_BYTES);
    this.length = 0;
  }

  /** @param {Uint8Array} bytes */
  add(bytes) {
    let at = 0;
    while (at < bytes.length) {
      const filled = this.length % BLOCK_BYTES;
      const taken = Math.min(BLOCK_BYTES - filled, bytes.length - at);
      if (taken === BLOCK_BYTES) {
        compress(this.state, bytes, at);
      } else {
        this.unfinished.set(bytes.subarray(at, at + taken), filled);
        if (filled + taken === BLOCK_BYTES) {
          compress(this.state, this.unfinished, 0);
        }
      }
      at += taken;
      this.length += taken;
    }
    return this;
  }

  /** The digest of all that was added. Nothing may be added afterwards. */
  finish() {
    // The padding is a one bit, zeros up to the last eight bytes of a block, and the length in bits.
    const padding = new Uint8Array(BLOCK_BYTES - ((this.length + 8) % BLOCK_BYTES) + 8);
    padding[0] = 0x80;
    const lengthField = new DataView(padding.buffer, padding.length - 8);
    lengthField.setUint32(0, Math.floor(this.length / 2 ** 29));
    lengthField.setUint32(4, (this.length % 2 ** 29) * 8);
    this.add(padding);
    const digest = new Uint8Array(32);
    for (let at = 0; at < digest.length; at++) {
      digest[at] = this.state[at >> 2] >>> (24 - 8 * (at & 3));
    }
    return digest;
  }
}

/** @param {Uint8Array} bytes */
export function sha256(bytes) {
  return new Sha256().add(bytes).finish();
}
