#include "teaching/algorithms/toy_pairing.h"

#include "common/user_error.h"
#include "text/formula/builders.h"

namespace movalab {

const pairing::PairingCurve& toyPairingCurve()
{
    return pairing::pairingCurveNamed("toy103");
}

long toyPairingPosition(const pairing::CurvePointNumbers& first, const pairing::CurvePointNumbers& second)
{
    const pairing::Pairing& pairing = toyPairingCurve().shared();
    const pairing::Pairing::Value value = pairing.pair(pairing.quickestMethod(), first, second);
    const long order = NTL::to_long(pairing.r());
    pairing::Pairing::Value power = pairing.generatorValue();
    for (long position = 1; position <= order; ++position) {
        if (power == value) {
            return position % order;
        }
        power = pairing.multiply(power, pairing.generatorValue());
    }
    throw std::logic_error("a pairing's value is not a power of the generators' value");
}

Formula pairingOf(const Formula& first, const Formula& second)
{
    return formula::letter(u"e"_s) + formula::bracketed(formula::listed({first, second}));
}

Formula pairingRule()
{
    using namespace formula;
    const Formula a = letter(u"a"_s);
    const Formula b = letter(u"b"_s);
    return sentence(Tr::tr("The rule: %1"), {equation({pairingOf(a + letter(u"P"_s), b + letter(u"Q"_s)),
                                                       power(letter(u"w"_s), product({a, b}))})});
}

} // namespace movalab
