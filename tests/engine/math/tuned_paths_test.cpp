#include "engine/math/fast_paths.h"
#include "math/integer/modular.h"
#include "math/integer/montgomery.h"
#include "math/integer/primes.h"
#include "math/multiexp/products.h"
#include "math/residue/cornacchia.h"
#include "math/residue/gaussian_baseline.h"
#include "math/residue/jacobi.h"
#include "math/residue/quartic_power.h"
#include "math/residue/tuned/fast_symbol.h"
#include "support/suite.h"
#include "support/toy_keys.h"

#include <set>

namespace movalab::test {

class TunedPathsTest : public QObject {
    Q_OBJECT

    static math::SymbolLog logOfJacobi(int symbol)
    {
        return symbol == 0 ? std::nullopt : math::SymbolLog(symbol == 1 ? 0 : 1);
    }

    /// The pair whose Euclidean algorithm has these quotients and ends at 1.
    static std::pair<math::Gaussian, math::Gaussian> pairWithQuotients(const std::vector<math::Gaussian>& quotients)
    {
        math::Gaussian a{ZZ(1), ZZ()};
        math::Gaussian b;
        for (const math::Gaussian& q : quotients) {
            const math::Gaussian product = q * a;
            b = std::exchange(a, {product.re + b.re, product.im + b.im});
        }
        return math::isOdd(b) ? std::pair(a, b) : std::pair(b, a);
    }

    /// Mostly tiny quotients, with some of up to 30 bits and some with many factors of two.
    static std::vector<math::Gaussian> awkwardQuotients(RandomSource& random, bool rational)
    {
        std::vector<math::Gaussian> quotients(60);
        for (math::Gaussian& q : quotients) {
            const long shape = NTL::to_long(random.below(ZZ(40)));
            const ZZ bound = NTL::power2_ZZ(shape == 0 ? 16 + NTL::to_long(random.below(ZZ(14))) : 2);
            q = {random.below(bound) + 2, rational ? ZZ() : random.below(bound)};
            q.re *= random.below(ZZ(2)) * 2 - 1;
        }
        return quotients;
    }

private slots:
    void everyTinySymbol()
    {
        Integers xs;
        for (long x = -2; x < 70; ++x) {
            xs.emplace_back(x);
        }
        for (long b = 1; b < 200; b += 2) {
            QVERIFY(agreesOnEveryPath(math::FastSymbol::jacobi(ZZ(b), 6), xs,
                                      [b](const ZZ& x) { return logOfJacobi(math::jacobiOrdinary(x, ZZ(b))); }));
        }
        for (long code = 0; code < 21L * 21; ++code) {
            const math::Gaussian beta{ZZ(code / 21 - 10), ZZ(code % 21 - 10)};
            const math::Gaussian factor{ZZ(code % 7 - 3), ZZ(code % 5 - 2)};
            QVERIFY(!isOdd(beta) || agreesOnEveryPath(math::FastSymbol::quartic(beta, 6, factor), xs, [&](const ZZ& x) {
                return quarticBasic(factor * math::Gaussian{x, ZZ()}, beta);
            }));
        }
        QVERIFY_THROWS_EXCEPTION(std::domain_error, std::ignore = math::FastSymbol::quartic({ZZ(1), ZZ(1)}, 8));
        QVERIFY_THROWS_EXCEPTION(std::domain_error, std::ignore = math::FastSymbol::jacobi(ZZ(-3), 8));
    }

    /// MOVALAB_RANDOM_INPUTS raises the number of inputs at each size, for a long run outside CI.
    void randomInputsMatchTheDefinition()
    {
        const int inputs = std::max(qEnvironmentVariableIntValue("MOVALAB_RANDOM_INPUTS"), 100);
        HashStream random("test");
        for (const long bits : {20, 27, 53, 54, 55, 81, 100, 108, 162, 256, 512, 1024, 2048}) {
            // The definition is slow at the largest sizes.
            for (int done = 0; done < (bits <= 512 ? inputs : inputs / 10); done += 50) {
                const math::Gaussian pi =
                    math::gaussianPrimeOver(math::randomPrime(bits, ZZ(4), random, Progress::unwatched()));
                const ZZ p = math::norm(pi);
                std::map<ZZ, math::SymbolLog> definition;
                Integers xs(50);
                for (ZZ& x : xs) {
                    x = random.below(NTL::power2_ZZ(2 * bits));
                    definition[x] = math::QuarticPower({pi})({x, ZZ()});
                }
                const auto squared = [&](const ZZ& x) {
                    return definition[x] ? math::SymbolLog(definition[x].value_or(0) % 2) : std::nullopt;
                };
                QVERIFY(agreesOnEveryPath(math::FastSymbol::quartic(pi, 2 * bits), xs,
                                          [&](const ZZ& x) { return definition[x]; }));
                QVERIFY(agreesOnEveryPath(math::FastSymbol::jacobi(p, 2 * bits), xs, squared));
                QVERIFY(agreesOnEveryPath(math::FastSymbol::jacobi(p + 2, 2 * bits), xs,
                                          [&](const ZZ& x) { return logOfJacobi(math::jacobiGmp(x, p + 2)); }));
            }
        }
    }

    void randomInputsStayOnTheFastPath()
    {
        HashStream random("test");
        const math::Gaussian pi =
            math::gaussianPrimeOver(math::randomPrime(1024, ZZ(4), random, Progress::unwatched()));
        const math::FastSymbol quartic = math::FastSymbol::quartic(pi, 2048);
        const math::FastSymbol jacobi = math::FastSymbol::jacobi(math::norm(pi), 2048);
        for (int i = 0; i < 300; ++i) {
            const ZZ x = random.below(NTL::power2_ZZ(2048));
            QCOMPARE(quartic.fallbackReasonAt(x), math::FallbackReason::None);
            QCOMPARE(jacobi.fallbackReasonAt(x), math::FallbackReason::None);
        }
    }

