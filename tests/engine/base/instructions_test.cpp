#include "base/instructions.h"
#include "support/suite.h"

namespace movalab::test {

class InstructionsTest : public QObject {
    Q_OBJECT

private slots:
    void eachSetHasItsName()
    {
        using enum Instructions;
        for (const auto& [instructions, name] :
             {std::pair{Portable, "portable"}, {Avx2, "avx2"}, {Avx512, "avx512"}, {Avx512Ifma, "avx512-ifma"}}) {
            QVERIFY(nameOf(instructions) == name);
            QVERIFY(instructionsNamed(name) == instructions);
        }
    }

    void letterCaseDoesNotMatter()
    {
        QVERIFY(instructionsNamed("AVX2") == Instructions::Avx2);
        QVERIFY(instructionsNamed("Avx512-IFMA") == Instructions::Avx512Ifma);
    }

    void anUnknownNameIsNoSet()
    {
        for (const char* name : {"", "avx", "avx2 ", "avx512-", "neon", "\xff"}) {
            QVERIFY2(!instructionsNamed(name), name);
        }
    }

    void theBestSetIsSupported() { QVERIFY(bestInstructions() <= supportedInstructions()); }
};

MOVALAB_SUITE(InstructionsTest);

} // namespace movalab::test

#include "instructions_test.moc"
