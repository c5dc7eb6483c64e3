#include "teaching/algorithms/exploration.h"

#include "common/typed_numbers.h"
#include "math/integer/primes.h"
#include "teaching/algorithms/signature_steps.h"
#include "text/formula/builders.h"

namespace movalab {
namespace {

Explorer::Introduction neededByMova(const QString& computes, const QString& purpose)
{
    return {computes, Tr::tr("Why MOVA needs it"), purpose};
}

Explorer::Introduction comparedWithMova(const QString& computes, const QString& purpose)
{
    return {computes, Tr::tr("Why it stands beside MOVA"), purpose};
}

std::vector<Explorer> residueSymbolExplorers()
{
    const std::vector<Explorer::Input> inputs{{u"α"_s, u"57 + 46i"_s}, {u"β"_s, u"−13 + 22i"_s}};
    const QString topic = u"Quartic symbol"_s;
    const auto quartic = [](const QString& method) {
        return neededByMova(
            Tr::tr(
                "The quartic symbol of α modulo β: 1, i, −1 or −i. For a prime β, 1 means that α is a fourth power.") +
                u' ' + method,
            Tr::tr("The four values are the four colours of a Quartic key. To sign, he takes the symbol "
                   "of each of the document's points, with his secret as β."));
    };
    return {{"basic", Tr::tr("Quartic symbol, basic"), topic, quartic(Tr::tr("This method divides, as Euclid does.")),
             inputs, exploreQuarticBasic},
            {"damgard", Tr::tr("Quartic symbol, Damgård"), topic,
             quartic(Tr::tr("This method subtracts, and never divides by β.")), inputs, exploreQuarticDamgard},
            {"mixed", Tr::tr("Quartic symbol, mixed"), topic,
             quartic(Tr::tr("This method divides first, and then subtracts.")), inputs, exploreQuarticMixed},
            {"jacobi",
             Tr::tr("Jacobi symbol"),
             u"Jacobi symbol"_s,
             neededByMova(Tr::tr("The Jacobi symbol of a modulo b, without factoring b. For a prime b it is 1 if a is "
                                 "a square, and −1 if not."),
                          Tr::tr("With his secret prime p as b, the two values are the two colours of a Legendre key. "
                                 "A 20-bit signature is 20 such symbols.")),
             {{u"a"_s, u"60214"_s}, {u"b"_s, u"48611"_s}},
             exploreJacobi}};
}

std::vector<Explorer> rootAndLogarithmExplorers()
{
    const QString logarithmsPurpose =
        Tr::tr("Under a Discrete log key, a point's colour is such a logarithm, one of about a million.");
    return {{"tonelli",
             Tr::tr("Tonelli's square root"),
             u"Square roots"_s,
             neededByMova(Tr::tr("A square root of a modulo the prime p. It starts from a guess, and corrects it until "
                                 "no error is left."),
                          Tr::tr("The signer takes roots modulo his secret primes to prove that his key is valid, and "
                                 "to convert a signature.")),
             {{u"a"_s, u"18"_s}, {u"p"_s, u"193"_s}},
             exploreTonelli},
            {"cornacchia",
             Tr::tr("Cornacchia's two squares"),
             u"Square roots"_s,
             neededByMova(Tr::tr("Two squares that add up to the prime p. For example, 13 is 4 + 9."),
                          Tr::tr("Their roots are the two parts of a Gaussian prime π, the secret of a Quartic key. It "
                                 "is found once, when the key is made.")),
             {{u"p"_s, u"8741"_s}},
             exploreCornacchia},
            {"bsgs",
             Tr::tr("Baby-step giant-step"),
             u"Logarithms"_s,
             neededByMova(Tr::tr("The discrete logarithm of y: which power of g it is, modulo p. It lists a few small "
                                 "powers, and then strides from y until it meets one."),
                          logarithmsPurpose + u' ' + Tr::tr("This finds it with a table of only a thousand.")),
             {{u"p"_s, u"107"_s}, {u"g"_s, u"4"_s}, {u"y"_s, u"35"_s}},
             exploreBabyGiant},
            {"rho",
             Tr::tr("Pollard's rho"),
             u"Logarithms"_s,
             neededByMova(Tr::tr("The discrete logarithm of y: which power of g it is, modulo p. Two walkers follow "
                                 "one path through the powers until they meet."),
                          logarithmsPurpose + u' ' + Tr::tr("This finds it with no table at all.")),
             {{u"p"_s, u"467"_s}, {u"g"_s, u"4"_s}, {u"y"_s, u"221"_s}},
             exploreRho}};
}

/// The ideas on which the ordinary signatures are built, each with the smallest numbers that show it.
std::vector<Explorer> groupExplorers()
{
    const QString heading = Tr::tr("Where it is used");
    return {{"powers",
             Tr::tr("The clock of powers"),
             u"Powers"_s,
             {Tr::tr("The powers of g modulo the prime p, until they return to 1. The position of y among them is its "
                     "discrete logarithm."),
              heading,
              Tr::tr("A MOVA colour is a position on such a clock, modulo d. In Schnorr's signature, a position is the "
                     "secret key.")},
             {{u"p"_s, u"23"_s}, {u"g"_s, u"5"_s}, {u"y"_s, u"8"_s}},
             explorePowers},
            {"schnorr",
             Tr::tr("Schnorr's signature"),
             u"Schnorr"_s,
             {Tr::tr("A signature and its check, among the 11 powers of 2 modulo 23."), heading,
              Tr::tr("XTR, NICE-Schnorr and the election's ballots are this same signature in other groups.")},
             signatureInputs({{u"z"_s, u"7"_s}, {u"k"_s, u"4"_s}}),
             exploreSchnorrSignature},
            {"traces",
             Tr::tr("Numbers with two parts"),
             u"Traces"_s,
             {Tr::tr("The powers of 2 + 2i modulo 7, and their traces. A trace is one number that stands for two."),
              heading, Tr::tr("XTR does the same in a larger field, where two numbers stand for six.")},
             {{u"k"_s, u"3"_s}},
             exploreTraces},
            {"curve",
             Tr::tr("Adding points on a curve"),
             u"Curves"_s,
             {Tr::tr("The sum of two points of the elliptic curve y² = x³ + 1, by drawing a line."), heading,
              Tr::tr("The election's ballots and ZSS add points by this rule, with coordinates modulo a prime.")},
             {{u"P"_s, u"2, 3"_s}, {u"Q"_s, u"-1, 0"_s}},
             exploreCurveSum},
            {"pairing",
             Tr::tr("A pairing"),
             u"ZSS"_s,
             {Tr::tr("The pairing of a multiple of the point P with a multiple of the point Q. It multiplies their "
                     "positions."),
              heading,
              Tr::tr("With it, the verifier of a ZSS signature tests a product of two numbers that she "
                     "does not know.")},
             {{u"a"_s, u"5"_s}, {u"b"_s, u"7"_s}},
             explorePairing}};
}

std::vector<Explorer> ordinarySchemeExplorers()
{
    const std::vector<Explorer::Input> exponents{{u"a"_s, u"1019"_s}, {u"b"_s, u"2004"_s}};
    const auto chain = [](const QString& rules) {
        return Explorer::Introduction{
            Tr::tr("The trace of a product of two powers, with the exponents a and b, from traces alone.") + u' ' +
                rules,
            Tr::tr("Why XTR needs it"),
            Tr::tr("It is the main work in checking an XTR signature. One chain serves both exponents, where the "
                   "older way takes a ladder for each.")};
    };
    return {
        {"xtr", Tr::tr("XTR signature"), u"XTR"_s,
         comparedWithMova(
             Tr::tr(
                 "A Schnorr signature and its check. Each group element is written as its trace: two numbers for six."),
             Tr::tr("Anyone can check it alone. It has short keys, but its signature still takes hundreds of bits.")),
         signatureInputs({{u"z"_s, u"29"_s}, {u"k"_s, u"71"_s}}), exploreXtrSignature},
        {"xtr-chain", Tr::tr("XTR chain, Algorithm 3.1"), u"XTR chain"_s,
         chain(Tr::tr("It shrinks both, as Euclid would.")), exponents, exploreXtrChain},
        {"xtr-chain-plain", Tr::tr("XTR chain, no optional steps"), u"XTR chain"_s,
         chain(Tr::tr("This version leaves out the optional rules.")), exponents, exploreXtrPlainChain},
        {"nice", Tr::tr("NICE-Schnorr (broken)"), u"NICE-Schnorr"_s,
         comparedWithMova(
             Tr::tr("A Schnorr signature and its check, in a group where a secret prime makes signing fast."),
             Tr::tr("Like MOVA, it gives the signer a secret map to an easy group. Here the public key gives that "
                    "secret away.")),
         signatureInputs({{u"z"_s, u"14"_s}, {u"k"_s, u"90214"_s}}), exploreNiceSignature},
        {"zss", Tr::tr("ZSS signature"), u"ZSS"_s,
         comparedWithMova(
             Tr::tr("A signature that is one coordinate of a point on a curve, and its check by a pairing."),
             Tr::tr("It is the shortest here that anyone can check alone, and still many times MOVA's 20 bits.")),
         signatureInputs({{u"z"_s, u"19"_s}}), exploreZssSignature}};
}

} // namespace

const std::vector<Explorer>& explorers()
{
    static const std::vector<Explorer> table = [] {
        std::vector<Explorer> all = residueSymbolExplorers();
        std::ranges::move(rootAndLogarithmExplorers(), std::back_inserter(all));
        std::ranges::move(groupExplorers(), std::back_inserter(all));
        std::ranges::move(ordinarySchemeExplorers(), std::back_inserter(all));
        return all;
    }();
    return table;
}

QStringList Explorer::completed(QStringList given) const
{
    for (auto index = static_cast<std::size_t>(given.size()); index < inputs.size(); ++index) {
        given << inputs[index].example;
    }
    return given;
}

Formula letterIs(const QString& name, const Formula& value)
{
    return formula::equation({formula::letter(name), value});
}

ZZ explorerInteger(const QString& name, const QString& typed)
{
    ZZ value = typedInteger(name, typed);
    if (NTL::abs(value) >= NTL::power_ZZ(10, 12)) {
        throw UserError(
            Tr::tr("%1 has more than twelve digits. Timings runs these algorithms at real sizes.").arg(name));
    }
    return value;
}

long explorerIntegerIn(const QString& name, const QString& typed, long least, long most)
{
    const ZZ value = typedInteger(name, typed);
    if (value < least || value > most) {
        throw UserError(Tr::tr("%1 must be from %2 to %3.").arg(name, QString::number(least), QString::number(most)));
    }
    return NTL::to_long(value);
}

ZZ explorerPrime(const QString& typed)
{
    ZZ p = explorerInteger(u"p"_s, typed);
    if (p == 2 || !math::isPrime(p)) {
        throw UserError(Tr::tr("p must be an odd prime, and %1 is not.").arg(decimal(p)));
    }
    return p;
}

} // namespace movalab
