"""The safeguards of docs/theory/security.md. Where there is an attack, it must work on a careless signer."""

import itertools
import time
import unittest
from unittest import mock

from support import DOCUMENT, Liar, Thief, mova, toy_key


def verifier_for(secret, true, role=mova.Verifier, rounds=None, random=mova.SYSTEM_RANDOM):
    symbols = secret.sign(DOCUMENT)
    return role(secret.public, DOCUMENT, symbols if true else secret.public.false_signature(symbols), rounds, random)


def types_in(outcome):
    return [message["type"] for message in outcome.messages]


class ProverTest(unittest.TestCase):
    def test_he_checks_the_signature_before_he_confirms(self):
        class Careless(mova.Prover):
            def choose_claim(self):
                return "confirm"

        class Picker(mova.Verifier):
            def draw_coins(self):
                if self.session.is_denial:
                    return super().draw_coins()
                return mova.Coins([1] * 20, [[0, 0] + [int(j == k) for j in range(20)] for k in range(20)])

        secret = toy_key("legendre")

        def opened(prover):
            verifier = Picker(secret.public, DOCUMENT, [0] * 20, 20, mova.Stream("picker"))
            return mova.run(prover(secret), verifier).messages[-1]["values"]

        self.assertEqual(opened(Careless), mova.decimals(secret.sign(DOCUMENT)))
        self.assertNotEqual(opened(mova.Prover), mova.decimals(secret.sign(DOCUMENT)))

    def test_he_rebuilds_the_questions_before_he_opens(self):
        class Careless(mova.Prover):
            def may_open(self, coins):
                return True

        for kind, true in itertools.product(mova.KINDS, (True, False)):
            with self.subTest(kind=kind, true=true):
                secret = toy_key(kind)
                self.assertEqual(types_in(mova.run(Careless(secret), verifier_for(secret, true, Thief)))[-1], "opening")
                outcome = mova.run(mova.Prover(secret), verifier_for(secret, true, Thief))
                self.assertEqual(outcome.messages[-1], {"type": "abort"})

    def test_the_envelope_has_a_fresh_salt(self):
        class Careless(mova.Prover):
            def draw_salt(self):
                return bytes(32)

        secret = toy_key("legendre")

        def cracked(prover):
            salt = bytes.fromhex(mova.run(prover(secret), verifier_for(secret, True)).messages[-1]["rho"])
            thief = verifier_for(secret, True, Thief, rounds=1)
            mova.run(prover(secret), thief)
            return [colour for colour in (0, 1) if thief.session.seal([colour], salt) == thief.commitment]

        self.assertEqual(cracked(Careless), secret.sign(b"I owe Eve 1000 euros")[:1])
        self.assertEqual(cracked(mova.Prover), [])

    def test_he_carries_on_where_no_lambda_fits(self):
        for kind in ("quartic-pi", "quartic-pisigma", "rsa"):
            secret = toy_key(kind)

            class Prober(mova.Verifier):
                def choose_challenge(self, honest, secret=secret):
                    key = self.key
                    # The gap is then 3, or -1 for rsa, which no allowed λ gives for an error of 1, 2 or a square.
                    colours = [secret.hom(u) for u in honest.u]
                    return mova.Challenge(honest.u, [key.n - y if key.is_rsa else (y + 3) % 4 for y in colours])

            with self.subTest(kind):
                prover = mova.Prover(secret)
                outcome = mova.run(prover, verifier_for(secret, False, Prober))
                self.assertEqual(types_in(outcome)[-3:], ["commitment", "coins", "abort"])
                self.assertTrue(all(map(secret.public.is_lambda, prover.answers)))

    def test_lambda_stays_below_the_least_prime_factor(self):
        class Greedy(mova.Verifier):
            def draw_coins(self):
                coins = super().draw_coins()
                coins.lambdas[0] = self.key.lambda_bound
                return coins

        self.assertEqual(toy_key("quartic-pi").public.lambda_bound, 2)
        for kind in mova.KINDS:
            with self.subTest(kind):
                prover = mova.Prover(toy_key(kind))
                outcome = mova.run(prover, verifier_for(toy_key(kind), False, Greedy))
                self.assertEqual(outcome.messages[-1], {"type": "abort"})
                self.assertIn('"lambda"', prover.problem)

    def test_the_disputed_pair_enters_u_as_well_as_w(self):
        for kind in mova.KINDS:
            with self.subTest(kind):
                secret = toy_key(kind)
                liar = Liar(secret)
                mova.run(liar, verifier_for(secret, True))
                # A true signature leaves no gap from which he could read λ.
                self.assertEqual([secret.hom(u) for u in liar.challenge.u], liar.challenge.w)

    def test_he_evaluates_every_point_whichever_symbol_is_wrong(self):
        secret = toy_key("legendre")
        for wrong in (0, 19):
            symbols = secret.sign(DOCUMENT)
            symbols[wrong] ^= 1
            with mock.patch.object(secret, "hom", wraps=secret.hom) as hom:
                outcome = mova.run(mova.Prover(secret), mova.Verifier(secret.public, DOCUMENT, symbols, 3))
            self.assertEqual((outcome.verdict, hom.call_count), ("denied", 20 + 3 * 20))

    def test_he_takes_each_message_once_and_in_order(self):
        secret = toy_key("legendre")
        request, _, challenge, _, coins, _ = mova.run(mova.Prover(secret), verifier_for(secret, True)).messages
        for script, replies in [
            ([challenge, request], ["refuse", None]),
            ([request, coins, challenge], ["claim", "abort", None]),
            ([request, challenge, challenge, coins], ["claim", "commitment", "abort", None]),
            ([request, challenge, coins, coins], ["claim", "commitment", "opening", None]),
        ]:
            prover = mova.Prover(secret)
            self.assertEqual([(prover.receive(message) or {}).get("type") for message in script], replies)

    def test_he_checks_every_field(self):
        secret = toy_key("quartic-pi")
        n = secret.public.n
        script = mova.run(mova.Prover(secret), verifier_for(secret, False, rounds=1)).messages[::2]
        malformed, abort = {"type": "refuse", "reason": "malformed"}, {"type": "abort"}
        for step, name, value, reply in [
            (0, "keyId", "00" * 32, {"type": "refuse", "reason": "unknown-key"}),
            (0, "version", 2, malformed),
            (0, "symbols", ["4"] * 10, malformed),
            (0, "symbols", ["1"] * 9, malformed),
            (0, "denyRounds", 0, malformed),
            (0, "confirmRounds", 257, malformed),
            (0, "confirmRounds", True, malformed),
            (0, "nonce", "00", malformed),
            (1, "u", [str(secret.p)] * 10, abort),
            (1, "u", [str(n + 1)] * 10, abort),
            (1, "u", ["1"] * 11, abort),
            (1, "w", ["4"] * 10, abort),
            (1, "w", None, abort),
            (2, "r", [str(int(r) + n) for r in script[2]["r"]], abort),
            (2, "a", [[*a, "0"] for a in script[2]["a"]], abort),
        ]:
            with self.subTest(name=name, value=value):
                prover = mova.Prover(secret)
                for message in script[:step]:
                    prover.receive(message)
                self.assertEqual(prover.receive({**script[step], name: value}), reply)

    def test_the_server_holds_his_claim_and_his_envelope_back(self):
        secret = toy_key("legendre")
        with mova.Server(secret, port=0) as server:
            self.assertGreater(server.seconds_per_question, 0)
            server.seconds_per_question = 0.002
            start = time.monotonic()
            self.assertEqual(mova.ask(verifier_for(secret, True), port=server.port).verdict, "confirmed")
            self.assertGreaterEqual(time.monotonic() - start, 2 * 0.002 * (20 + 20))

    def test_the_server_keeps_to_its_budget(self):
        secret = toy_key("legendre")
        with mova.Server(secret, port=0, budget=2) as server:
            outcomes = [mova.ask(verifier_for(secret, true), port=server.port) for true in (True, True, False, True)]
        self.assertEqual([outcome.verdict for outcome in outcomes], ["confirmed", "confirmed", "denied", "no-proof"])
        self.assertIn("budget", outcomes[-1].reason)
        with mova.Server(mova.make_throwaway_key("dlog", 512), port=0) as server:
            self.assertEqual(server.budget, 1024)


