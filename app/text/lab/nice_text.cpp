#include "text/lab/nice_text.h"

#include "text/formula/builders.h"
#include "text/results/results_text.h"

namespace movalab {
namespace {

QString breakTimeText(NiceBreaks::Seconds time)
{
    return durationText(bench::Nanoseconds(time).count());
}

/// For example "e = 1234…5678, 160 bits".
Formula withBitLength(const Formula& name, const ZZ& value)
{
    using namespace formula;
    return equation({name, number(value)}) + gap() + remark(Tr::tr("%1 bits").arg(NTL::NumBits(value)));
}

} // namespace

Formula formFormula(const nice::Form& form)
{
    return formula::tuple({form.a, form.b});
}

QList<Formula> nonceBreakPremise()
{
    using namespace formula;
    return {remark(Tr::tr("Eve sees one signature:")),
            equation({letter(u"s"_s), sum({product({letter(u"z"_s), letter(u"e"_s)}), letter(u"k"_s)})}),
            remark(Tr::tr("She wants the secret exponent:")), equation({letter(u"z"_s), plainSign(u'?')})};
}

QList<Formula> conductorBreakPremise()
{
    using namespace formula;
    return {remark(Tr::tr("Eve sees only the public key:")),
            equation({letter(u"D"_s), product({letter(u"Δ"_s), power(letter(u"p"_s), number(2))})}),
            remark(Tr::tr("She wants the secret prime:")), equation({letter(u"p"_s), plainSign(u'?')})};
}

BreakText nonceBreakText(const NiceBreaks& breaks)
{
    using namespace formula;
    const nice::NonceAttack& attack = breaks.onNonce;
    const Formula z = letter(u"z"_s);
    QList<Formula> working{remark(Tr::tr("Eve sees one signature, and divides:")),
                           withBitLength(letter(u"e"_s), breaks.signature.e),
                           withBitLength(letter(u"s"_s), breaks.signature.s),
                           fraction(letter(u"s"_s), letter(u"e"_s)) + relation(u'≈') + number(attack.quotient)};
    if (!breaks.forged) {
        working << remark(Tr::tr("The secret is far from that:")) << withBitLength(z, breaks.key.z);
        return {working, false, Tr::tr("Safe from this attack"),
                Tr::tr("The quotient is z + k/e, and k/e has %1 bits here. Counting down %2 steps found nothing.")
                    .arg(NTL::NumBits(attack.quotient - breaks.key.z))
                    .arg(attack.steps)};
    }
    working << remark(attack.steps == 0 ? Tr::tr("That is the secret itself:")
                                        : Tr::tr("She counts down by %1, and has the secret:").arg(attack.steps))
            << equation({z, result(number(breaks.key.z))}) + gap() +
                   equation({power(letter(u"g"_s), z), letter(u"A"_s)}) + holds();
    return {working, true, Tr::tr("Forged"),
            Tr::tr("One signature gave Eve the key in %1. Her own signature on another document verifies.")
                .arg(breakTimeText(breaks.nonceTime))};
}

BreakText conductorBreakText(const NiceBreaks& breaks)
{
    using namespace formula;
    const nice::PublicKey& key = breaks.key.publicKey;
    QList<Formula> working{remark(Tr::tr("Eve sees only the public key:")),
                           withBitLength(letter(u"D"_s), key.group.discriminant())};
    if (!breaks.onConductor) {
        return {working, false, Tr::tr("Not this time"), Tr::tr("No lift that Eve tried showed p. Try another key.")};
    }
    const auto& [prime, exponent, exposed, p] = *breaks.onConductor;
    working << sentence(Tr::tr("She lifts %1 to %2, and takes one power. That form starts with %3:"),
                        {letter(u"g"_s), product({letter(u"D"_s), power(number(prime), number(2 * exponent))}),
                         power(letter(u"p"_s), number(2))})
            << equation({letter(u"p"_s), result(number(p))}) << remark(Tr::tr("To get z too, she must solve:"))
            << congruence({power(number(breaks.asUnits.at(0)), letter(u"z"_s)), number(breaks.asUnits.at(1))}, p,
                          u"p"_s);
    return {working, true, Tr::tr("Factored"),
            Tr::tr("The public key gave Eve p in %1. Only a logarithm modulo this %2-bit prime still guards z.")
                .arg(breakTimeText(breaks.conductorTime), QString::number(NTL::NumBits(p)))};
}

} // namespace movalab
