#include "base/random.h"
#include "math/residue/tuned/fixed_divisor.h"
#include "support/suite.h"

namespace movalab::test {

class FixedDivisorTest : public QObject {
    Q_OBJECT

private slots:
    void everyTinyCase()
    {
        for (long divisor = 1; divisor < 40; ++divisor) {
            const math::FixedDivisor fixed(ZZ(divisor), 8);
            for (long x = -50; x < 256; ++x) {
                QCOMPARE(fixed.divides(ZZ(x)), x % divisor == 0);
            }
        }
        QVERIFY_THROWS_EXCEPTION(std::domain_error, math::FixedDivisor(ZZ(0), 8));
    }

    void findsEveryMultipleAndSeldomDivides()
    {
        HashStream random("test");
        for (const long bits : {30, 64, 65, 128, 1000, 2048}) {
            const ZZ bound = NTL::power2_ZZ(bits);
            for (int i = 0; i < 50; ++i) {
                const ZZ divisor = NTL::power2_ZZ(bits / 2) + random.below(NTL::power2_ZZ(bits / 2));
                const math::FixedDivisor fixed(divisor, bits);
                // Limbs that are all ones make the estimate's error as large as it gets.
                for (const ZZ& x : {random.below(bound), bound - 1}) {
                    QVERIFY(fixed.divides(x - x % divisor));
                    QVERIFY(!fixed.mayDivide(x - x % divisor - divisor / 3));
                }
            }
        }
    }

    void aNumberNextToAMultipleIsDivided()
    {
        const ZZ divisor = NTL::power(ZZ(3), 200);
        const math::FixedDivisor fixed(divisor, 640);
        const ZZ x = divisor * NTL::power(ZZ(5), 100) + 1;
        QVERIFY(fixed.mayDivide(x));
        QVERIFY(!fixed.divides(x));
    }

    void aNumberTooLongIsDivided()
    {
        const math::FixedDivisor fixed(ZZ(1009), 64);
        for (const long bits : {55, 64, 128, 500}) {
            QVERIFY(fixed.divides(ZZ(1009) << bits));
            QVERIFY(!fixed.divides((ZZ(1009) << bits) + 1));
        }
    }
};

MOVALAB_SUITE(FixedDivisorTest);

} // namespace movalab::test

#include "fixed_divisor_test.moc"
