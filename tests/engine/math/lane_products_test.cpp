#include "base/random.h"
#include "engine/math/lane_paths.h"
#include "math/multiexp/tuned/product_plan.h"
#include "mova/limits.h"
#include "mova/protocol/tuned/lane_questions.h"
#include "support/suite.h"
#include "support/toy_keys.h"

#include <cfenv>

namespace movalab::test {

class LaneProductsTest : public QObject {
    Q_OBJECT

    static std::vector<const ZZ*> pointersTo(const Integers& values)
    {
        std::vector<const ZZ*> pointers(values.size());
        std::ranges::transform(values, pointers.begin(), [](const ZZ& value) { return &value; });
        return pointers;
    }

    /// Half of the residues are random, and the others have the least or the largest digits.
    static Integers drawResidues(std::size_t count, const ZZ& n, RandomSource& random)
    {
        const Integers extremes{ZZ(0), ZZ(1), n - 1, n - 2, NTL::power2_ZZ(NTL::NumBits(n) - 1) - 1};
        Integers residues(count);
        for (ZZ& residue : residues) {
            const std::size_t choice = NTL::to_long(random.below(ZZ(10)));
            residue = choice < extremes.size() ? extremes[choice] : random.below(n);
        }
        return residues;
    }

    /// Whether a chain of squares and products, with no full reduction on the way, agrees with GMP at every step.
    static bool agreesWithGmp(math::MontgomeryLanes& lanes, const ZZ& n, RandomSource& random)
    {
        const ZZ inverse = math::invMod(lanes.radixPower(1), n);
        Integers expected = drawResidues(lanes.width(), n, random);
        Integers actual(lanes.width());
        lanes.load(pointersTo(expected));
        for (int step = 0; step < 6; ++step) {
            const Integers factors = step % 3 == 0 ? drawResidues(lanes.width(), n, random) : expected;
            if (step % 3 == 0) {
                lanes.multiplyBy(pointersTo(factors));
            } else {
                lanes.square();
            }
            for (std::size_t lane = 0; lane < lanes.width(); ++lane) {
                expected[lane] = math::mulMod(expected[lane] * factors[lane], inverse, n);
            }
            lanes.store(actual);
            if (actual != expected) {
                return false;
            }
        }
        return true;
    }

    /// Passes everything on to other lanes, and counts the numbers that are stored.
    struct CountingLanes : math::MontgomeryLanes {
        explicit CountingLanes(const ZZ& n) : lanes(math::makeMontgomeryLanes(n)) {}

        std::size_t width() const override { return lanes->width(); }
        ZZ radixPower(long exponent) const override { return lanes->radixPower(exponent); }
        void load(Operands values) override { lanes->load(values); }
        void square() override { lanes->square(); }
        void multiplyBy(Operands factors) override { lanes->multiplyBy(factors); }
        void store(std::span<ZZ> results) override
        {
            stored += results.size();
            lanes->store(results);
        }

        std::unique_ptr<math::MontgomeryLanes> lanes;
        std::size_t stored = 0;
    };

    /// A multiplier that gets the high digits wrong, as FmaMultiplier does if its rounding mode is ignored.
    struct InexactMultiplier : PlainIfmaMultiplier {
        static void multiplyAdd(Vector& low, Vector& high, const Vector& a, const Vector& b)
        {
            PlainIfmaMultiplier::multiplyAdd(low, high, a, b);
            high[0] += (a[0] * b[0] >> 51U) & 1U;
        }
    };

private slots:
    void eachInstructionSetGetsItsLanes()
    {
        // This also shows that the real instructions passed their trial product, and so are what the other tests run.
        const ZZ longest = NTL::power2_ZZ(mova::limits::modulusBits) - 1;
        for (const auto& [instructions, width] : {std::pair{Instructions::Portable, 1U},
                                                  {Instructions::Avx2, 4U},
                                                  {Instructions::Avx512, 4U},
                                                  {Instructions::Avx512Ifma, 8U}}) {
            if (instructions <= supportedInstructions()) {
                QCOMPARE(math::makeMontgomeryLanes(longest, instructions)->width(), width);
                QCOMPARE(math::makeMontgomeryLanes(longest + 2, instructions)->width(), 1U);
                for (const long unfit : {-3, 0, 1, 2, 10}) {
                    QVERIFY_THROWS_EXCEPTION(std::domain_error,
                                             std::ignore = math::makeMontgomeryLanes(ZZ(unfit), instructions));
                }
            }
        }
    }

