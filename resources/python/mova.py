"""The MOVA undeniable signature, for learning and experiments. It needs Python 3.9 or later, and nothing else.

    secret = mova.make_throwaway_key("legendre")       # or mova.read_secret_key("bob.smova")
    symbols = secret.sign(b"I owe Alice 10 euros")
    verifier = mova.Verifier(secret.public, b"I owe Alice 10 euros", symbols)
    print(mova.run(mova.Prover(secret), verifier).verdict)

The signer ("he") is played by a Prover, and the verifier ("she") by a Verifier. To cheat, subclass one of them.
`ask` and `Server` carry the same messages over TCP, where MOVA Lab can be the other party.

The parts of this file are: hashing, number theory, JSON fields, keys, files and words, the protocols, and the network.
They follow docs/reference/specification.md and docs/reference/formats.md in MOVA Lab's manual.
The code is not constant-time, so do not use it to protect anything of value.
"""

from __future__ import annotations

import codecs
import hashlib
import itertools
import json
import math
import os
import re
import secrets
import socket
import socketserver
import threading
import time
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Union

Json = dict[str, Any]  # A file or a message, with the fields that it has on the disk or on the line.
Pair = tuple[int, int]  # A point, and the colour that is claimed for it.
Representation = tuple[int, list[int]]  # An r and the exponents a that build a point from the key points.
Encodable = Union[int, str, bytes, Sequence["Encodable"]]
FileName = Union[str, Path]

KINDS = ("legendre", "quartic-pi", "quartic-pisigma", "dlog", "rsa")
REFUSALS = ("unknown-key", "budget", "malformed", "busy", "declined")
DEFAULT_PORT = 7420

MAX_MODULUS_BITS = 4096
MAX_SIGNATURE_BITS = 128
MAX_ROUNDS = 256
MAX_QUESTIONS = 8192
MAX_DIGITS = 1400
MAX_BYTES = 16 * 2**20  # This limits a file and a message alike.
MAX_ITEMS = 500_000
MAX_RUN_SECONDS = 600


class BadInput(ValueError):
    """A file, a message or an argument is not what it must be. The text says why."""


def require(condition: bool, problem: str) -> None:
    if not condition:
        raise BadInput(problem)


# Hashing and random numbers


