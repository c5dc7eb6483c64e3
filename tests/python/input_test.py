"""Files, words and lines as people really give them, and bad ones."""

import json
import socket
import tempfile
import threading
import unittest
from pathlib import Path
from unittest import mock

from support import DOCUMENT, SAMPLES, mova, toy_key


class FilesTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.path = Path(folder.name) / "file"

    def test_released_samples(self):
        document = (SAMPLES / "v1/message.txt").read_bytes()
        for kind in mova.KINDS:
            with self.subTest(kind):
                secret = mova.read_secret_key(SAMPLES / f"v1/{kind}.smova")
                symbols = mova.read_signature(SAMPLES / f"v1/{kind}.movasig", secret.public)
                self.assertEqual(symbols, secret.sign(document))

    def test_files_as_editors_save_them(self):
        secret = toy_key("quartic-pi")
        key = secret.public
        data = {**secret.to_json(), "kind": " Quartic-PI ", "seed": key.seed.hex().upper(), "n": f" {key.n} ", "x": 1}
        for encoding in ("utf-8", "utf-8-sig", "utf-16-le", "utf-16-be"):
            with self.subTest(encoding):
                mark = "\ufeff" if "16" in encoding else ""
                self.path.write_bytes((mark + json.dumps(data, indent=1).replace("\n", "\r\n")).encode(encoding))
                self.assertEqual(mova.read_secret_key(self.path).to_json(), secret.to_json())

    def test_bad_files_name_the_file_and_the_fault(self):
        good = toy_key("dlog").to_json()

        def changed(**fields):
            return json.dumps({**good, **fields}).encode()

        for content, fault in [
            (b"", "not JSON"),
            (b"\xff\x00", "not JSON"),
            (b"[" * 100_000, "not JSON"),
            (b"[]", "object"),
            (b" " * (mova.MAX_BYTES + 1), "longer than"),
            (b"[" + b"0," * mova.MAX_ITEMS + b"0]", "items"),
            (changed(format="movalab-public-key"), "not a movalab-secret-key"),
            (changed(version=2), "has a passphrase"),
            (changed(version=3), "version 1"),
            (changed(kind="xtr"), '"kind"'),
            (changed(n=77), '"n" must be a decimal number in quotes'),
            (changed(n="9" * 5000), "digits"),
            (changed(n="9" * 1300), "4096 bits"),
            (changed(lsig=10**30), '"lsig"'),
            (changed(lsig=0), "symbols"),
            (changed(seed=None), '"seed" is missing'),
            (changed(secret={**good["secret"], "p": "7"}), "two primes"),
            (changed(secret={**good["secret"], "gamma": "1"}), "does not fit"),
            (
                changed(secret={**good["secret"], "gamma": str(int(good["secret"]["gamma"]) ** 2 % toy_key("dlog").p)}),
                "colours",
            ),
        ]:
            with self.subTest(fault):
                self.path.write_bytes(content)
                with self.assertRaises(mova.BadInput) as caught:
                    mova.read_secret_key(self.path)
                self.assertIn(fault, str(caught.exception))
                self.assertIn(str(self.path), str(caught.exception))

    def test_a_signature_for_another_key(self):
        with self.assertRaisesRegex(mova.BadInput, "another key"):
            mova.read_signature(SAMPLES / "v1/legendre.movasig", toy_key("legendre").public)

    def test_a_secret_key_is_private_and_never_replaced(self):
        mova.write_key(self.path, toy_key("rsa"))
        with self.assertRaises(FileExistsError):
            mova.write_key(self.path, toy_key("rsa").public)
        self.assertEqual(self.path.stat().st_mode & 0o077, 0)
        self.assertEqual(mova.read_secret_key(self.path).p, toy_key("rsa").p)

    def test_throwaway_keys_have_their_size_and_pass_the_checks(self):
        for kind in mova.KINDS:
            for bits in (32, 33, 129):
                with self.subTest(kind=kind, bits=bits):
                    data = mova.make_throwaway_key(kind, bits).to_json()
                    self.assertEqual(mova.SecretKey.from_json(data).public.n.bit_length(), bits)


class WordsTest(unittest.TestCase):
    def test_words_as_people_type_them(self):
        for text in ("TACK LOG", " tack-Log.\r\n", "\ufeff“Tack\u00a0log”", "ta\u00adck log", "tack\u200blog"):
            with self.subTest(text):
                self.assertEqual(mova.from_words(toy_key("quartic-pi").public, text), [3, 2, 1, 2, 2, 0, 2, 1, 1, 1])

    def test_bad_words(self):
        for key, text, fault in [
            (toy_key("legendre"), "TACK", "number of words"),
            (toy_key("legendre"), "TACK ACE", "ACE"),
            (toy_key("legendre", 4), "LOG", "last word"),
            (toy_key("rsa"), "TACK LOG", "too long"),
        ]:
            with self.subTest(fault), self.assertRaisesRegex(mova.BadInput, fault):
                mova.from_words(key.public, text)

    def test_only_words_need_the_word_list(self):
        secret = toy_key("legendre")
        with tempfile.TemporaryDirectory() as empty, mock.patch.object(mova, "__file__", f"{empty}/mova.py"):
            symbols = secret.sign(DOCUMENT)
            with self.assertRaisesRegex(mova.BadInput, "words.txt"):
                mova.to_words(secret.public, symbols)


class LinesTest(unittest.TestCase):
    def verifier(self):
        secret = toy_key("legendre")
        return mova.Verifier(secret.public, DOCUMENT, secret.sign(DOCUMENT))

    def test_the_server_refuses_bad_lines_and_carries_on(self):
        with mova.Server(toy_key("legendre"), port=0) as server:
            self.assertEqual(server._listener.socket.getsockname()[0], "127.0.0.1")
            for line in (b"hello\n", b"[]\n", b'{"type":7}\n', b"x" * (mova.MAX_BYTES + 1)):
                with self.subTest(line[:12]), socket.create_connection(("127.0.0.1", server.port)) as peer:
                    peer.sendall(line)
                    self.assertEqual(mova.Connection(peer).receive(), {"type": "refuse", "reason": "malformed"})
            self.assertEqual(mova.ask(self.verifier(), port=server.port).verdict, "confirmed")

    def test_a_bad_signer_gives_no_proof(self):
        def reply(listener, line):
            with listener.accept()[0] as peer:
                mova.Connection(peer).receive()
                peer.sendall(line)
                if line:
                    peer.recv(100)

        for line, reason in [
            (b"", "hung up"),
            (b'{"type":"cla', "timed out"),
            (b"hello\n", "not JSON"),
            (b'{"type":"wait"}\r\n{"type":"refuse","reason":"busy"}\r\n', "refused: busy"),
            (b'{"type":"opening","values":[],"rho":""}\n', '"type" must be claim'),
        ]:
            with self.subTest(reason), socket.create_server(("127.0.0.1", 0)) as listener:
                signer = threading.Thread(target=reply, args=(listener, line))
                signer.start()
                timeout = 0.2 if reason == "timed out" else 30
                outcome = mova.ask(self.verifier(), port=listener.getsockname()[1], timeout=timeout)
                signer.join()
                self.assertEqual(outcome.verdict, "no-proof")
                self.assertIn(reason, outcome.reason)