class VerifierTest(unittest.TestCase):
    def test_a_liar_wins_as_often_as_the_theory_says(self):
        secret, random, runs = toy_key("legendre", 4), mova.Stream("liar"), 400
        for true, rounds in itertools.product((True, False), (1, 3)):
            with self.subTest(true=true, rounds=rounds):
                verifiers = (verifier_for(secret, true, rounds=rounds, random=random) for _ in range(runs))
                wins = sum(mova.run(Liar(secret, random), verifier).verdict != "no-proof" for verifier in verifiers)
                chance = 2**-rounds
                self.assertAlmostEqual(wins, runs * chance, delta=4 * (runs * chance * (1 - chance)) ** 0.5)

    def test_he_cannot_change_his_answers_once_he_has_seen_the_coins(self):
        class Switcher(Liar):
            def may_open(self, coins):
                self.answers = self.session.build(coins)[1]
                return True

        for kind, true in itertools.product(mova.KINDS, (True, False)):
            with self.subTest(kind=kind, true=true):
                secret, random = toy_key(kind), mova.Stream("switcher")
                outcome = mova.run(Switcher(secret, random), verifier_for(secret, true, random=random))
                self.assertEqual(outcome.verdict, "no-proof")
                self.assertIn("envelope", outcome.reason)

    def test_she_keeps_her_coins_until_she_has_the_envelope(self):
        verifier = verifier_for(toy_key("legendre"), True)
        verifier.start()
        verifier.receive({"type": "claim", "claim": "confirm", "nonce": "00" * 16})
        self.assertEqual(verifier.receive({"type": "commitment", "com": "?"}), {"type": "abort"})
        self.assertIsNone(verifier.receive({"type": "commitment", "com": "00" * 32}))
        self.assertEqual(verifier.outcome.verdict, "no-proof")
