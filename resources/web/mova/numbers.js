// The number theory that a verifier needs. None of it takes constant time, and none of it sees a key's secret.

/** @param {bigint} x */
export function bitLength(x) {
  return x === 0n ? 0 : x.toString(2).length;
}

/**
 * Whether x lies between 0 and n, and shares no factor with n.
 * @param {bigint} x
 * @param {bigint} n
 */
export function isUnit(x, n) {
  if (x <= 0n || x >= n) {
    return false;
  }
  let [larger, smaller] = [n, x];
  while (smaller !== 0n) {
    [larger, smaller] = [smaller, larger % smaller];
  }
  return larger === 1n;
}

/**
 * @param {bigint[]} factors
 * @param {bigint} n
 */
export function productModulo(factors, n) {
  return factors.reduce((product, x) => (product * x) % n, 1n);
}

/**
 * The product of each base to the power of its exponent, modulo n. All the powers share one chain of squarings.
 * @param {bigint[]} bases
 * @param {bigint[]} exponents
 * @param {bigint} n
 */
export function productOfPowers(bases, exponents, n) {
  const length = Math.max(...exponents.map(bitLength));
  const digits = exponents.map((exponent) => exponent.toString(2).padStart(length, "0"));
  let product = 1n;
  for (let place = 0; place < length; place++) {
    product = (product * product) % n;
    for (let k = 0; k < bases.length; k++) {
      if (digits[k][place] === "1") {
        product = (product * bases[k]) % n;
      }
    }
  }
  return product;
}

/**
 * The specification's J(x): 0 if the Jacobi symbol (x/n) is 1, and otherwise 1. Requires an odd n.
 * @param {bigint} x
 * @param {bigint} n
 */
export function jacobiBit(x, n) {
  let [top, bottom] = [x % n, n];
  let isNegative = false;
  while (top !== 0n) {
    const residue = Number(bottom & 7n);
    while ((top & 1n) === 0n) {
      top >>= 1n;
      isNegative = isNegative !== (residue === 3 || residue === 5);
    }
    // This is quadratic reciprocity.
    isNegative = isNegative !== ((top & 3n) === 3n && residue % 4 === 3);
    [top, bottom] = [bottom % top, top];
  }
  return bottom === 1n && !isNegative ? 0n : 1n;
}

const SMALL_PRIMES = [2n, 3n, 5n, 7n, 11n, 13n, 17n, 19n, 23n, 29n, 31n, 37n];

/**
 * Miller and Rabin's test to the first twelve prime bases. It is exact below 2^64, and never calls a prime composite.
 * @param {bigint} n
 */
export function isProbablePrime(n) {
  if (n < 2n || SMALL_PRIMES.some((prime) => n % prime === 0n)) {
    return SMALL_PRIMES.includes(n);
  }
  const twos = bitLength((n - 1n) & (1n - n)) - 1;
  return SMALL_PRIMES.every((base) => {
    let power = productOfPowers([base], [(n - 1n) >> BigInt(twos)], n);
    if (power === 1n) {
      return true;
    }
    for (let squarings = 1; squarings < twos && power !== n - 1n; squarings++) {
      power = (power * power) % n;
    }
    return power === n - 1n;
  });
}

/**
 * The least number from 2 up to the bound that divides n, if there is one.
 * @param {bigint} n
 * @param {bigint} bound
 */
export function leastFactorBelow(n, bound) {
  for (let factor = 2n; factor < bound; factor += factor === 2n ? 1n : 2n) {
    if (n % factor === 0n) {
      return factor;
    }
  }
  return null;
}

/**
 * The k-th root of n, rounded down.
 * @param {bigint} n
 * @param {bigint} k
 */
function integerRoot(n, k) {
  // Newton's steps fall towards the root from any start above it.
  let root = 1n << BigInt(Math.ceil(bitLength(n) / Number(k)));
  for (;;) {
    const next = ((k - 1n) * root + n / root ** (k - 1n)) / k;
    if (next >= root) {
      return root;
    }
    root = next;
  }
}

/**
 * Whether n is a square, a cube or a higher power of a number that has at least `leastBits` bits.
 * @param {bigint} n
 * @param {number} leastBits
 */
export function isPerfectPower(n, leastBits) {
  const mostExponent = BigInt(Math.floor(bitLength(n) / (leastBits - 1)));
  for (let k = 2n; k <= mostExponent; k++) {
    if (isProbablePrime(k) && integerRoot(n, k) ** k === n) {
      return true;
    }
  }
  return false;
}

/**
 * The fewest rounds that a liar, who passes one round in `odds`, passes with a chance of at most 1 in 2^bits.
 * @param {bigint} odds
 * @param {number} bits
 */
export function leastRounds(odds, bits) {
  let rounds = 1;
  while (odds ** BigInt(rounds) < 1n << BigInt(bits)) {
    rounds++;
  }
  return rounds;
}
