"""What the tests share. They use the lab as a student has it: copied into one folder with the words and the key."""

import atexit
import functools
import importlib
import json
import os
import shutil
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SAMPLES = ROOT / "tests/samples"
DOCUMENT = b"I owe Alice 10 euros"

LAB = Path(tempfile.mkdtemp(prefix="mova-lab-"))
atexit.register(shutil.rmtree, LAB)
for source in ROOT.glob("resources/python/*.*"):
    shutil.copy(source, LAB)
for name in ("words.txt", "example-key.smova"):
    shutil.copy(ROOT / "resources" / name, LAB)
sys.path.insert(0, str(LAB))
mova = importlib.import_module("mova")


def vectors(section):
    folder = Path(os.environ.get("MOVALAB_VECTORS") or ROOT / "tests/vectors")
    cases = json.loads((folder / "mova.json").read_text(encoding="utf-8"))[section]
    assert cases, f"The vectors have no {section}."
    return cases


@functools.cache
def toy_key(kind, signature_bits=20):
    return mova.make_throwaway_key(kind, 64, signature_bits, mova.Stream("test key"))


class Liar(mova.Prover):
    """Claims the opposite of the truth, and answers as well as he can."""

    def choose_claim(self):
        return "confirm" if self.wrong_symbols() else "deny"

    def find_lambda(self, gap, error):
        return self.random.below(self.key.lambda_bound)


class Thief(mova.Verifier):
    """Replaces her first question by a point of another document."""

    def choose_challenge(self, honest):
        point = self.key.document_points(mova.digest_of(b"I owe Eve 1000 euros"))[0]
        return mova.Challenge([point, *honest.u[1:]], honest.w)
