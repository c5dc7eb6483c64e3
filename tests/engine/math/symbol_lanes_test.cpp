#include "base/random.h"
#include "engine/math/fast_paths.h"
#include "math/residue/jacobi.h"
#include "math/residue/quartic.h"
#include "support/suite.h"

namespace movalab::test {

/// Tests what happens when symbols run side by side. tuned_paths_test.cpp compares the symbols with their definition.
class SymbolLanesTest : public QObject {
    Q_OBJECT

    HashStream m_random{"lanes-test"};

    ZZ oddOfLength(long bits) { return NTL::power2_ZZ(bits - 1) + 2 * m_random.below(NTL::power2_ZZ(bits - 2)) + 1; }
    math::Gaussian oddGaussianOfLength(long bits) { return {oddOfLength(bits), 1 - oddOfLength(bits)}; }

    Integers numbersOfLength(long bits, std::size_t count)
    {
        Integers xs(count);
        std::ranges::generate(xs, [&] { return m_random.below(NTL::power2_ZZ(bits)); });
        return xs;
    }

    static auto jacobiModulo(const ZZ& b)
    {
        return [b](const ZZ& x) {
            const int symbol = math::jacobiGmp(x, b);
            return symbol == 0 ? std::nullopt : math::SymbolLog(symbol == 1 ? 0 : 1);
        };
    }

    static auto quarticModulo(const math::Gaussian& beta, const math::Gaussian& factor = {ZZ(1), ZZ()})
    {
        return [=](const ZZ& x) { return quarticBasic(factor * math::Gaussian{x, ZZ()}, beta); };
    }

    /// A fallback would hide a fault of the kernel, so this also requires that none is taken.
    template <class Expected>
    static bool everyCountStaysInLanes(math::FastSymbol symbol, const Integers& xs, const Expected& expected)
    {
        std::vector<math::SymbolLog> wanted(xs.size());
        std::ranges::transform(xs, wanted.begin(), expected);
        for (std::size_t count = 1; count <= xs.size(); ++count) {
            const std::span some = std::span(xs).first(count);
            const std::vector wantedOfSome(wanted.begin(), wanted.begin() + std::ssize(some));
            for (const Instructions instructions : symbolInstructions()) {
                symbol.use(instructions);
                if (symbol(some) != wantedOfSome ||
                    (count <= symbol.capacity() && symbol.fallbackReasonAmong(some) != math::FallbackReason::None)) {
                    return false;
                }
            }
            if (count <= 32 && symbolsInEightLanes(symbol.table(), some) != wantedOfSome) {
                return false;
            }
        }
        return true;
    }

private slots:
    void anyNumberOfSymbolsRunsSideBySide()
    {
        for (const long bits : {5, 27, 108, 512}) {
            const Integers xs = numbersOfLength(4 * bits, 41);
            const ZZ b = oddOfLength(bits);
            const math::Gaussian beta = oddGaussianOfLength(bits);
            QVERIFY(everyCountStaysInLanes(math::FastSymbol::jacobi(b, 4 * bits), xs, jacobiModulo(b)));
            QVERIFY(everyCountStaysInLanes(math::FastSymbol::quartic(beta, 4 * bits), xs, quarticModulo(beta)));
        }
        QVERIFY(math::FastSymbol::jacobi(ZZ(7), 8)(Integers()).empty());
    }

    void theLongestNumbersFit()
    {
        constexpr long bits = math::mostSymbolBits;
        Integers xs = numbersOfLength(bits, 4);
        xs.push_back(NTL::power2_ZZ(bits) - 1);
        for (const long modulusBits : {100L, bits - 1}) {
            const ZZ b = oddOfLength(modulusBits);
            const math::Gaussian beta = oddGaussianOfLength(modulusBits / 2);
            QVERIFY(everyCountStaysInLanes(math::FastSymbol::jacobi(b, bits), xs, jacobiModulo(b)));
            QVERIFY(everyCountStaysInLanes(math::FastSymbol::quartic(beta, bits), xs, quarticModulo(beta)));
        }
    }

