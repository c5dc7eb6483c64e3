#include "chaum/lying_provers.h"
#include "chaum/problems.h"
#include "math/integer/modular.h"
#include "math/integer/primes.h"
#include "support/suite.h"

#include <map>
#include <ranges>
#include <set>

namespace movalab::test {

/// Chaum and van Antwerpen's scheme, with every case tried in tiny groups.
class ChaumProtocolTest : public QObject {
    Q_OBJECT

    using CoinPairs = std::array<chaum::Coins, 2>;
    using Outcome = chaum::Outcome;
    using Problem = chaum::Problem;

    const chaum::Group m_group = chaum::Group::modulo(ZZ(23));
    const chaum::SecretKey m_secret{m_group, ZZ(2), ZZ(4)};
    const chaum::PublicKey& m_key = m_secret.publicKey();
    const chaum::SignedMessage m_true{ZZ(6), ZZ(8)};
    const chaum::SignedMessage m_false{ZZ(6), ZZ(18)};

    static CoinPairs coins(long e1, long e2, long f1 = 1, long f2 = 0)
    {
        return {{{ZZ(e1), ZZ(e2)}, {ZZ(f1), ZZ(f2)}}};
    }

    /// All that an honest verifier can draw in a group of order q.
    static std::vector<CoinPairs> allCoins(long q)
    {
        std::vector<CoinPairs> all;
        for (long first = q; first < q * q; ++first) {
            for (long second = q; second < q * q; ++second) {
                all.push_back(coins(first / q, first % q, second / q, second % q));
            }
        }
        return all;
    }

    template <class Prover>
    [[nodiscard]] Outcome outcomeOf(const chaum::SignedMessage& claimed, const CoinPairs& drawn, Prover prover) const
    {
        chaum::Verifier verifier(m_key, claimed, drawn);
        return chaum::converse(verifier, prover);
    }

    [[nodiscard]] std::optional<AnyEnum> refusalOf(long m, long s, const CoinPairs& drawn = coins(2, 3)) const
    {
        return problemOf([&] { const chaum::Verifier verifier(m_key, {ZZ(m), ZZ(s)}, drawn); });
    }

private slots:
    void theGroupIsTheSquares()
    {
        const std::set<long> squares{1, 2, 3, 4, 6, 8, 9, 12, 13, 16, 18};
        for (long value = -30; value < 60; ++value) {
            QCOMPARE(m_group.contains(ZZ(value)), squares.contains(value));
        }
    }

    void anHonestSignerAlwaysProvesTheTruth()
    {
        const chaum::Group group = chaum::Group::modulo(ZZ(11));
        const Integers elements = integers({3, 4, 5, 9});
        const std::vector<CoinPairs> all = allCoins(5);
        for (long a = 1; a < 5; ++a) {
            const chaum::SecretKey secret(group, ZZ(3), ZZ(a));
            for (const ZZ& m : elements) {
                for (const ZZ& s : elements) {
                    const Outcome truth = NTL::power(m, a) % 11 == s ? Outcome::Confirmed : Outcome::Denied;
                    QVERIFY(std::ranges::all_of(all, [&](const CoinPairs& drawn) {
                        chaum::Verifier verifier(secret.publicKey(), {m, s}, drawn);
                        chaum::HonestProver prover(secret);
                        return chaum::converse(verifier, prover) == truth;
                    }));
                }
            }
        }
    }

    void eachLiarWinsExactlyWhenHisGuessIsRight()
    {
        const std::vector<CoinPairs> all = allCoins(11);
        for (long guess = 1; guess < 11; ++guess) {
            std::size_t confirmations = 0;
            std::size_t denials = 0;
            for (const CoinPairs& drawn : all) {
                const bool confirms = outcomeOf(m_false, drawn, chaum::FalseConfirmer(m_secret, m_false, ZZ(guess))) ==
                                      Outcome::Confirmed;
                QCOMPARE(confirms, drawn[0].ofSignature == guess);
                const Outcome ofDenier = outcomeOf(m_true, drawn, chaum::TrueDenier(m_secret, ZZ(guess)));
                const bool isRatio = (drawn[0].ofSignature * guess - drawn[1].ofSignature) % 11 == 0;
                QCOMPARE(ofDenier, isRatio ? Outcome::Denied : Outcome::Inconsistent);
                confirmations += confirms ? 1 : 0;
                denials += isRatio ? 1 : 0;
            }
            QCOMPARE(confirmations * 10, all.size());
            QCOMPARE(denials * 10, all.size());
        }
    }