    void anInexactMultiplierIsNotUsed()
    {
        QVERIFY(math::makeVectorLanes<PlainIfmaMultiplier>(ZZ(77)));
        QVERIFY(!math::makeVectorLanes<InexactMultiplier>(ZZ(77)));
    }

    void productsAgreeWithGmp()
    {
        // Each block of 260 bits has a longest n, which leaves the least room below the radix.
        std::vector<long> lengths{2, 3, 7, 51, 52, 53, 63, 64, 65, 104, 128, 512, 1024, 2048, 3072, 4095, 4096};
        for (long radixBits = 260; radixBits < 4096; radixBits += 260) {
            lengths.insert(lengths.end(), {radixBits - 4, radixBits - 3, radixBits - 1, radixBits});
        }
        HashStream random("test");
        for (const long bits : lengths) {
            const ZZ least = NTL::power2_ZZ(bits - 1);
            for (const ZZ& n : {least + 1, 2 * least - 1, (least + random.below(least)) | ZZ(1)}) {
                for (const auto& lanes : lanesOnEveryPath(n)) {
                    QVERIFY2(agreesWithGmp(*lanes, n, random),
                             qPrintable(u"%1 bits, %2 lanes"_s.arg(bits).arg(lanes->width())));
                }
            }
        }
    }

    void lanesWithoutAnOperandGetOne()
    {
        const ZZ n = NTL::power2_ZZ(300) + 1;
        for (const auto& lanes : lanesOnEveryPath(n)) {
            lanes->load(pointersTo(Integers(lanes->width(), n - 1)));
            lanes->load({});
            Integers results(lanes->width());
            lanes->store(results);
            QCOMPARE(results, Integers(lanes->width(), ZZ(1)));
        }
    }

    void theCallersRoundingIsKept()
    {
        HashStream random("test");
        const ZZ n = NTL::power(ZZ(3), 400);
        for (const int mode : {FE_UPWARD, FE_TONEAREST}) {
            std::fesetround(mode);
            for (const auto& lanes : lanesOnEveryPath(n)) {
                QVERIFY(agreesWithGmp(*lanes, n, random));
            }
            // Rounding towards zero would give the double just below 0.1.
            const volatile double ten = 10;
            QVERIFY(1 / ten == 0.1);
        }
    }

    void oneNonUnitIsFoundInAnyPlace()
    {
        HashStream random("test");
        const ZZ p = NTL::power2_ZZ(127) - 1;
        const ZZ q = NTL::power2_ZZ(521) - 1;
        for (const ZZ& n : {p * q, 2 * p * q}) {
            for (const std::size_t count : {1, 15, 16, 17, 35}) {
                Integers units(count);
                std::ranges::generate(units, [&] { return random.unit(n); });
                QVERIFY(math::areUnits(units, n));
                for (std::size_t place = 0; place < count; ++place) {
                    for (const ZZ& other : {3 * p, q, ZZ(0), n, n + 1, ZZ(-1), n * n + 1}) {
                        Integers values = units;
                        values[place] = other;
                        QVERIFY(!math::areUnits(values, n));
                    }
                }
            }
        }
    }

    void everyValueReachesALane()
    {
        const ZZ n(77);
        for (const auto& lanes : lanesOnEveryPath(n)) {
            for (std::size_t place = 0; place < 19; ++place) {
                Integers values(19, ZZ(2));
                values[place] = 7;
                const auto isUnit = [&n](const ZZ& x) { return math::isUnit(x, n); };
                QCOMPARE(std::ranges::count_if(productsByLane(values, *lanes), std::not_fn(isUnit)), 1);
                // Now one lane's product becomes 0, and is multiplied further.
                values[(place + 8) % 16] = 11;
                QVERIFY(!std::ranges::all_of(productsByLane(values, *lanes), isUnit));
            }
        }
    }