    void structuredInputsForceEveryFallback()
    {
        HashStream random("test");
        const Integers xs = integers({1, 3, 1, 1L << 30, 2, -1});
        std::set<math::FallbackReason> quarticSetbacks;
        std::set<math::FallbackReason> jacobiSetbacks;
        for (int i = 0; i < 1500; ++i) {
            const auto [alpha, beta] = pairWithQuotients(awkwardQuotients(random, false));
            const math::FastSymbol quartic = math::FastSymbol::quartic(beta, 32, alpha);
            QVERIFY(agreesOnEveryPath(quartic, xs, [&, a = alpha, b = beta](const ZZ& x) {
                return quarticMixed(a * math::Gaussian{x, ZZ()}, b);
            }));
            std::ranges::transform(xs, std::inserter(quarticSetbacks, quarticSetbacks.end()),
                                   std::bind_front(&math::FastSymbol::fallbackReasonAt, &quartic));

            const auto [top, bottom] = pairWithQuotients(awkwardQuotients(random, true));
            const ZZ b = NTL::abs(bottom.re);
            const math::FastSymbol jacobi = math::FastSymbol::jacobi(b, 1000);
            const Integers tops{top.re % b, NTL::abs(top.re), b + (ZZ(1) << 40), b};
            QVERIFY(
                agreesOnEveryPath(jacobi, tops, [&](const ZZ& x) { return logOfJacobi(math::jacobiOrdinary(x, b)); }));
            std::ranges::transform(tops, std::inserter(jacobiSetbacks, jacobiSetbacks.end()),
                                   std::bind_front(&math::FastSymbol::fallbackReasonAt, &jacobi));
        }
        using enum math::FallbackReason;
        QCOMPARE(quarticSetbacks, (std::set{None, OutOfRange, HugeQuotient}));
        QCOMPARE(jacobiSetbacks, (std::set{None, HugeQuotient}));
    }

    void theUnoptimisedSubroutinesAgree()
    {
        HashStream random("test");
        for (int i = 0; i < 300; ++i) {
            const ZZ bound = NTL::power2_ZZ(2 + i % 90);
            const math::Gaussian alpha{random.below(bound) - bound / 2, random.below(bound)};
            const math::Gaussian beta{2 * random.below(bound) + 1, 2 * random.below(bound) - bound};
            QCOMPARE(quarticBasicUnoptimised(alpha, beta), quarticBasic(alpha, beta));
            QCOMPARE(quarticDamgardApproximate(alpha, beta), quarticBasic(alpha, beta));
        }
        QCOMPARE(math::approximateNorm({ZZ(-1023), ZZ(3)}), ZZ(1020L * 1020 + 9));
    }

    void productsMatchSeparatePowers()
    {
        HashStream random("test");
        const ZZ n = NTL::power2_ZZ(130) + 1;
        for (const long bits : {1, 2, 3, 9, 20, 64, 65, 200}) {
            for (const long count : {1, 2, 7}) {
                Integers bases;
                Integers exponents;
                std::vector<math::Power> powers;
                ZZ expected(1);
                for (long j = 0; j < count; ++j) {
                    bases.push_back(random.below(n));
                    exponents.push_back(random.below(NTL::power2_ZZ(bits)));
                    expected = math::mulMod(expected, math::powMod(bases[j], exponents[j], n), n);
                }
                std::ranges::transform(bases, exponents, std::back_inserter(powers),
                                       [](const ZZ& x, const ZZ& a) { return math::Power{&x, &a}; });
                QCOMPARE(multiplyPowers(powers, n), expected);
                for (const long uses : {1, 20, 5000}) {
                    ZZ product(1);
                    math::SubsetProducts(bases, bits, uses, n).multiplyInto(product, exponents);
                    QCOMPARE(product, expected);
                }
            }
        }
    }

    void montgomeryProductsAreDividedByTheRadix()
    {
        HashStream random("test");
        for (const ZZ& n : {ZZ(3), NTL::power2_ZZ(64) - 1, NTL::power2_ZZ(64) + 1, NTL::power2_ZZ(192) - 1}) {
            math::Montgomery montgomery(n);
            for (const ZZ& a : {ZZ(1), n - 1, random.unit(n)}) {
                for (const ZZ& b : {ZZ(2), n - 1, random.unit(n)}) {
                    ZZ product;
                    montgomery.multiply(product, a, b);
                    QCOMPARE(product, math::divMod(a * b, montgomery.timesRadix(ZZ(1)), n));
                }
            }
        }
    }

    void tablesGiveTheSameQuestions_data() { addKindRows(); }
    void tablesGiveTheSameQuestions()
    {
        for (const long bits : {17, 200}) {
            const mova::Signer signer = toySigner(currentKind(), bits, 40);
            const mova::Inquiry inquiry = trueInquiry(signer, 30);
            for (const mova::Claim claim : {mova::Claim::Confirm, mova::Claim::Deny}) {
                const mova::Session session(signer.publicKey(),
                                            {{}, inquiry.digest, inquiry.symbols, inquiry.rounds, {}}, {claim, {}});
                const mova::Coins coins = session.drawCoins(systemRandom(), Progress::unwatched());
                QVERIFY(session.isWellFormed(coins));
                QVERIFY(session.buildChallenge(coins, Progress::unwatched()) ==
                        session.buildChallenge(coins, Progress::unwatched(), mova::Session::Products::OnePowerPerBase));
            }
        }
    }
};

MOVALAB_SUITE(TunedPathsTest);

} // namespace movalab::test

#include "tuned_paths_test.moc"