    /// A strategy is a choice of answers for the questions seen, so it is enough to try all answers to all questions.
    void noStrategyBeatsTheLiars()
    {
        const chaum::SecretKey secret(chaum::Group::modulo(ZZ(11)), ZZ(3), ZZ(2));
        for (const auto& [s, lie] : {std::pair(5L, Outcome::Denied), {9L, Outcome::Confirmed}}) {
            // For each first question and answer, then for each second question and answer, the coins that he beats.
            std::map<std::pair<ZZ, long>, std::map<ZZ, std::map<long, long>>> wins;
            for (const CoinPairs& drawn : allCoins(5)) {
                for (long answers = 0; answers < 11L * 11; ++answers) {
                    chaum::Verifier verifier(secret.publicKey(), {ZZ(4), ZZ(s)}, drawn);
                    const ZZ first = verifier.start();
                    const ZZ second = verifier.receive(ZZ(answers / 11)).value_or(ZZ());
                    QVERIFY(!verifier.receive(ZZ(answers % 11)));
                    wins[{first, answers / 11}][second][answers % 11] += verifier.outcome() == lie ? 1 : 0;
                }
            }
            std::map<ZZ, long> bestByQuestion;
            for (const auto& [opening, bySecondQuestion] : wins) {
                long total = 0;
                for (const auto& [question, byAnswer] : bySecondQuestion) {
                    total += std::ranges::max(byAnswer | std::views::values);
                }
                bestByQuestion[opening.first] = std::max(bestByQuestion[opening.first], total);
            }
            QCOMPARE(bestByQuestion.size(), 5U);
            for (const auto& [question, best] : bestByQuestion) {
                QCOMPARE(best, 20); // of the 80 draws that give this question
            }
        }
    }

    void aSignatureOutsideTheGroupIsRefused()
    {
        // With the even coin 2, the false signature −8 gives the same question as the true signature 8.
        QCOMPARE(math::powMod(ZZ(23 - 8), ZZ(2), ZZ(23)), m_group.power(m_true.s, ZZ(2)));
        QVERIFY(refusalOf(6, 23 - 8) == Problem::NotASquare);
        QVERIFY(refusalOf(23 - 6, 8) == Problem::NotASquare);
        for (const long s : {0, -15, 23, 23 + 8}) {
            QVERIFY(refusalOf(6, s) == Problem::OutOfRange);
        }
        QVERIFY(!refusalOf(6, 8));
    }

    void oneIsNeitherMessageNorSignature()
    {
        QVERIFY(refusalOf(1, 8) == Problem::IsOne);
        QVERIFY(refusalOf(6, 1) == Problem::IsOne);
        QVERIFY(problemOf([&] { std::ignore = m_secret.sign(ZZ(1)); }) == Problem::IsOne);
    }

    void aQuestionOutsideTheGroupEndsTheRun()
    {
        for (const long question : {22, 5, 0, -1, 23 + 2}) {
            chaum::HonestProver prover(m_secret);
            QVERIFY(!prover.receive(ZZ(question)));
            QVERIFY(!prover.receive(ZZ(2)));
        }
    }

    void aRunHasAtMostTwoQuestions()
    {
        chaum::HonestProver prover(m_secret);
        QCOMPARE(prover.receive(ZZ(13)), ZZ(12));
        QCOMPARE(prover.receive(ZZ(1)), ZZ(1));
        QVERIFY(!prover.receive(ZZ(13)));
    }

    void negatedAnswersDenyNothing()
    {
        // Both coins are even, so the signs would vanish in the cross-check.
        chaum::Verifier verifier(m_key, m_true, coins(2, 3, 4, 1));
        QVERIFY(!verifier.receive(23 - m_secret.preimageOf(verifier.start())));
        QCOMPARE(verifier.outcome(), Outcome::AnswerOutsideGroup);

        chaum::Verifier second(m_key, m_false, coins(2, 3, 4, 1));
        const ZZ question = second.receive(m_secret.preimageOf(second.start())).value_or(ZZ());
        QVERIFY(!second.receive(23 - m_secret.preimageOf(question)));
        QCOMPARE(second.outcome(), Outcome::AnswerOutsideGroup);
    }

    void silenceProvesNothingAndAVerdictIsFinal()
    {
        chaum::Verifier verifier(m_key, m_true, coins(2, 3));
        QVERIFY(!verifier.receive(ZZ(12)));
        QCOMPARE(verifier.start(), ZZ(13));
        QCOMPARE(verifier.outcome(), Outcome::Unfinished);
        QVERIFY_THROWS_EXCEPTION(std::logic_error, std::ignore = verifier.start());
        QVERIFY(!verifier.receive(ZZ(12)));
        QVERIFY(!verifier.receive(ZZ(5)));
        QCOMPARE(verifier.outcome(), Outcome::Confirmed);
    }

