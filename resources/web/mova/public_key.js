// A MOVA public key, with every check that the specification's section "Key validity" asks of a verifier.
//
// A point is a unit modulo n, and its colour is its value under the signer's secret map Hom. Colours are added modulo
// d, except for the kind rsa, whose colours are multiplied modulo n.

import { tr } from "../language.js";
import { demand, fileOf } from "./fields.js";
import { HashStream, taggedHash, toHex } from "./hashing.js";
import {
  bitLength,
  isProbablePrime,
  isUnit,
  jacobiBit,
  leastRounds,
  productModulo,
  productOfPowers,
} from "./numbers.js";

/**
 * @typedef {[point: bigint, colour: bigint]} Pair
 * @typedef {import("./fields.js").Field} Field
 */

/**
 * A long computation. It yields the share that is done, so that the page can draw in between, and returns its result.
 * @template Result
 * @typedef {Generator<number, Result, void>} Work
 */

const MOST_MODULUS_BITS = 4096;
const MOST_SIGNATURE_BITS = 128;
const MOST_PROOF_EQUATIONS = 256;
/** The d of each kind but dlog, whose key chooses it. */
const FIXED_D = new Map([
  ["legendre", 2n],
  ["quartic-pi", 4n],
  ["quartic-pisigma", 4n],
  ["rsa", 0n],
]);

export class PublicKey {
  /**
   * Makes every check but that of the key proof. Use checkedKey(), which adds it.
   * @param {Field} file
   */
  constructor(file) {
    this.kind = file.field("kind").keyword();
    this.isRsa = this.kind === "rsa";
    this.n = file.field("n").number();
    this.d = file.field("d").number();
    this.bits = bitLength(this.n);
    this.symbolCount = file.field("lsig").count();
    this.checkModulusAndD();
    /** The bits that it takes to write one symbol. */
    this.symbolBits = this.kind === "quartic-pisigma" ? 1 : bitLength((this.isRsa ? this.n / 2n : this.d) - 1n);
    const mostSymbols = this.isRsa ? 1 : Math.ceil(MOST_SIGNATURE_BITS / Math.log2(Number(this.symbolChoices())));
    demand(this.symbolCount >= 1 && this.symbolCount <= mostSymbols, tr("The length of a signature is out of range."));

    const rsaLambdaBound = this.bits >= 24 ? 1024n : 4n;
    const leastFactorOfD = this.d === 4n ? 2n : this.d;
    /** A denial's secret number λ is below this bound. */
    this.lambdaBound = this.isRsa ? rsaLambdaBound : leastFactorOfD;
    /** The verifier's exponents a are below this bound. */
    this.exponentBound = this.isRsa ? this.n << 128n : this.d;

    const seed = file.field("seed").bytes(32);
    const keySymbols = file.field("ykey").numbers();
    const pointCount = this.isRsa || this.kind === "dlog" ? 1 : 2;
    const keyPoints = this.hashPoints(new HashStream("xkey", this.kind, this.n, this.d, seed), pointCount);
    demand(this.areSymbols(keySymbols, pointCount), tr("The colours of the key points are out of range."));
    /** The pairs that both parties take to be true; S in the specification. */
    this.keyPairs = this.pairs(keyPoints, keySymbols);
    this.checkKeyPairs(keyPoints);
    this.id = taggedHash("key", this.kind, this.n, this.d, this.symbolCount, seed, keySymbols);
  }

  /** The start of the key's id, as the window shows it. */
  fingerprint() {
    return [0, 2, 4, 6].map((at) => toHex(this.id.subarray(at, at + 2))).join(" ");
  }

  /** @private */
  checkModulusAndD() {
    const { kind, n, d } = this;
    demand(kind === "dlog" || FIXED_D.has(kind), tr("This is not one of MOVA's five kinds of key."));
    demand(this.bits <= MOST_MODULUS_BITS, tr("n has more than %1 bits.", MOST_MODULUS_BITS));
    demand(n >= 9n && n % 2n === 1n && !isProbablePrime(n), tr("n must be odd and composite."));
    const fits = kind === "dlog" ? d > 2n && d < 1n << 20n && isProbablePrime(d) : d === FIXED_D.get(kind);
    demand(fits, tr("The number of colours d does not fit the key's kind."));
  }

