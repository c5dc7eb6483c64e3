// How small a lying signer's chance is, as far as the public key shows it.

import { bitLength, isPerfectPower, leastFactorBelow } from "./numbers.js";

/**
 * @typedef {import("./public_key.js").PublicKey} PublicKey
 * @typedef {import("./verifier.js").Claim} Claim
 */

const SMALL_FACTOR_BITS = 16;

/**
 * Whether n is short enough for anyone to factor.
 * @param {PublicKey} key
 */
export function isClassroomSize(key) {
  return key.bits < 512;
}

/**
 * Whether n has a factor that is much smaller than its square root, or is a perfect power.
 * @param {PublicKey} key
 */
export function hasWeakModulus(key) {
  // The key proof holds for any n, and a classroom key is marked as easy to factor anyway. Only rsa has no such proof.
  if (isClassroomSize(key) && !key.isRsa) {
    return false;
  }
  const factor = leastFactorBelow(key.n, 1n << BigInt(SMALL_FACTOR_BITS));
  if (factor === null) {
    return isPerfectPower(key.n, SMALL_FACTOR_BITS);
  }
  return bitLength(factor) < Math.floor(key.bits / 2) || factor * factor === key.n;
}

/**
 * A lying signer passes all these rounds with a chance of at most one in this number. That takes a modulus that is not
 * weak, and for rsa one that is made of two safe primes of equal length.
 * @param {PublicKey} key
 * @param {Claim} claim
 * @param {number} rounds
 */
export function oddsAgainstLiar(key, claim, rounds) {
  const leastOrder = 1n << BigInt(Math.floor(key.bits / 2) - 2);
  const odds = key.isRsa && claim === "confirm" && leastOrder > key.lambdaBound ? leastOrder : key.lambdaBound;
  return odds ** BigInt(rounds);
}
