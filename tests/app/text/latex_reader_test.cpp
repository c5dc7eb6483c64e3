#include "common/user_error.h"
#include "support/suite.h"
#include "text/formula/latex_reader.h"
#include "text/formula/writers.h"
#include "text/prose.h"

namespace movalab::test {

class LatexReaderTest : public QObject {
    Q_OBJECT

private slots:
    void aFormulaIsRead_data()
    {
        QTest::addColumn<QString>("latex");
        QTest::addColumn<QString>("plain");
        QTest::newRow("congruence") << uR"(6^3 \equiv 6 \pmod{7})"_s << u"6^3 ≡ 6 (mod 7)"_s;
        QTest::newRow("product") << uR"(\lambda\cdot\delta)"_s << u"λ · δ"_s;
        QTest::newRow("name") << uR"(\Hom(5)=1)"_s << u"Hom(5) = 1"_s;
        QTest::newRow("long exponent") << u"x^{a+b}"_s << u"x^(a + b)"_s;
        QTest::newRow("units") << uR"(x \in \mathbb{Z}_n)"_s << u"x ∈ ℤ_n"_s;
        QTest::newRow("root") << uR"(\sqrt{p \oplus q})"_s << u"√(p ⊕ q)"_s;
        QTest::newRow("fraction") << uR"(\frac{s}{e})"_s << u"s/e"_s;
    }
    void aFormulaIsRead()
    {
        QFETCH(const QString, latex);
        QTEST(formula::plainText(formula::fromLatex(latex)), "plain");
    }

    void aFaultyFormulaIsRefused_data()
    {
        QTest::addColumn<QString>("latex");
        QTest::newRow("unknown command") << uR"(\input{secret})"_s;
        QTest::newRow("open brace") << u"x^{2"_s;
        QTest::newRow("closing brace") << u"x}"_s;
        QTest::newRow("no exponent") << u"x^"_s;
        QTest::newRow("half a fraction") << uR"(\frac{1})"_s;
        QTest::newRow("left alone") << uR"(\left(x)"_s;
        QTest::newRow("too deep") << u"{"_s.repeated(3000) + u'x' + u"}"_s.repeated(3000);
        QTest::newRow("a tower") << u"x"_s + u"^x"_s.repeated(3000);
    }
    void aFaultyFormulaIsRefused()
    {
        QFETCH(const QString, latex);
        QVERIFY_THROWS_EXCEPTION(UserError, std::ignore = formula::fromLatex(latex));
    }

    void pricesAreNoFormula()
    {
        QVERIFY(Prose(u"It costs $5 and $6."_s).formulas().isEmpty());
        QVERIFY(Prose(uR"(Type `$x$` or \$x\$.)"_s).formulas().isEmpty());
        QCOMPARE(Prose(u"Both $x$ and $y^2$."_s).formulas().size(), 2);
    }

    void aTypedFormulaMarkStandsForNoFormula()
    {
        QCOMPARE(Prose(u"a"_s + Prose::formulaMark).plainText(), u"a"_s + QChar::ReplacementCharacter);
    }

    void proseHoldsNoPicture()
    {
        QVERIFY_THROWS_EXCEPTION(UserError, std::ignore = Prose(u"See ![this](/etc/x.png) here."_s));
        QVERIFY_THROWS_EXCEPTION(UserError, std::ignore = Prose::verbatim(u"![this][x]"_s));
    }
};

MOVALAB_SUITE(LatexReaderTest);

} // namespace movalab::test

#include "latex_reader_test.moc"