  /**
   * @private
   * @param {bigint[]} keyPoints
   */
  checkKeyPairs(keyPoints) {
    demand(!this.isRsa || isUnit(keyPoints[0] - 1n, this.n), tr("The key point gives a factor of n away."));
    let hidesNothing = this.keyPairs.every(([, colour]) => colour === (this.isRsa ? 1n : 0n));
    if (this.kind === "legendre" || this.kind === "quartic-pi") {
      hidesNothing =
        this.keyPairs.every(([, colour]) => colour % 2n === 0n) ||
        this.keyPairs.every(([point, colour]) => colour % 2n === jacobiBit(point, this.n));
    }
    demand(!hidesNothing, tr("The key hides nothing: anyone could compute its colours, or their low bits."));
  }

  /** @private */
  symbolChoices() {
    return this.kind === "quartic-pisigma" ? 2n : this.d;
  }

  /**
   * Whether these are `count` symbols, each in its range.
   * @param {bigint[]} symbols
   */
  areSymbols(symbols, count = this.symbolCount) {
    /** @param {bigint} z */
    const isSymbol = (z) =>
      this.isRsa ? z > 0n && 2n * z < this.n && jacobiBit(z, this.n) === 0n : z < this.symbolChoices();
    return symbols.length === count && symbols.every(isSymbol);
  }

  /**
   * Draws points from a stream. Those of rsa are squares, or the Jacobi symbol would help to test a signature.
   * @param {HashStream} stream
   * @param {number} count
   */
  hashPoints(stream, count) {
    return stream.units(this.n, count).map((x) => (this.isRsa ? (x * x) % this.n : x));
  }

  /**
   * The points whose colours are the signature of the document with this digest.
   * @param {Uint8Array} digest
   */
  documentPoints(digest) {
    return this.hashPoints(new HashStream("xsig", this.id, digest), this.symbolCount);
  }

  /**
   * Puts points and symbols together as the proofs use them, with whole colours.
   * @param {bigint[]} points
   * @param {bigint[]} symbols
   * @returns {Pair[]}
   */
  pairs(points, symbols) {
    return points.map((x, k) => {
      const z = symbols[k];
      if (this.isRsa) {
        return [(x * x) % this.n, (z * z) % this.n];
      }
      return [x, this.kind === "quartic-pisigma" ? 2n * z + jacobiBit(x, this.n) : z];
    });
  }

  /**
   * The point of the specification's Comb: r^d times each pair's point to the power of its exponent. rsa has no r.
   * @param {Pair[]} pairs
   * @param {bigint} r
   * @param {bigint[]} exponents
   */
  combinePoints(pairs, r, exponents) {
    return productOfPowers([r, ...pairs.map(([point]) => point)], [this.d, ...exponents], this.n);
  }

  /**
   * The colour that combinePoints() has if all the pairs are true.
   * @param {Pair[]} pairs
   * @param {bigint[]} exponents
   */
  combineColours(pairs, exponents) {
    const colours = pairs.map(([, colour]) => colour);
    return this.isRsa
      ? productOfPowers(colours, exponents, this.n)
      : colours.reduce((sum, colour, k) => sum + colour * exponents[k], 0n) % this.d;
  }
}

/**
 * Reads a public key's JSON, and checks all of it. The key proof builds random units from the key points, which shows
 * that only one secret map fits the key. Throws BadInput.
 * @param {unknown} json
 * @returns {Work<PublicKey>}
 */
export function* checkedKey(json) {
  const file = fileOf(json, "public-key");
  const key = new PublicKey(file);
  const equations = file.field("proof").items();
  const [least, most] = key.isRsa ? [0, 0] : [leastRounds(key.lambdaBound, 128), MOST_PROOF_EQUATIONS];
  demand(equations.length >= least && equations.length <= most, tr("The key proof has the wrong length."));
  yield 0.4;
  const points = key.hashPoints(new HashStream("keyproof", key.id, equations.length), equations.length);
  const roots = equations.map((equation) => equation.field("r").number());
  const areUnits = roots.every((r) => r < key.n) && isUnit(productModulo(roots, key.n), key.n);
  demand(areUnits, tr("A number in the key proof is out of range."));
  for (const [index, equation] of equations.entries()) {
    yield 0.6 + (0.4 * index) / equations.length;
    const exponents = equation.field("a").numbers();
    demand(
      exponents.length === key.keyPairs.length && exponents.every((a) => a < key.d),
      tr("A number in the key proof is out of range."),
    );
    demand(
      key.combinePoints(key.keyPairs, roots[index], exponents) === points[index],
      tr("An equation of the key proof fails."),
    );
  }
  return key;
}