    void aPlanComputesWhatWasPlanned()
    {
        HashStream random("test");
        const ZZ n = NTL::power(ZZ(3), 200) + 2;
        for (const auto& lanes : lanesOnEveryPath(n)) {
            math::ProductPlan plan(*lanes);
            std::vector<math::ProductPlan::Id> ids{math::ProductPlan::one};
            Integers values{ZZ(1)};
            for (long k = 0; k < 200; ++k) {
                const long a = NTL::to_long(random.below(ZZ(k + 1)));
                if (k % 20 == 0) {
                    values.push_back(random.below(n));
                    ids.push_back(plan.add(values.back()));
                } else if (k % 3 == 0) {
                    values.push_back(math::powMod(values[a], ZZ(k % 7), n));
                    ids.push_back(plan.power(ids[a], k % 7));
                } else {
                    values.push_back(math::mulMod(values[a], values[k], n));
                    ids.push_back(plan.product(ids[a], ids[k]));
                }
            }
            plan.compute(Progress::unwatched());
            for (std::size_t k = 0; k < ids.size(); ++k) {
                QCOMPARE(plan.montgomeryForm(ids[k]), math::mulMod(values[k], lanes->radixPower(1), n));
            }
        }
    }

    void aPlanDoesEachMultiplicationOnce()
    {
        CountingLanes lanes(ZZ(77));
        math::ProductPlan plan(lanes);
        const std::array x{plan.add(ZZ(2)), plan.add(ZZ(3)), plan.add(ZZ(4)), plan.add(ZZ(5))};
        const math::ProductPlan::Id one = math::ProductPlan::one;
        for (std::array factors : {x, x, {x[0], x[1], one, x[3]}, {x[0], one, one, x[3]}, {x[0], x[1], one, x[3]}}) {
            std::ignore = plan.product(factors);
        }
        plan.compute(Progress::unwatched());
        QCOMPARE(lanes.stored, 4U + 3 + 1 + 1);
    }

    void everyPathGivesTheSameQuestions_data() { addKindRows(); }
    void everyPathGivesTheSameQuestions()
    {
        HashStream random("test");
        for (const long bits : {17, 530}) {
            const mova::Signer signer = toySigner(currentKind(), bits, 22);
            const mova::PublicKey& key = signer.publicKey();
            if (!hasTinyExponents(key)) {
                return;
            }
            for (const long rounds : {1, 21}) {
                const mova::Inquiry inquiry = trueInquiry(signer, rounds);
                for (const mova::Claim claim : {mova::Claim::Confirm, mova::Claim::Deny}) {
                    const mova::Session session(key, {{}, inquiry.digest, inquiry.symbols, inquiry.rounds, {}},
                                                {claim, {}});
                    const mova::Coins coins = session.drawCoins(random, Progress::unwatched());
                    const auto [challenge, answer] =
                        session.buildChallenge(coins, Progress::unwatched(), mova::Session::Products::OnePowerPerBase);
                    const mova::Challenge expected{challenge.u, claim == mova::Claim::Deny ? challenge.w : answer};
                    for (const auto& lanes : lanesOnEveryPath(key.domain().n)) {
                        QVERIFY(questionsInLanes(key, session.claimedPairs(), claim, coins, *lanes,
                                                 Progress::unwatched()) == expected);
                    }
                }
            }
        }
    }

    void buildingQuestionsCanBeCancelled()
    {
        const mova::Signer signer = toySigner("legendre", 64);
        const mova::Inquiry inquiry = trueInquiry(signer, 20);
        const mova::Session session(signer.publicKey(), {{}, inquiry.digest, inquiry.symbols, inquiry.rounds, {}},
                                    {mova::Claim::Deny, {}});
        Progress progress;
        const mova::Coins coins = session.drawCoins(systemRandom(), progress);
        std::ignore = session.buildChallenge(coins, progress);
        QVERIFY(progress.fraction() > 0.9);
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, std::ignore = session.buildChallenge(coins, progress));
    }
};

MOVALAB_SUITE(LaneProductsTest);

} // namespace movalab::test

#include "lane_products_test.moc"
