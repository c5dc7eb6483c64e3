"""The line that fills each blank of exercise.ipynb, and a likely mistake that the blank's self-check must catch."""

SOLUTIONS = {
    1: "return [bob.hom(x) for x in points]",
    2: "import math; return r**key.d * math.prod(x**e for (x, y), e in zip(pairs, a)) % key.n",
    3: "return sum(e * y for (x, y), e in zip(pairs, a)) % key.d",
    4: "return gap * pow(error, -1, key.d) % key.d",
    5: "return key.d**-rounds",
    6: "return mova.Challenge(key.document_points(mova.digest_of(wanted)))",
}

MISTAKES = {
    1: "return [x % key.d for x in points]",
    2: "import math; return r**2 * math.prod(x**e for (x, y), e in zip(pairs, a)) % key.n",
    3: "return sum(e * y for (x, y), e in zip(pairs, a))",
    4: "return gap // error",
    5: "return 1 / (key.d * rounds)",
    6: "return honest",
}