def encode(value: Encodable) -> bytes:
    """Writes a value with its length before it, so that two lists of fields cannot run together into the same bytes."""
    if isinstance(value, int):
        body = value.to_bytes((value.bit_length() + 7) // 8, "big")
    elif isinstance(value, str):
        body = value.encode()
    elif isinstance(value, bytes):
        body = value
    else:
        body = b"".join(encode(item) for item in value)
    return len(body).to_bytes(4, "big") + body


def tagged_hash(tag: str, *fields: Encodable) -> bytes:
    """The specification's H. The tag keeps a hash made for one purpose from serving another."""
    return hashlib.sha256(b"".join(encode(value) for value in ("MOVA1/" + tag, *fields))).digest()


def digest_of(document: bytes) -> bytes:
    require(not isinstance(document, (str, Path)), 'A document is bytes: b"some text", or Path(name).read_bytes().')
    return hashlib.sha256(document).digest()


class Randomness:
    """Random numbers from the operating system."""

    def read(self, count: int) -> bytes:
        return secrets.token_bytes(count)

    def below(self, bound: int) -> int:
        """A number from 0 to bound - 1, each with the same chance."""
        require(bound > 0, "The bound must be at least 1.")
        bits = (bound - 1).bit_length()
        while True:
            value = int.from_bytes(self.read((bits + 7) // 8), "big") & ((1 << bits) - 1)
            if value < bound:
                return value

    def unit(self, n: int) -> int:
        """A number below n that shares no factor with n."""
        while True:
            value = self.below(n)
            if is_unit(value, n):
                return value


class Stream(Randomness):
    """Numbers that look random but follow from the tag and the fields, so that anyone can draw them again."""

    def __init__(self, tag: str, *fields: Encodable) -> None:
        self._seed = tagged_hash(tag, *fields)
        self._blocks = itertools.count()
        self._unread = b""

    def read(self, count: int) -> bytes:
        while len(self._unread) < count:
            self._unread += hashlib.sha256(self._seed + next(self._blocks).to_bytes(4, "big")).digest()
        taken, self._unread = self._unread[:count], self._unread[count:]
        return taken


SYSTEM_RANDOM = Randomness()


# Number theory


def is_unit(x: int, n: int) -> bool:
    return 0 < x < n and math.gcd(x, n) == 1


def jacobi_bit(x: int, n: int) -> int:
    """J(x): 0 if the Jacobi symbol (x/n) is 1, and otherwise 1. For a prime n, 0 says that x is a square."""
    x, bit = x % n, 0
    while x:
        twos = (x & -x).bit_length() - 1
        x >>= twos
        bit ^= twos % 2 == 1 and n & 7 in (3, 5)
        bit ^= x & 3 == 3 and n & 3 == 3  # This is quadratic reciprocity.
        x, n = n % x, x
    return bit if n == 1 else 1


def is_prime(n: int) -> bool:
    """Miller and Rabin's test. A composite passes with a chance of at most 2^-64."""
    for small in (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37):
        if n < 2 or n % small == 0:
            return n == small
    twos = ((n - 1) & (1 - n)).bit_length() - 1
    for _ in range(32):
        x = pow(2 + secrets.randbelow(n - 3), (n - 1) >> twos, n)
        if x != 1 and all(pow(x, 1 << k, n) != n - 1 for k in range(twos)):
            return False
    return True


def square_root(x: int, p: int) -> int:
    """A root of a nonzero square x modulo an odd prime p, by Tonelli and Shanks' method."""
    twos = ((p - 1) & (1 - p)).bit_length() - 1
    odd = (p - 1) >> twos
    step = pow(next(z for z in range(2, p) if jacobi_bit(z, p)), odd, p)
    root, error = pow(x, (odd + 1) // 2, p), pow(x, odd, p)
    # Throughout, root² = x·error. Each pass halves the largest order that the error can have.
    for k in reversed(range(twos - 1)):
        if pow(error, 1 << k, p) != 1:
            root, error = root * step % p, error * step * step % p
        step = step * step % p
    return root


def all_roots(x: int, d: int, p: int) -> list[int]:
    """The d-th roots of a unit x modulo a prime p in ascending order, for d = 2 or 4. There may be none."""
    roots = [x % p]
    for _ in range(d // 2):
        halves = [square_root(y, p) for y in roots if jacobi_bit(y, p) == 0]
        roots = halves + [p - y for y in halves]
    return sorted(roots)


def gaussian_factor(p: int) -> tuple[int, int]:
    """The a and b with a² + b² = p, for a prime p that is 1 modulo 4, by Cornacchia's method."""
    larger, a = p, square_root(p - 1, p)
    while a * a > p:
        larger, a = a, larger % a
    return a, math.isqrt(p - a * a)


class Character:
    """Gives each unit x modulo p the k with x^((p-1)/d) = base^k, where the base has order d modulo p."""

    def __init__(self, p: int, d: int, base: int) -> None:
        self.p, self.d = p, d
        self._width = math.isqrt(d - 1) + 1
        self._baby_steps = {pow(base, k, p): k for k in range(self._width)}
        self._giant_step = pow(base, -self._width, p)

    def __call__(self, x: int) -> int:
        power, logarithm = pow(x, (self.p - 1) // self.d, self.p), 0
        # The search runs to its end, so that its length does not show the result.
        for giant in range(self._width):
            if power in self._baby_steps:
                logarithm = (giant * self._width + self._baby_steps[power]) % self.d
            power = power * self._giant_step % self.p
        return logarithm


def least_rounds(odds: int, bits: int) -> int:
    """The fewest rounds that a liar, who passes one round in `odds`, passes with a chance of at most 2^-bits."""
    return next(rounds for rounds in itertools.count(1) if odds**rounds >= 2**bits)


# JSON fields


class Field:
    """A piece of JSON from outside. Each method reads it as one type, or raises BadInput with the field's name."""

    def __init__(self, value: object, name: str = "") -> None:
        self.value, self.name = value, name

    def _must_be(self, wanted: str) -> BadInput:
        subject = f'The field "{self.name}"' if self.name else "The JSON"
        return BadInput(f"{subject} is missing." if self.value is None else f"{subject} must be {wanted}.")

    def __getitem__(self, name: str) -> Field:
        if not isinstance(self.value, dict):
            raise self._must_be("an object in braces")
        return Field(self.value.get(name), f"{self.name}.{name}" if self.name else name)

    def items(self, length: int | None = None) -> list[Field]:
        if not isinstance(self.value, list) or length not in (None, len(self.value)):
            raise self._must_be("a list" if length is None else f"a list of length {length}")
        return [Field(item, f"{self.name}[{index}]") for index, item in enumerate(self.value)]

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self._must_be("text in quotes")
        return self.value

    def keyword(self, *allowed: str) -> str:
        word = self.text().strip().lower()
        if word not in allowed:
            raise self._must_be(" or ".join(allowed))
        return word

    def count(self) -> int:
        if not isinstance(self.value, int) or isinstance(self.value, bool) or self.value < 0:
            raise self._must_be("a whole number without quotes")
        return self.value

    def number(self, signed: bool = False) -> int:
        digits = self.value.strip() if isinstance(self.value, str) else ""
        if len(digits) > MAX_DIGITS or not re.fullmatch("-?[0-9]+" if signed else "[0-9]+", digits):
            raise self._must_be(f"a decimal number in quotes, of at most {MAX_DIGITS} digits")
        return int(digits)

    def numbers(self, length: int | None = None, allowed: Callable[[int], bool] = lambda _: True) -> list[int]:
        values = [item.number() for item in self.items(length)]
        require(all(map(allowed, values)), f'The field "{self.name}" has a number that is out of range.')
        return values

    def hex(self, length: int) -> bytes:
        digits = self.text().strip()
        if len(digits) != 2 * length or not re.fullmatch("[0-9a-fA-F]*", digits):
            raise self._must_be(f"{2 * length} hexadecimal digits")
        return bytes.fromhex(digits)


def decimals(values: Sequence[int]) -> list[str]:
    return [str(value) for value in values]


def parse_json(data: bytes) -> Json:
    """Reads one JSON object, in UTF-8 with or without a byte-order mark, or in UTF-16 with one."""
    require(len(data) <= MAX_BYTES, f"The JSON is longer than {MAX_BYTES} bytes.")
    require(sum(map(data.count, (b",", b"[", b"{"))) <= MAX_ITEMS, f"The JSON has more than {MAX_ITEMS} items.")
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        # Only small counts go without quotes. A very long one would take minutes to convert to an int.
        value = json.loads(
            data.decode("utf-16" if is_utf16 else "utf-8-sig"),
            parse_int=lambda digits: int(digits) if len(digits) < 20 else math.inf,
        )
    except (ValueError, RecursionError) as error:
        raise BadInput(f"This is not JSON, or it was damaged, as by pasting into an e-mail ({error}).") from None
    if not isinstance(value, dict):
        raise BadInput("The JSON must be an object in braces.")
    return value


# Keys


def hash_points(kind: str, n: int, count: int, stream: Stream) -> list[int]:
    """Draws points from a stream. Those of rsa are squares, or the Jacobi symbol would help to test a signature."""
    units = [stream.unit(n) for _ in range(count)]
    return [x * x % n for x in units] if kind == "rsa" else units


def key_points_of(kind: str, n: int, d: int, seed: bytes) -> list[int]:
    return hash_points(kind, n, 1 if kind in ("dlog", "rsa") else 2, Stream("xkey", kind, n, d, seed))


def symbol_of(kind: str, n: int, colour: int) -> int:
    """A colour as files hold it."""
    if kind == "rsa":
        return min(colour, n - colour)
    return colour >> 1 if kind == "quartic-pisigma" else colour


def symbol_bits_of(kind: str, n: int, d: int) -> int:
    if kind == "rsa":
        return n.bit_length() - 1
    return 1 if kind == "quartic-pisigma" else (d - 1).bit_length()


class PublicKey:
    """What everyone knows: the modulus n, the number of colours d, and the key points with their colours.

    A *point* is a unit modulo n, and its *colour* is its value under the signer's secret map Hom.
    The constructor makes every check but that of the key proof, which `from_json` adds.
    """

    def __init__(self, kind: str, n: int, d: int, lsig: int, seed: bytes, ykey: list[int], name: str = "") -> None:
        self.kind, self.n, self.d, self.lsig, self.seed, self.ykey, self.name = kind, n, d, lsig, seed, ykey, name
        self.is_rsa = kind == "rsa"
        self.symbol_bits = symbol_bits_of(kind, n, d)
        self._check_sizes()
        # A denial's λ is below this bound: the least prime factor of d, or K for rsa.
        self.lambda_bound = (1024 if n.bit_length() >= 24 else 4) if self.is_rsa else 2 if d == 4 else d
        self.exponent_bound = n << 128 if self.is_rsa else d
        self.key_points = key_points_of(kind, n, d, seed)
        self.check_symbols(ykey, len(self.key_points))
        self.key_pairs = self.pairs(self.key_points, ykey)
        self._check_key_pairs()
        self.id = tagged_hash("key", kind, n, d, lsig, seed, ykey)
        self.fingerprint = self.id[:8].hex(" ", 2)
        self.proof: list[Representation] = []

    def __repr__(self) -> str:
        return f"<{self.kind} key {self.fingerprint}, {self.n.bit_length()}-bit n>"

    def _check_sizes(self) -> None:
        n, d = self.n, self.d
        require(n.bit_length() <= MAX_MODULUS_BITS, f"n has more than {MAX_MODULUS_BITS} bits.")
        require(n >= 9 and n % 2 == 1 and not is_prime(n), "n must be odd and composite.")
        fixed_d = {"legendre": 2, "quartic-pi": 4, "quartic-pisigma": 4, "rsa": 0}
        fits = 2 < d < 2**20 and is_prime(d) if self.kind == "dlog" else d == fixed_d.get(self.kind)
        require(fits, f"d does not fit the kind {self.kind}.")
        most = 1 if self.is_rsa else math.ceil(MAX_SIGNATURE_BITS / self.symbol_bits)
        require(1 <= self.lsig <= most, f"A signature must have from 1 to {most} symbols.")

    def _check_key_pairs(self) -> None:
        if self.is_rsa:
            require(math.gcd(self.key_points[0] - 1, self.n) == 1, "The key point gives a factor of n away.")
        neutral = 1 if self.is_rsa else 0
        hides_nothing = all(colour == neutral for _, colour in self.key_pairs)
        if self.kind in ("legendre", "quartic-pi"):
            low_bits = [colour % 2 for colour in self.ykey]
            hides_nothing = low_bits in ([0, 0], [jacobi_bit(g, self.n) for g in self.key_points])
        require(not hides_nothing, "The key hides nothing: anyone could compute its colours, or their low bits.")

    def proof_points(self, count: int) -> list[int]:
        return hash_points(self.kind, self.n, count, Stream("keyproof", self.id, count))

    def check_proof(self) -> None:
        """Checks that the key points reach every unit, so that at most one secret map fits the key."""
        least, most = (0, 0) if self.is_rsa else (least_rounds(self.lambda_bound, 128), MAX_ROUNDS)
        require(least <= len(self.proof) <= most, f"The key proof must have from {least} to {most} equations.")
        for x, (r, a) in zip(self.proof_points(len(self.proof)), self.proof):
            in_range = self.is_point(r) and len(a) == len(self.key_pairs) and all(map(self.is_exponent, a))
            require(in_range and self.combine(self.key_pairs, r, a)[0] == x, "An equation of the key proof fails.")

    def is_point(self, x: int) -> bool:
        return is_unit(x, self.n)

    def is_colour(self, y: int) -> bool:
        return self.is_point(y) if self.is_rsa else 0 <= y < self.d

    def is_exponent(self, a: int) -> bool:
        return 0 <= a < self.exponent_bound

    def is_lambda(self, value: int) -> bool:
        return 0 <= value < self.lambda_bound

    def is_symbol(self, z: int) -> bool:
        if self.is_rsa:
            return 0 < 2 * z < self.n and jacobi_bit(z, self.n) == 0
        return 0 <= z < (2 if self.kind == "quartic-pisigma" else self.d)

    def check_symbols(self, symbols: Sequence[int], count: int) -> None:
        require(len(symbols) == count, f"The number of symbols is {len(symbols)}, but must be {count}.")
        require(all(isinstance(z, int) and self.is_symbol(z) for z in symbols), "A symbol is out of range.")

    def document_points(self, digest: bytes) -> list[int]:
        """The points whose colours are the signature of the document with this digest."""
        return hash_points(self.kind, self.n, self.lsig, Stream("xsig", self.id, digest))

    def pairs(self, points: Sequence[int], symbols: Sequence[int]) -> list[Pair]:
        """Puts points and symbols together as the protocols use them, with whole colours."""
        if self.is_rsa:
            return [(x * x % self.n, z * z % self.n) for x, z in zip(points, symbols)]
        if self.kind == "quartic-pisigma":
            return [(x, 2 * z + jacobi_bit(x, self.n)) for x, z in zip(points, symbols)]
        return list(zip(points, symbols))

    def combine(self, pairs: Sequence[Pair], r: int, a: Sequence[int]) -> Pair:
        """Comb: mixes pairs into a new one, which is true if they all are. For rsa, r plays no part."""
        n = self.n
        u, w = (1, 1) if self.is_rsa else (pow(r, self.d, n), 0)
        for (x, y), exponent in zip(pairs, a):
            u = u * pow(x, exponent, n) % n
            w = w * pow(y, exponent, n) % n if self.is_rsa else (w + exponent * y) % self.d
        return u, w

    def difference(self, claimed: int, actual: int) -> int:
        """How far two colours are apart. For equal ones that is 0, or 1 for rsa, whose colours are multiplied."""
        return claimed * pow(actual, -1, self.n) % self.n if self.is_rsa else (claimed - actual) % self.d

    def default_rounds(self, claim: str) -> int:
        return 1 if self.is_rsa and claim == "confirm" else least_rounds(self.lambda_bound, 20)

    def false_signature(self, symbols: Sequence[int]) -> list[int]:
        """The same symbols with the last one changed, which makes a true signature false."""
        *others, last = symbols
        if self.is_rsa:
            return [symbol_of(self.kind, self.n, 4 * last % self.n)]
        return [*others, last + 1 if self.is_symbol(last + 1) else 0]

    @staticmethod
    def from_json(data: object) -> PublicKey:
        """Reads and checks the public part of a public or a secret key's object."""
        file = expect_format(data, "public-key", "secret-key")
        key = PublicKey(
            kind=file["kind"].keyword(*KINDS),
            n=file["n"].number(),
            d=file["d"].number(),
            lsig=file["lsig"].count(),
            seed=file["seed"].hex(32),
            ykey=file["ykey"].numbers(),
            name="" if file["name"].value is None else file["name"].text(),
        )
        key.proof = [(item["r"].number(), item["a"].numbers()) for item in file["proof"].items()]
        key.check_proof()
        return key

    def to_json(self) -> Json:
        return {
            "format": "movalab-public-key",
            "version": 1,
            "kind": self.kind,
            "name": self.name,
            "n": str(self.n),
            "d": str(self.d),
            "lsig": self.lsig,
            "seed": self.seed.hex(),
            "ykey": decimals(self.ykey),
            "proof": [{"r": str(r), "a": decimals(a)} for r, a in self.proof],
        }


def secret_map(kind: str, d: int, secret: Field) -> Callable[[int], int]:
    """Checks that a secret with the primes p and q has its kind's shape, and returns its Hom."""
    p, q = secret["p"].number(), secret["q"].number()
    unfit = f"The secret does not fit the kind {kind}."
    if kind == "legendre":
        return lambda x: jacobi_bit(x, p)
    if kind == "dlog":
        gamma = secret["gamma"].number()
        require(p % d == 1 and p % d**2 != 1 and q % d != 1 and 1 < gamma < p and pow(gamma, d, p) == 1, unfit)
        return Character(p, d, gamma)
    if kind == "rsa":
        n, exponent = p * q, secret["exponent"].number()
        least = 1024 if n.bit_length() >= 24 else 4
        require(all(prime // 2 >= least and is_prime(prime // 2) for prime in (p, q)), unfit)
        require(exponent < n and math.gcd(exponent, (p - 1) * (q - 1)) == 1, unfit)
        return lambda x: join_residues(pow(x, exponent % (p - 1), p), p, pow(x, exponent % (q - 1), q), q)

    def quartic_character(name: str, prime: int) -> Character:
        a, b = (part.number(signed=True) for part in secret[name].items(2))
        require(a * a + b * b == prime, unfit)
        # Modulo the Gaussian prime a + bi we have a + bi = 0, so the number -a/b plays the part of i.
        return Character(prime, 4, -a * pow(b, -1, prime) % prime)

    by_pi, by_sigma = quartic_character("pi", p), quartic_character("sigma", q)
    if kind == "quartic-pi":
        return by_pi
    return lambda x: (by_pi(x) + by_sigma(x)) % 4


def join_residues(x: int, p: int, y: int, q: int) -> int:
    """The number below p·q that is x modulo p and y modulo q, by the Chinese remainder theorem."""
    return (x + p * ((y - x) * pow(p, -1, q) % q)) % (p * q)


class SecretKey:
    """A public key with its primes p and q, and the secret map. `secret` is the object of that name in a key file."""

    def __init__(self, public: PublicKey, secret: Field) -> None:
        self.public, self._secret = public, secret
        self.p, self.q = p, q = secret["p"].number(), secret["q"].number()
        require(p * q == public.n and p != q and is_prime(p) and is_prime(q), "p and q are not the two primes of n.")
        self._root_key = secret["rootKey"].hex(32)
        self._hom = secret_map(public.kind, public.d, secret)
        require(self.symbols_of(public.key_points) == public.ykey, "The secret does not give the key's colours.")

    def __repr__(self) -> str:
        return f"<secret of {self.public!r}>"

    def hom(self, x: int) -> int:
        """The colour of the point x."""
        require(math.gcd(x, self.public.n) == 1, "Only a unit modulo n has a colour.")
        return self._hom(x)

    def symbols_of(self, points: Sequence[int]) -> list[int]:
        return [symbol_of(self.public.kind, self.public.n, self.hom(x)) for x in points]

    def sign(self, document: bytes) -> list[int]:
        """The signature of a document, as a list of symbols."""
        return self.symbols_of(self.public.document_points(digest_of(document)))

    def represent(self, x: int) -> Representation:
        """Writes x as r^d times powers of the key points. Two roots could factor n, so x always gets the same r."""
        key, p, q, d = self.public, self.p, self.q, self.public.d
        require(not key.is_rsa and key.is_point(x), "Only a unit has a representation, and none has under an rsa key.")
        choice = Stream("root", self._root_key, x)

        def rest(a: Sequence[int]) -> int:
            return x * pow(key.combine(key.key_pairs, 1, a)[0], -1, key.n) % key.n

        if key.kind == "dlog":
            exponents = [self.hom(x) * pow(key.ykey[0], -1, d) % d]
            t, gamma = rest(exponents), self._secret["gamma"].number()
            root = pow(t, pow(d, -1, (p - 1) // d), p) * pow(gamma, choice.below(d), p)
            return join_residues(root, p, pow(t, pow(d, -1, q - 1), q), q), exponents
        for a in itertools.product(range(d), repeat=2):
            t = rest(a)
            if all(pow(t, (prime - 1) // d, prime) == 1 for prime in (p, q)):
                root_p, root_q = (all_roots(t, d, prime)[choice.below(d)] for prime in (p, q))
                return join_residues(root_p, p, root_q, q), list(a)
        raise BadInput("The key points do not reach this unit.")

    @staticmethod
    def from_json(data: object) -> SecretKey:
        file = expect_format(data, "secret-key")
        return SecretKey(PublicKey.from_json(data), file["secret"])

    def to_json(self) -> Json:
        return {**self.public.to_json(), "format": "movalab-secret-key", "secret": self._secret.value}


def draw_secret(kind: str, bits: int, d: int, random: Randomness) -> Json:
    """Draws the primes of a key, and whatever else its kind keeps secret."""

    def prime(length: int, suits: Callable[[int], bool], step: int = 2) -> int:
        while True:
            # With the two top bits set in both primes, their product has exactly the length that is wanted.
            candidate = ((3 << length - 2) + random.below(1 << length - 2)) // step * step + 1
            if candidate >> length - 2 == 3 and suits(candidate) and is_prime(candidate):
                return candidate

    def is_safe_if_needed(candidate: int) -> bool:
        return kind != "rsa" or is_prime(candidate // 2)

    if kind == "dlog":
        p = prime(bits - bits // 2, lambda p: p % d**2 != 1, 2 * d)
        q = prime(bits // 2, lambda q: q % d != 1)
    else:
        p = prime(bits - bits // 2, is_safe_if_needed, max(d, 2))
        q = prime(bits // 2, lambda q: q != p and is_safe_if_needed(q), max(d, 2))
    secret: Json = {"p": str(p), "q": str(q), "rootKey": random.read(32).hex()}
    if d == 4:
        secret.update(pi=decimals(gaussian_factor(p)), sigma=decimals(gaussian_factor(q)))
    elif kind == "dlog":
        secret["gamma"] = str(pow(random.unit(p), (p - 1) // d, p))
    elif kind == "rsa":
        secret["exponent"] = str(random.unit((p - 1) * (q - 1) // 2))
    return secret


def make_throwaway_key(
    kind: str = "legendre", bits: int = 64, signature_bits: int = 20, random: Randomness = SYSTEM_RANDOM
) -> SecretKey:
    """Makes a key for experiments. Its n, of 32 to 512 bits, is small enough to be factored."""
    require(kind in KINDS, f"The kind must be one of {', '.join(KINDS)}.")
    require(32 <= bits <= 512, "A throw-away key has from 32 to 512 bits. MOVA Lab makes larger ones.")
    require(1 <= signature_bits <= MAX_SIGNATURE_BITS, f"A signature has from 1 to {MAX_SIGNATURE_BITS} bits.")
    if kind == "dlog":
        # A large d would help to factor n.
        d = next(filter(is_prime, range(2 ** min(20, (bits - 1) // 8), 2, -1)))
    else:
        d = {"legendre": 2, "rsa": 0}.get(kind, 4)
    while True:
        secret, seed = Field(draw_secret(kind, bits, d, random)), random.read(32)
        n = secret["p"].number() * secret["q"].number()
        lsig = 1 if kind == "rsa" else math.ceil(signature_bits / symbol_bits_of(kind, n, d))
        # Some draws give no valid key, such as key points that do not reach every unit. Then we draw again.
        with suppress(BadInput):
            hom = secret_map(kind, d, secret)
            ykey = [symbol_of(kind, n, hom(g)) for g in key_points_of(kind, n, d, seed)]
            public = PublicKey(kind, n, d, lsig, seed, ykey, "Throw-away key")
            key = SecretKey(public, secret)
            if not public.is_rsa:
                public.proof = [key.represent(x) for x in public.proof_points(least_rounds(public.lambda_bound, 128))]
            return key


# Files and words


def expect_format(data: object, *wanted: str) -> Field:
    file = Field(data)
    found = file["format"].text().strip().lower()
    require(found in [f"movalab-{name}" for name in wanted], f"This is a {found[:30]!r}, not a movalab-{wanted[0]}.")
    is_locked = found == "movalab-secret-key" and file["version"].count() == 2
    require(not is_locked, "This key has a passphrase. Use its public file, or export it without the passphrase.")
    require(file["version"].count() == 1, "Only version 1 of the format can be read.")
    return file


@contextmanager
def reading(path: FileName) -> Iterator[Json]:
    """Gives a file's JSON, and puts the file's name before any complaint about it."""
    with open(path, "rb") as file:
        data = file.read(MAX_BYTES + 1)
    try:
        yield parse_json(data)
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None


def read_public_key(path: FileName) -> PublicKey:
    with reading(path) as data:
        return PublicKey.from_json(data)


def read_secret_key(path: FileName) -> SecretKey:
    with reading(path) as data:
        return SecretKey.from_json(data)


def read_signature(path: FileName, key: PublicKey) -> list[int]:
    """The symbols in a signature file. Whether they are true, only the signer can show."""
    with reading(path) as data:
        file = expect_format(data, "signature")
        require(file["keyId"].hex(32) == key.id, f"The signature is for another key than {key.fingerprint}.")
        file["kind"].keyword(key.kind)
        symbols = file["symbols"].numbers()
        key.check_symbols(symbols, key.lsig)
        return symbols


def write_new_file(path: FileName, data: Json) -> None:
    """Raises FileExistsError in place of replacing a file. Only its owner can read a secret key, except on Windows."""
    text = json.dumps(data, indent=4) + "\n"
    rights = 0o600 if "secret" in data else 0o666
    with open(path, "x", encoding="utf-8", opener=lambda name, flags: os.open(name, flags, rights)) as file:
        file.write(text)


def write_key(path: FileName, key: PublicKey | SecretKey) -> None:
    write_new_file(path, key.to_json())


def write_signature(path: FileName, key: PublicKey, symbols: Sequence[int]) -> None:
    key.check_symbols(symbols, key.lsig)
    header = {"format": "movalab-signature", "version": 1, "kind": key.kind, "keyId": key.id.hex()}
    write_new_file(path, {**header, "symbols": decimals(symbols)})


def word_list(key: PublicKey) -> list[str]:
    """The 1024 words that signatures use. Each stands for ten bits: its place in this list."""
    require(not key.is_rsa, "An rsa signature is too long for words. Use its signature file.")
    path = Path(__file__).with_name("words.txt")
    require(path.is_file(), f"Words need MOVA Lab's word list. Copy it to {path}.")
    words = path.read_text(encoding="utf-8-sig", errors="replace").split()
    require(len(words) == 2048, f"{path} must hold 2048 words.")
    return words[1::2]


def to_words(key: PublicKey, symbols: Sequence[int]) -> str:
    words = word_list(key)
    key.check_symbols(symbols, key.lsig)
    bits = "".join(format(symbol, f"0{key.symbol_bits}b") for symbol in symbols)
    return " ".join(words[int(bits[start : start + 10].ljust(10, "0"), 2)] for start in range(0, len(bits), 10))


def split_words(text: str, count: int) -> list[str]:
    """An invisible character may stand inside a word or between two, so we take the reading that has `count` words."""
    invisible = {c for c in text if unicodedata.category(c) in ("Cf", "Mn", "Mc", "Me")}
    readings: list[set[str]] = [invisible, invisible - {"\u200b", "\ufeff"}, set()]
    for dropped in readings:
        typed = re.findall(r"[^\W_]+", "".join(c for c in text if c not in dropped).upper())
        if len(typed) == count:
            return typed
    raise BadInput(f"The number of words is {len(typed)}, but a signature under this key has {count}.")


def from_words(key: PublicKey, text: str) -> list[int]:
    words, length = word_list(key), key.lsig * key.symbol_bits
    bits = ""
    for word in split_words(text, math.ceil(length / 10)):
        require(word in words, f'"{word[:20]}" is not one of the words that signatures use.')
        bits += format(words.index(word), "010b")
    require("1" not in bits[length:], "The last word cannot end a signature under this key.")
    symbols = [int(bits[start : start + key.symbol_bits], 2) for start in range(0, length, key.symbol_bits)]
    key.check_symbols(symbols, key.lsig)
    return symbols


# The protocols
#
#   verifier                     signer
#      | ------- request -------> |   Is this the signature of this document?
#      | <------- claim --------- |   I will confirm it, or I will deny it.
#      | ------ challenge ------> |   Her questions.
#      | <----- commitment ------ |   His answers, sealed in an envelope.
#      | -------- coins --------> |   How she built the questions.
#      | <------ opening -------- |   He opens the envelope if her coins give her questions.


@dataclass
class Request:
    """What the verifier wants to know. `rounds` has a count for "confirm" and one for "deny"."""

    key: PublicKey
    digest: bytes
    symbols: list[int]
    rounds: dict[str, int]
    nonce: bytes

    def __post_init__(self) -> None:
        self.key.check_symbols(self.symbols, self.key.lsig)
        require(all(1 <= count <= MAX_ROUNDS for count in self.rounds.values()), f"Take 1 to {MAX_ROUNDS} rounds.")
        most = MAX_QUESTIONS // self.key.lsig
        require(self.rounds["deny"] <= most, f"A denial under this key has at most {most} rounds.")

    def claimed_pairs(self) -> list[Pair]:
        """The document's points with the colours that the signature claims; T in the specification."""
        return self.key.pairs(self.key.document_points(self.digest), self.symbols)

    @staticmethod
    def read(key: PublicKey, message: Field) -> Request:
        message["type"].keyword("request")
        require(message["version"].count() == 1, "Only version 1 of the protocol is spoken here.")
        if message["keyId"].hex(32) != key.id:
            raise UnknownKey("The request is for another key.")
        rounds = {"confirm": message["confirmRounds"].count(), "deny": message["denyRounds"].count()}
        return Request(key, message["digest"].hex(32), message["symbols"].numbers(), rounds, message["nonce"].hex(16))

    def to_json(self) -> Json:
        return {
            "type": "request",
            "version": 1,
            "keyId": self.key.id.hex(),
            "digest": self.digest.hex(),
            "symbols": decimals(self.symbols),
            "confirmRounds": self.rounds["confirm"],
            "denyRounds": self.rounds["deny"],
            "nonce": self.nonce.hex(),
        }


class UnknownKey(BadInput):
    """A request names a key that is not the signer's."""


@dataclass
class Challenge:
    """The questions u. In a denial, each comes with the colour w that it has if the signature is true."""

    u: list[int]
    w: list[int] = field(default_factory=list)

    def to_json(self) -> Json:
        return {"type": "challenge", "u": decimals(self.u), **({"w": decimals(self.w)} if self.w else {})}


@dataclass
class Coins:
    """The verifier's random choices: an r and a list a for each question, and in a denial a λ for each round."""

    r: list[int]
    a: list[list[int]]
    lambdas: list[int] = field(default_factory=list)

    def to_json(self) -> Json:
        lists = {"r": decimals(self.r), "a": [decimals(a) for a in self.a], "lambda": decimals(self.lambdas)}
        return {"type": "coins", **{name: values for name, values in lists.items() if values}}


class Session:
    """What both parties know of one run, once the signer has made his claim."""

    def __init__(self, request: Request, claim: str, signer_nonce: bytes) -> None:
        self.key = key = request.key
        self.is_denial = claim == "deny"
        self.rounds = request.rounds[claim]
        self.claimed_pairs = request.claimed_pairs()
        self.question_count = self.rounds * key.lsig if self.is_denial else self.rounds
        self.exponent_count = len(key.key_pairs) + (0 if self.is_denial else key.lsig)
        self.context = tagged_hash("ctx", claim, key.id, self.claimed_pairs, self.rounds, request.nonce, signer_nonce)

    def build(self, coins: Coins) -> tuple[Challenge, list[int]]:
        """The challenge that these coins give, and the answers that the verifier expects, one for each round."""
        key, u, w = self.key, [], []
        for index, a in enumerate(coins.a):
            pairs, exponents = self.claimed_pairs, a
            if self.is_denial:
                # The disputed pair goes into both u and w, λ times. If it changed only w, he could always read λ off.
                round_, k = divmod(index, key.lsig)
                pairs, exponents = [pairs[k]], [*a, coins.lambdas[round_]]
            question, colour = key.combine(key.key_pairs + pairs, 1 if key.is_rsa else coins.r[index], exponents)
            u.append(question)
            w.append(colour)
        return (Challenge(u, w), coins.lambdas) if self.is_denial else (Challenge(u), w)

    def seal(self, answers: Sequence[int], salt: bytes) -> bytes:
        """The envelope, or commitment, for these answers."""
        return tagged_hash("com", self.context, answers, salt)

    def read_challenge(self, message: Field) -> Challenge:
        u = message["u"].numbers(self.question_count, self.key.is_point)
        return Challenge(u, message["w"].numbers(self.question_count, self.key.is_colour) if self.is_denial else [])

    def read_coins(self, message: Field) -> Coins:
        key = self.key
        return Coins(
            r=[] if key.is_rsa else message["r"].numbers(self.question_count, key.is_point),
            a=[a.numbers(self.exponent_count, key.is_exponent) for a in message["a"].items(self.question_count)],
            lambdas=message["lambda"].numbers(self.rounds, key.is_lambda) if self.is_denial else [],
        )


class Prover:
    """The honest signer in one run. A cheater overrides `choose_claim` and `answer`."""

    # These are set as the run goes on.
    request: Request
    errors: list[int]  # For each symbol, how far the claimed colour is from the true one.
    session: Session
    challenge: Challenge
    answers: list[int]
    salt: bytes

    def __init__(self, secret: SecretKey, random: Randomness = SYSTEM_RANDOM) -> None:
        self.secret, self.key, self.random = secret, secret.public, random
        self.nonce = random.read(16)
        self.awaited: str | None = "request"  # This is the type of the next message, or None once the run is over.
        self.problem = ""  # This says why he refused or aborted.

    def wrong_symbols(self) -> list[int]:
        """The places at which the signature on trial is wrong."""
        return [k for k, error in enumerate(self.errors) if error != (1 if self.key.is_rsa else 0)]

    def choose_claim(self) -> str:
        """Returns "confirm" or "deny". A confirmation of a false signature would give the true one away."""
        return "deny" if self.wrong_symbols() else "confirm"

    def answer(self, challenge: Challenge) -> list[int]:
        """One answer for each round: the question's colour in a confirmation, and λ in a denial."""
        # He evaluates every question, so that the time he takes does not show which symbol is wrong.
        colours = [self.secret.hom(u) for u in challenge.u]
        if not self.session.is_denial:
            return colours
        gaps = [self.key.difference(w, colour) for w, colour in zip(challenge.w, colours)]
        k = min(self.wrong_symbols(), default=0)
        return [self.find_lambda(gap, self.errors[k]) for gap in gaps[k :: self.key.lsig]]

    def find_lambda(self, gap: int, error: int) -> int:
        """Solves gap = λ·error, or gap = error^λ for rsa."""
        key = self.key
        if key.is_rsa:
            powers = itertools.accumulate([error] * (key.lambda_bound - 1), lambda x, y: x * y % key.n, initial=1)
            fitting = [value for value, power in enumerate(powers) if power == gap]
        elif key.kind == "dlog" and error:
            fitting = [gap * pow(error, -1, key.d) % key.d]
        else:
            fitting = [value for value in range(key.lambda_bound) if value * error % key.d == gap]
        # If none fits, the question is dishonest. He still carries on, since stopping here would tell her the error.
        return fitting[0] if fitting else self.random.below(key.lambda_bound)

    def draw_salt(self) -> bytes:
        """Without these random bytes ρ, she could find the sealed answers by hashing every possibility."""
        return self.random.read(32)

    def may_open(self, coins: Coins) -> bool:
        """Whether her coins give her questions. If not, she may be asking for another document's signature."""
        return self.session.build(coins)[0] == self.challenge

    def receive(self, message: Json) -> Json | None:
        """His reply to one message, or None if the run is over. A bad message gets "refuse" or "abort"."""
        awaited, self.awaited = self.awaited, None
        if awaited is None:
            return None
        try:
            fields = Field(message)
            if fields["type"].keyword(awaited, "abort") == "abort":
                return None
            return {"request": self._claim, "challenge": self._commit, "coins": self._open}[awaited](fields)
        except BadInput as error:
            self.problem = str(error)
            reason = "unknown-key" if isinstance(error, UnknownKey) else "malformed"
            return {"type": "refuse", "reason": reason} if awaited == "request" else {"type": "abort"}

    def _claim(self, message: Field) -> Json:
        self.request = Request.read(self.key, message)
        self.errors = [self.key.difference(z, self.secret.hom(x)) for x, z in self.request.claimed_pairs()]
        claim = self.choose_claim()
        self.session, self.awaited = Session(self.request, claim, self.nonce), "challenge"
        return {"type": "claim", "claim": claim, "nonce": self.nonce.hex()}

    def _commit(self, message: Field) -> Json:
        self.challenge = self.session.read_challenge(message)
        self.answers, self.salt, self.awaited = self.answer(self.challenge), self.draw_salt(), "coins"
        return {"type": "commitment", "com": self.session.seal(self.answers, self.salt).hex()}

    def _open(self, message: Field) -> Json:
        require(self.may_open(self.session.read_coins(message)), "The coins do not give the questions.")
        return {"type": "opening", "values": decimals(self.answers), "rho": self.salt.hex()}


@dataclass
class Outcome:
    """How a run ended. The verdict is "confirmed", "denied" or "no-proof", which says nothing about the signature."""

    verdict: str = "no-proof"
    reason: str = "The run is not finished."
    messages: list[Json] = field(default_factory=list, repr=False)


class Verifier:
    """The honest verifier in one run. A cheater overrides `draw_coins` or `choose_challenge`."""

    # These are set as the run goes on.
    session: Session
    coins: Coins
    expected: list[int]
    commitment: bytes

    def __init__(
        self,
        key: PublicKey,
        document: bytes,
        symbols: Sequence[int],
        rounds: int | None = None,
        random: Randomness = SYSTEM_RANDOM,
    ) -> None:
        require(isinstance(key, PublicKey), "A verifier takes a public key, such as secret.public.")
        counts = {claim: key.default_rounds(claim) if rounds is None else rounds for claim in ("confirm", "deny")}
        self.key, self.random = key, random
        self.request = Request(key, digest_of(document), list(symbols), counts, random.read(16))
        self.awaited: str | None = None  # This is the type of the next message, or None outside the run.
        self.outcome = Outcome()

    def draw_coins(self) -> Coins:
        key, session, random = self.key, self.session, self.random
        questions = range(session.question_count)
        return Coins(
            r=[] if key.is_rsa else [random.unit(key.n) for _ in questions],
            a=[[random.below(key.exponent_bound) for _ in range(session.exponent_count)] for _ in questions],
            lambdas=[random.below(key.lambda_bound) for _ in range(session.rounds if session.is_denial else 0)],
        )

    def choose_challenge(self, honest: Challenge) -> Challenge:
        """What she sends, given the challenge that her coins make."""
        return honest

    def start(self) -> Json:
        """Her first message."""
        require(not self.outcome.messages, "A Verifier serves for one run. Make a new one.")
        self.awaited = "claim"
        self.outcome.messages.append(self.request.to_json())
        return self.outcome.messages[-1]

    def receive(self, message: Json) -> Json | None:
        """Her reply to one message, or None if the run is over. `outcome` then has her verdict."""
        awaited, self.awaited = self.awaited, None
        if awaited is None:
            return None
        self.outcome.messages.append(message)
        reply: Json | None = None
        try:
            fields = Field(message)
            found = fields["type"].keyword(awaited, "refuse", "abort")
            if found == "refuse":
                self.outcome.reason = f"The signer refused: {fields['reason'].keyword(*REFUSALS)}."
            elif found == "abort":
                self.outcome.reason = "The signer broke the run off."
            elif found == "opening":
                self._judge(fields)
            else:
                reply = self._ask(fields) if found == "claim" else self._show_coins(fields)
        except BadInput as error:
            self.outcome.reason = f"The signer sent a bad message. {error}"
            reply = None if awaited == "opening" else {"type": "abort"}
        if reply:
            self.outcome.messages.append(reply)
        return reply

    def _ask(self, message: Field) -> Json:
        self.session = Session(self.request, message["claim"].keyword("confirm", "deny"), message["nonce"].hex(16))
        self.coins = self.draw_coins()
        honest, self.expected = self.session.build(self.coins)
        self.awaited = "commitment"
        return self.choose_challenge(honest).to_json()

    def _show_coins(self, message: Field) -> Json:
        self.commitment, self.awaited = message["com"].hex(32), "opening"
        return self.coins.to_json()

    def _judge(self, message: Field) -> None:
        answers, outcome = message["values"].numbers(self.session.rounds), self.outcome
        if self.session.seal(answers, message["rho"].hex(32)) != self.commitment:
            outcome.reason = "The opening does not fit the envelope."
        elif answers != self.expected:
            outcome.reason = "An answer is wrong."
        else:
            outcome.verdict = "denied" if self.session.is_denial else "confirmed"
            outcome.reason = "The opening fits the envelope, and every answer is right."


def run(prover: Prover, verifier: Verifier) -> Outcome:
    """Plays one run in this process, and returns the verifier's outcome."""
    require(prover.awaited == "request", "A Prover serves for one run. Make a new one.")
    message: Json | None = verifier.start()
    while message and (reply := prover.receive(message)):
        message = verifier.receive(reply)
    return verifier.outcome


# The network


class Connection:
    """Sends and receives messages, one JSON object on each line. The line is not encrypted."""

    def __init__(self, peer: socket.socket, timeout: float = 30) -> None:
        self._peer, self._timeout = peer, timeout
        self._unread = bytearray()
        self._end = time.monotonic() + MAX_RUN_SECONDS

    def send(self, message: Json) -> None:
        self._peer.settimeout(self._timeout)
        self._peer.sendall(json.dumps(message, separators=(",", ":")).encode() + b"\n")

    def receive(self) -> Json:
        """The next message other than "wait". Raises BadInput for a bad line, and OSError for a silent or lost peer."""
        while True:
            message = parse_json(self._read_line())
            if Field(message)["type"].text().strip().lower() != "wait":
                return message

    def _read_line(self) -> bytes:
        deadline, searched = min(time.monotonic() + self._timeout, self._end), 0
        while (end := self._unread.find(b"\n", searched)) < 0:
            searched = len(self._unread)
            require(searched <= MAX_BYTES, f"A message is longer than {MAX_BYTES} bytes.")
            remaining = deadline - time.monotonic()
            if remaining <= 0:
                raise TimeoutError("timed out")
            self._peer.settimeout(remaining)
            chunk = self._peer.recv(65536)
            if not chunk:
                raise ConnectionError("the other party hung up")
            self._unread += chunk
        line = bytes(self._unread[:end])
        del self._unread[: end + 1]
        return line

    @contextmanager
    def keeping_alive(self) -> Iterator[None]:
        """Sends "wait" every two seconds while we compute, so that the other party does not give up."""
        done = threading.Event()

        def send_waits() -> None:
            with suppress(OSError):
                while not done.wait(2):
                    self.send({"type": "wait"})

        thread = threading.Thread(target=send_waits, daemon=True)
        thread.start()
        try:
            yield
        finally:
            done.set()
            thread.join()


def ask(verifier: Verifier, host: str = "127.0.0.1", port: int = DEFAULT_PORT, timeout: float = 30) -> Outcome:
    """Plays the verifier against a signer on the network. A refusal, a silence or a broken line is no proof."""
    message: Json | None = verifier.start()
    try:
        with socket.create_connection((host, port), timeout) as peer:
            connection = Connection(peer, timeout)
            while message:
                connection.send(message)
                if verifier.awaited is None:
                    break
                reply = connection.receive()
                with connection.keeping_alive():
                    message = verifier.receive(reply)
    except BadInput as error:
        verifier.outcome.reason = f"The signer sent a bad message. {error}"
    except OSError as error:
        verifier.outcome.reason = f"The line to {host}:{port} failed ({error}). Is the signer answering there?"
    return verifier.outcome


def get_key(host: str = "127.0.0.1", port: int = DEFAULT_PORT, timeout: float = 30) -> PublicKey:
    """Fetches a signer's public key. Use it only if its fingerprint is the one that the signer shows."""
    with socket.create_connection((host, port), timeout) as peer:
        connection = Connection(peer, timeout)
        connection.send({"type": "get-key"})
        reply = Field(connection.receive())
    reply["type"].keyword("key")
    return PublicKey.from_json(reply["publicKey"].value)


class Server:
    """Answers verifiers on the network, one at a time, each with a new `prover(secret)`.

    `serve_forever()` answers until it is interrupted, and `with Server(...)` answers in the background.
    Port 0 picks a free port. `budget` is how many different requests are answered, since each tests a forger's guess.
    It has MOVA Lab's default, but is kept only in memory.
    """

    def __init__(
        self,
        secret: SecretKey,
        host: str = "127.0.0.1",
        port: int = DEFAULT_PORT,
        prover: Callable[[SecretKey], Prover] = Prover,
        budget: int | None = None,
        timeout: float = 30,
    ) -> None:
        key = secret.public
        if budget is None and key.n.bit_length() >= 512:
            budget = 1 << min(20, max(0, key.lsig * key.symbol_bits - 10))
        self.secret, self.budget, self._prover, self._timeout = secret, budget, prover, timeout
        self._charged: set[bytes] = set()
        self.seconds_per_question = self._time_a_question()
        converse = self._converse

        class Handler(socketserver.BaseRequestHandler):
            def handle(self) -> None:
                converse(self.request)

        class Listener(socketserver.TCPServer):
            allow_reuse_address = os.name != "nt"  # On Windows this would let two servers share a port.
            request_queue_size = 128

        self._listener = Listener((host, port), Handler)
        self.port: int = self._listener.socket.getsockname()[1]

    def serve_forever(self) -> None:
        with self._listener:
            self._listener.serve_forever(poll_interval=0.05)

    def __enter__(self) -> Server:
        self._thread = threading.Thread(target=self.serve_forever, daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._listener.shutdown()
        self._thread.join()

    def _time_a_question(self) -> float:
        """Times his first two replies in a few denials with himself, and takes the slowest."""
        key, slowest = self.secret.public, 0.0
        symbols = key.false_signature(self.secret.sign(b""))
        for _ in range(3):
            prover, verifier = Prover(self.secret), Verifier(key, b"", symbols, rounds=1)
            message = verifier.start()
            for _reply in ("claim", "commitment"):
                start = time.perf_counter()
                reply = prover.receive(message)
                slowest = max(slowest, time.perf_counter() - start)
                message = verifier.receive(reply or {}) or {}
        return slowest / key.lsig

    def _charge(self, message: Json) -> bool:
        """Charges a request to the budget, and says whether it may be answered. A repeated request is free."""
        if self.budget is None:
            return True
        try:
            request = Request.read(self.secret.public, Field(message))
        except BadInput:
            return True  # The prover will refuse it, and say why.
        if len(self._charged) >= self.budget:
            return False
        self._charged.add(tagged_hash("budget", request.digest, request.symbols))
        return True

    def _reply_on_time(self, prover: Prover, message: Json) -> Json | None:
        """Holds his claim and his envelope back for twice the usual time, so that a stopwatch does not show colours."""
        questions = prover.key.lsig if prover.awaited == "request" else 0
        if prover.awaited == "challenge":
            questions = prover.session.question_count
        due = time.monotonic() + 2 * questions * self.seconds_per_question
        reply = prover.receive(message)
        if prover.awaited:
            time.sleep(max(0.0, due - time.monotonic()))
        return reply

    def _converse(self, peer: socket.socket) -> None:
        connection, prover = Connection(peer, self._timeout), self._prover(self.secret)
        with suppress(OSError):
            while prover.awaited:
                is_first = prover.awaited == "request"
                try:
                    message = connection.receive()
                except BadInput:
                    message = {}  # The prover rejects this as he does any bad message.
                if is_first and message.get("type") == "get-key":
                    connection.send({"type": "key", "publicKey": self.secret.public.to_json()})
                    return
                if is_first and not self._charge(message):
                    connection.send({"type": "refuse", "reason": "budget"})
                    return
                with connection.keeping_alive():
                    reply = self._reply_on_time(prover, message)
                if reply:
                    connection.send(reply)