    void coinsCountModuloQAndKeepTheSignatureIn()
    {
        for (const long zero : {0, 11, 33}) {
            QVERIFY(refusalOf(6, 18, coins(zero, 3)) == Problem::CoinIsZero);
            QVERIFY(refusalOf(6, 18, coins(2, 3, zero, 1)) == Problem::CoinIsZero);
        }
        QVERIFY(refusalOf(6, 8, coins(2, -3)) == Problem::CoinNegative);
        QCOMPARE(chaum::Verifier(m_key, m_true, coins(2 + 11, 3 + 110)).start(), ZZ(13));
        QCOMPARE(outcomeOf(m_false, coins(13, 113, 27, 22), chaum::HonestProver(m_secret)), Outcome::Denied);
    }

    void drawnCoinsCoverTheirRanges()
    {
        HashStream random("test");
        std::set<std::pair<ZZ, ZZ>> full;
        std::set<std::pair<ZZ, ZZ>> small;
        for (int draw = 0; draw < 3000; ++draw) {
            const chaum::Coins drawn = chaum::Coins::draw(m_group, random);
            full.emplace(drawn.ofSignature, drawn.ofKey);
            const chaum::Coins cheap = chaum::Coins::drawForOdds(m_group, ZZ(4), random);
            small.emplace(cheap.ofSignature, cheap.ofKey);
        }
        QCOMPARE(full.size(), 110U);
        QCOMPARE(*full.begin(), std::pair(ZZ(1), ZZ(0)));
        QCOMPARE(small.size(), 44U);
        QCOMPARE(*small.rbegin(), std::pair(ZZ(4), ZZ(10)));
    }

    void badKeysAndGuessesAreRefused()
    {
        for (const long p : {-23, 0, 2, 5, 13, 15, 24}) {
            QVERIFY(problemOf([p] { std::ignore = chaum::Group::modulo(ZZ(p)); }) == Problem::ModulusNotSafe);
        }
        QVERIFY(problemOf([] { std::ignore = chaum::Group::modulo(NTL::power2_ZZ(4096)); }) ==
                Problem::ModulusTooLarge);
        const auto ofSecret = [this](long g, long a) {
            return problemOf([&] { const chaum::SecretKey key(m_group, ZZ(g), ZZ(a)); });
        };
        QVERIFY(ofSecret(1, 4) == Problem::IsOne);
        QVERIFY(ofSecret(5, 4) == Problem::NotASquare);
        QVERIFY(ofSecret(2, 0) == Problem::SecretRange);
        QVERIFY(ofSecret(2, 11) == Problem::SecretRange);
        QVERIFY(problemOf([&] { const chaum::PublicKey key(m_group, ZZ(2), ZZ(1)); }) == Problem::IsOne);
        QVERIFY(problemOf([&] { const chaum::PublicKey key(m_group, ZZ(2), ZZ(7)); }) == Problem::NotASquare);
        QVERIFY(problemOf([&] { const chaum::TrueDenier liar(m_secret, ZZ(11)); }) == Problem::GuessRange);
    }

    void documentsHashToEverySquareButOne()
    {
        HashStream random("test");
        std::set<ZZ> messages;
        for (int document = 0; document < 300; ++document) {
            messages.insert(m_secret.sign(random.draw<Digest>()).m);
        }
        QCOMPARE(Integers(messages.begin(), messages.end()), integers({2, 3, 4, 6, 8, 9, 12, 13, 16, 18}));
    }

    void theStandardPrimesAreSafe()
    {
        for (const long bits : {768, 1024, 1536, 2048, 3072, 4096}) {
            const chaum::Group group = chaum::Group::standard(bits);
            QCOMPARE(NTL::NumBits(group.p()), bits);
            QCOMPARE(chaum::Group::standard(bits - 200).p(), group.p());
            QVERIFY(math::isSafePrime(group.p()));
            QVERIFY(group.contains(ZZ(2)));
        }
        QVERIFY(problemOf([] { std::ignore = chaum::Group::standard(4097); }) == Problem::ModulusTooLarge);
    }

    void aStandardGroupSignsDocuments()
    {
        const chaum::Group group = chaum::Group::standard(2048);
        HashStream random("test");
        const chaum::SecretKey secret = chaum::SecretKey::generate(group, ZZ(2), random);
        const chaum::PublicKey key = secret.publicKey().withTables();
        const chaum::SignedMessage original = secret.sign(random.draw<Digest>());
        const chaum::SignedMessage moved{group.messageOf(random.draw<Digest>()), original.s};
        for (const auto& [claimed, outcome] : {std::pair(original, Outcome::Confirmed), {moved, Outcome::Denied}}) {
            chaum::Verifier verifier(key, claimed,
                                     {chaum::Coins::draw(group, random), chaum::Coins::draw(group, random)});
            chaum::HonestProver prover(secret);
            QCOMPARE(chaum::converse(verifier, prover), outcome);
        }
    }
};

MOVALAB_SUITE(ChaumProtocolTest);

} // namespace movalab::test

#include "chaum_protocol_test.moc"