    void aLaneFarAheadWaitsForItsGroup()
    {
        for (int i = 0; i < 20; ++i) {
            // The first quotients of b·√2 by b are all 2, so that lane falls behind the random ones.
            const ZZ b = oddOfLength(600);
            Integers xs = numbersOfLength(600, 8);
            xs[0] = NTL::SqrRoot(2 * b * b);
            QVERIFY(everyCountStaysInLanes(math::FastSymbol::jacobi(b, 601), xs, jacobiModulo(b)));
        }
    }

    void aLaneThatIsStuckSpoilsNoOther()
    {
        const ZZ factor = oddOfLength(200);
        const ZZ b = factor * oddOfLength(200);
        const math::FastSymbol symbol = math::FastSymbol::jacobi(b, 800);
        for (const ZZ& stuck : {ZZ(0), ZZ(1), ZZ(2), factor, b, b + 2}) {
            for (const std::size_t lane : {0, 5, 9}) {
                Integers xs = numbersOfLength(800, 10);
                xs[lane] = stuck;
                QCOMPARE(symbol.fallbackReasonAt(stuck), math::FallbackReason::HugeQuotient);
                QVERIFY(agreesOnEveryPath(symbol, xs, jacobiModulo(b)));
            }
        }
    }

    /// The first quotient is at or within rounding of the largest that a batch allows. A fault here is an endless loop.
    void aLaneAtItsBoundEnds()
    {
        const Integers xs(2, ZZ(1));
        for (int i = 0; i < 400; ++i) {
            const math::Gaussian beta = oddGaussianOfLength(120);
            const math::Gaussian factor{(beta.re >> 23) + m_random.below(NTL::power2_ZZ(46)), beta.im >> 23};
            QVERIFY(agreesOnEveryPath(math::FastSymbol::quartic(beta, 1, factor), xs, quarticModulo(beta, factor)));
        }
    }

    /// The kernel knows a remainder only modulo 16, which must be enough however many factors of 2 it has.
    void remaindersMayEndInManyZeros()
    {
        for (long zeros = 0; zeros < 80; ++zeros) {
            Integers xs = numbersOfLength(100 - zeros, 8);
            std::ranges::transform(xs, xs.begin(), [zeros](const ZZ& x) { return (2 * x + 1) << zeros; });
            const ZZ b = oddOfLength(104);
            const math::Gaussian beta = oddGaussianOfLength(104);
            const math::Gaussian onePlusI{ZZ(1), ZZ(1)};
            QVERIFY(everyCountStaysInLanes(math::FastSymbol::jacobi(b, 101), xs, jacobiModulo(b)));
            QVERIFY(everyCountStaysInLanes(math::FastSymbol::quartic(beta, 101), xs, quarticModulo(beta)));
            QVERIFY(
                agreesOnEveryPath(math::FastSymbol::quartic(beta, 101, onePlusI), xs, quarticModulo(beta, onePlusI)));
        }
    }

    /// For an even r between odd b and b′ ≡ b (mod r), the two steps must not depend on more of r than its residue.
    /// This tries every residue of r and of b.
    void everyPairOfResiduesIsCountedRightly()
    {
        for (long code = 0; code < 256L * 256; ++code) {
            const auto withResidue = [this](long residue) { return 16 * m_random.below(ZZ(256)) + residue % 16; };
            const math::Gaussian beta{withResidue(code) + 16384, withResidue(code >> 4)};
            const math::Gaussian r{withResidue(code >> 8), withResidue(code >> 12)};
            if (isOdd(beta) && !isOdd(r)) {
                QCOMPARE(math::FastSymbol::quartic(beta, 1, r)(ZZ(1)), quarticBasic(r, beta));
            }
        }
    }
};

MOVALAB_SUITE(SymbolLanesTest);

} // namespace movalab::test

#include "symbol_lanes_test.moc"
