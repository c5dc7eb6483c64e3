#include "support/suite.h"
#include "text/formula/builders.h"
#include "text/formula/writers.h"

#include <QXmlStreamReader>

namespace movalab::test {

/// Each writer keeps the structure of a formula.
class FormulaTest : public QObject {
    Q_OBJECT

    /// g₁ to the power a₁, which has an index inside an exponent.
    static Formula nestedIndex()
    {
        using namespace formula;
        return power(numbered(u"g"_s, 0, 2), numbered(u"a"_s, 0, 2));
    }

private slots:
    void plainTextKeepsExponents()
    {
        using namespace formula;
        QCOMPARE(plainText(congruence({power(number(6), number(3)), number(6)}, ZZ(7), u"p"_s)), u"6^3 ≡ 6 (mod 7)");
        QCOMPARE(plainText(nestedIndex()), u"g_1^(a_1)");
        QCOMPARE(plainText(power(number(-1), fraction(difference(letter(u"p"_s), number(1)), number(2)))),
                 u"(−1)^((p − 1)/2)");
        QCOMPARE(plainText(residueSymbol(letter(u"α"_s), letter(u"β"_s), 4)), u"(α/β)_4");
    }

    void aLongNumberIsShortenedExceptForCopying()
    {
        using namespace formula;
        const ZZ big = NTL::power2_ZZ(200) + 1;
        QCOMPARE(plainText(number(big)), u"16069…1377");
        QCOMPARE(plainText(number(big), Digits::All), decimal(big));
        QCOMPARE(plainText(modulo(big, u"n"_s)), u" (mod n)");
    }

    void aTileSaysItsColour()
    {
        using namespace formula;
        QCOMPARE(plainText(tile(number(5), {ZZ(1), ZZ(2), true})), u"5 [claimed colour 1]");
        QCOMPARE(plainText(tile(number(5), {ZZ(13), ZZ(0), true})), u"5 [claimed value 13]");
        QCOMPARE(plainText(tile(number(6), {})), u"6 [colour unknown]");
        QCOMPARE(plainText(tile({}, {})), u"?");
    }

    void latexIsMaths()
    {
        using namespace formula;
        QCOMPARE(latexMath(congruence({nestedIndex(), letter(u"λ′"_s)}, ZZ(77), u"n"_s)),
                 uR"(g_{1}^{a_{1}} \equiv \lambda ' \pmod{77})");
        QCOMPARE(latexMath(residueSymbol(letter(u"a"_s), letter(u"p"_s))), uR"(\left(\frac{a}{p}\right))");
        QCOMPARE(latexMath(hom(letter(u"x"_s))), uR"(\mathrm{Hom} (x))");
    }

    void wordsStayTextInEveryWriter()
    {
        using namespace formula;
        const Formula typed = sentence(u"%1: %2"_s, {words(uR"(<b>\input{x}$%2)"_s), nestedIndex()});
        QVERIFY(latexMath(typed).startsWith(uR"(\mbox{\textless{}b\textgreater{}\textbackslash{}input\{x\}\$\%2})"));
        QVERIFY(richText(typed).html().startsWith(u"&lt;b&gt;"));
        QXmlStreamReader reader(mathMl(typed));
        QVERIFY(reader.readNextStartElement());
        QVERIFY(reader.readElementText(QXmlStreamReader::IncludeChildElements).startsWith(uR"(<b>\input{x}$%2)"));
        QVERIFY(!reader.hasError());
        QVERIFY(mathMl(typed).contains(u"<msubsup><mi>g</mi><mn>1</mn><msub><mi>a</mi><mn>1</mn></msub></msubsup>"));
    }
};

MOVALAB_SUITE(FormulaTest);

} // namespace movalab::test

#include "formula_test.moc"
