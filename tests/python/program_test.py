"""Plays each party against the real program. MOVALAB_CLI is the path of movalab-cli."""

import contextlib
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from support import DOCUMENT, Liar, Thief, mova, toy_key

# The real verifier's coins cannot be seeded, so a liar gets enough rounds to bring his chance down to 2^-40.
SOUNDNESS_BITS = 40


class ProgramTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.folder = Path(folder.name)
        cls.program = os.path.abspath(os.environ["MOVALAB_CLI"])
        environment = {**os.environ, "MOVALAB_HOME": str(cls.folder / "home")}
        cls.options = {"cwd": cls.folder, "env": environment, "stdout": subprocess.PIPE, "encoding": "utf-8"}
        (cls.folder / "document").write_bytes(DOCUMENT)
        for kind in mova.KINDS:
            cls.cli("keygen", "--kind", kind, "--bits", 256, "--out", kind)

    @classmethod
    def cli(cls, *arguments):
        done = subprocess.run([cls.program, *map(str, arguments), "--json"], timeout=60, check=False, **cls.options)
        result = json.loads(done.stdout)
        assert done.returncode != 2, result
        return result

    @contextlib.contextmanager
    def real_signer(self, key_file):
        command = [self.program, "serve", "--key", key_file, "--listen", "127.0.0.1:0"]
        with subprocess.Popen(command, stderr=subprocess.DEVNULL, **self.options) as process:
            try:
                yield int(process.stdout.readline().rsplit(":", 1)[1])
            finally:
                process.terminate()

    def real_verdict(self, secret, symbols, port, *options):
        path = self.folder / "asked.movasig"
        path.unlink(missing_ok=True)
        mova.write_signature(path, secret.public, symbols)
        key_file, address = f"{secret.public.kind}.pmova", f"127.0.0.1:{port}"
        return self.cli("ask", "--key", key_file, "--signature", path, "--connect", address, *options, "document")

    def test_python_asks_the_real_signer(self):
        for kind in mova.KINDS:
            with self.subTest(kind), self.real_signer(f"{kind}.smova") as port:
                words = self.cli("sign", "--key", f"{kind}.smova", "--out", f"{kind}.movasig", "document")["words"]
                key = mova.get_key(port=port)
                self.assertEqual(key.id, mova.read_public_key(self.folder / f"{kind}.pmova").id)
                true = mova.read_signature(self.folder / f"{kind}.movasig", key)
                if not key.is_rsa:
                    self.assertEqual(mova.from_words(key, words), true)
                for symbols, verdict in ((true, "confirmed"), (key.false_signature(true), "denied")):
                    self.assertEqual(mova.ask(mova.Verifier(key, DOCUMENT, symbols), port=port).verdict, verdict)
                    theft = mova.ask(Thief(key, DOCUMENT, symbols), port=port)
                    self.assertEqual((theft.verdict, theft.messages[-1]), ("no-proof", {"type": "abort"}))

    def test_the_real_verifier_asks_python(self):
        for kind in mova.KINDS:
            secret = mova.read_secret_key(self.folder / f"{kind}.smova")
            true = secret.sign(DOCUMENT)
            with self.subTest(kind), mova.Server(secret, port=0) as server:
                self.assertEqual(self.real_verdict(secret, true, server.port)["verdict"], "confirmed")
                false = secret.public.false_signature(true)
                self.assertEqual(self.real_verdict(secret, false, server.port)["verdict"], "denied")
                fetched = self.cli("get-key", "--connect", f"127.0.0.1:{server.port}", "--out", f"got-{kind}.pmova")
                self.assertEqual(fetched["keyId"], secret.public.id.hex())

    def test_both_verifiers_reject_a_liar(self):
        for kind in mova.KINDS:
            secret = mova.read_secret_key(self.folder / f"{kind}.smova")
            key, true = secret.public, secret.sign(DOCUMENT)
            with mova.Server(secret, port=0, prover=Liar) as server:
                for symbols, claim in ((true, "deny"), (key.false_signature(true), "confirm")):
                    with self.subTest(kind=kind, claim=claim):
                        rounds = mova.least_rounds(key.lambda_bound, SOUNDNESS_BITS)
                        record = self.folder / f"{kind}-{claim}.movarun"
                        result = self.real_verdict(
                            secret, symbols, server.port, "--rounds", rounds, "--transcript", record
                        )
                        messages = json.loads(record.read_bytes())["messages"]
                        self.assertEqual(result["verdict"], "no-proof")
                        # The run must have failed on his answers, and not earlier for some other reason.
                        self.assertEqual((messages[1]["claim"], messages[5]["type"]), (claim, "opening"))
                        outcome = mova.ask(mova.Verifier(key, DOCUMENT, symbols, rounds), port=server.port)
                        self.assertEqual((outcome.verdict, outcome.reason), ("no-proof", "An answer is wrong."))

    def test_the_real_program_takes_throwaway_keys(self):
        for kind in mova.KINDS:
            with self.subTest(kind):
                secret = toy_key(kind)
                mova.write_key(self.folder / f"toy-{kind}.smova", secret)
                signed = self.cli("sign", "--key", f"toy-{kind}.smova", "--out", f"toy-{kind}.movasig", "document")
                self.assertEqual(signed["symbols"], mova.decimals(secret.sign(DOCUMENT)))
