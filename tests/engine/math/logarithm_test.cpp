#include "engine/math/naive.h"
#include "math/dlog/baby_giant.h"
#include "math/dlog/log_table.h"
#include "math/dlog/pollard_rho.h"
#include "math/dlog/tuned/tagged_steps.h"
#include "math/integer/modular.h"
#include "math/integer/primes.h"
#include "support/suite.h"

namespace movalab::test {

class LogarithmTest : public QObject {
    Q_OBJECT

    static math::Character subgroup(const ZZ& p, long d)
    {
        ZZ root(1);
        for (ZZ h(2); root == 1; ++h) {
            root = math::powMod(h, (p - 1) / d, p);
        }
        return {p, d, root};
    }

    static void compareEveryPower(const math::Character& group, const math::Logarithm& logarithm)
    {
        ZZ power(1);
        for (long k = 0; k < group.order(); ++k) {
            QCOMPARE(logarithm.of(power, nullptr), k);
            power = math::mulMod(power, group.root(), group.prime());
        }
    }

private slots:
    void everyLogarithmInEveryTinyGroup()
    {
        for (long p = 7; p < 1500; p += 2) {
            for (const long d : naive::isPrime(p) ? naive::primeFactors(p - 1) : std::vector<long>()) {
                const math::Character group = subgroup(ZZ(p), d);
                compareEveryPower(group, math::LogTable(group, Progress::unwatched()));
                compareEveryPower(group, math::BabyGiant(group));

                compareEveryPower(group, math::PollardRho(group));
                compareEveryPower(group, math::PollardRho(group, math::PollardRho::Partition::Intervals));
                compareEveryPower(group, math::TaggedSteps(group));
            }
        }
    }

    void theTableSurvivesCollisions()
    {
        // From a p that leaves no bits for a second slot to one that leaves plenty.
        HashStream random("test");
        for (const long bits : {22, 24, 30, 40, 128}) {
            const math::Character group =
                subgroup(math::randomPrime(bits, ZZ(2L * 8191), random, Progress::unwatched()), 8191);
            compareEveryPower(group, math::LogTable(group, Progress::unwatched()));
        }
    }

    void theTunedTableHoldsATwentyBitOrderInOneMebibyte()
    {
        HashStream random("test");
        const math::Character group =
            subgroup(math::randomPrime(128, ZZ(2L * 1048573), random, Progress::unwatched()), 1048573);
        const math::TaggedSteps logarithm(group);
        QCOMPARE(logarithm.memoryBytes(), 1U << 20U);
        compareEveryPower(group, logarithm);
        for (const ZZ& y : {ZZ(1), math::invMod(group.root(), group.prime())}) {
            math::Observer observer;
            QVERIFY(logarithm.of(y, &observer) >= 0);
            QCOMPARE(observer.passes, 16);
        }
    }

    void aFalseMatchOfTagsIsOverruled()
    {
        // A search found that this power of the root has the same low 47 bits as one of the baby steps.
        constexpr long d = 1'073'741'789;
        constexpr long lookalike = 441'489'696;
        const math::Character group = subgroup(NTL::conv<ZZ>("2305843395760735543"), d);
        const math::TaggedSteps logarithm(group);
        // The false match comes before the true one for the first logarithm, and after it for the second.
        for (const long k : {lookalike, (lookalike + 10'000L * 65'536) % d}) {
            QCOMPARE(logarithm.of(math::powMod(group.root(), ZZ(k), group.prime()), nullptr), k);
        }
    }

    void anOutsiderIsRefused()
    {
        const math::Character group = subgroup(ZZ(2039), 1019);
        const math::BabyGiant babyGiant(group);
        QVERIFY_THROWS_EXCEPTION(std::domain_error, std::ignore = babyGiant.of(ZZ(2038), nullptr));
        QVERIFY_THROWS_EXCEPTION(std::domain_error, std::ignore = math::PollardRho(group).of(ZZ(2038), nullptr));
    }
};

MOVALAB_SUITE(LogarithmTest);

} // namespace movalab::test

#include "logarithm_test.moc"
