"""Holds the module against answers that were computed elsewhere."""

import unittest

from support import mova, vectors


def integers(texts):
    return [int(text) for text in texts]


class VectorsTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.keys = {case["name"]: mova.SecretKey.from_json(case["secretKey"]) for case in vectors("keys")}

    def test_keys_colours_signatures_and_words(self):
        self.assertEqual({secret.public.kind for secret in self.keys.values()}, set(mova.KINDS))
        for case in vectors("keys"):
            with self.subTest(case["name"]):
                secret = self.keys[case["name"]]
                key = secret.public
                self.assertEqual(key.id.hex(), case["keyId"])
                self.assertEqual(key.key_points, integers(case["xkey"]))
                self.assertEqual(secret.to_json(), case["secretKey"])
                for pair in case["hom"]:
                    self.assertEqual(secret.hom(int(pair["x"])), int(pair["y"]))
                for document in case["documents"]:
                    symbols = integers(document["symbols"])
                    self.assertEqual(key.document_points(bytes.fromhex(document["digest"])), integers(document["xsig"]))
                    self.assertEqual(secret.sign(bytes.fromhex(document["hex"])), symbols)
                    if not key.is_rsa:
                        self.assertEqual(mova.to_words(key, symbols), document["words"])
                        self.assertEqual(mova.from_words(key, document["words"]), symbols)

    def test_the_key_proof_takes_the_same_roots(self):
        for name, secret in self.keys.items():
            with self.subTest(name):
                points = secret.public.proof_points(len(secret.public.proof))[:12]
                self.assertEqual([secret.represent(x) for x in points], secret.public.proof[:12])

    def test_bad_keys_are_refused(self):
        for case in vectors("refused"):
            with self.subTest(case["reason"]), self.assertRaises(mova.BadInput):
                mova.PublicKey.from_json(case["publicKey"])

    def test_the_verifier_reaches_each_verdict(self):
        for case in vectors("transcripts"):
            with self.subTest(key=case["key"], case=case["case"]):
                key, messages = self.keys[case["key"]].public, case["messages"]
                request = mova.Request.read(key, mova.Field(messages[0]))
                verifier = mova.Verifier(key, b"", request.symbols)
                verifier.request = request
                verifier.draw_coins = lambda v=verifier, m=messages: v.session.read_coins(mova.Field(m[4]))
                sent = [verifier.start(), *(verifier.receive(message) for message in messages[1::2])]
                if "coins do not give" in case["case"]:
                    # No honest verifier sends such a challenge, so it is the prover who must object.
                    self.assertNotEqual(sent[1], messages[2])
                    prover = mova.Prover(self.keys[case["key"]])
                    self.assertEqual([prover.receive(message) for message in messages[::2]][-1], {"type": "abort"})
                else:
                    self.assertEqual(sent[:3], messages[::2])
                    self.assertEqual(verifier.outcome.verdict, case["verdict"])

    def test_the_prover_sends_the_same_messages(self):
        honest = [case for case in vectors("transcripts") if case["verdict"] != "no-proof"]
        self.assertEqual(len({(self.keys[case["key"]].public.kind, case["verdict"]) for case in honest}), 10)
        for case in honest:
            with self.subTest(key=case["key"], case=case["case"]):
                messages, prover = case["messages"], mova.Prover(self.keys[case["key"]])
                prover.nonce = bytes.fromhex(messages[1]["nonce"])
                prover.draw_salt = lambda m=messages: bytes.fromhex(m[5]["rho"])
                self.assertEqual([prover.receive(message) for message in messages[::2]], messages[1::2])
