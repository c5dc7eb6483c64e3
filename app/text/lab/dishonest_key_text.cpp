#include "text/lab/dishonest_key_text.h"

#include "math/integer/modular.h"
#include "mova/cheating/dishonest_keys.h"
#include "text/formula/builders.h"
#include "text/verdict_text.h"

namespace movalab {
namespace {

QString trialSignatureName(std::size_t index)
{
    return index == 0 ? u"A"_s : u"B"_s;
}

std::array<Formula, 2> trialSignatures(const DishonestKeyReport& report)
{
    using namespace formula;
    std::array<Formula, 2> lines;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        Formula symbols;
        for (const ZZ& symbol : report.signatures.at(index)) {
            symbols +=
                report.key.algebra().isAdditive() ? tile({}, {symbol, report.key.domain().d, true}) : number(symbol);
        }
        lines.at(index) = sentence(Tr::tr("%1: %2"), {words(trialSignatureName(index)), symbols});
    }
    return lines;
}

DishonestKeyText textWithoutHom(const DishonestKeyReport& report)
{
    using namespace formula;
    const auto& [n, d] = report.key.domain();
    const mova::Pair& keyPair = report.key.keyPairs().front();
    const ZZ& p = report.secret.p;
    const ZZ& q = report.secret.q;
    const ZZ root = math::powMod(keyPair.x, math::invMod(d, (p - 1) * (q - 1)), n);
    return {
        Tr::tr("No secret map fits this key, and yet it passes the key proof"),
        Tr::tr("His Discrete log key has d = %1 colours, but %1 divides neither p − 1 nor q − 1. So every unit is a "
               "d-th power and must have the colour 0. His key says otherwise of its point g.")
            .arg(decimal(d)),
        {equation({letter(u"n"_s), product({letter(u"p"_s), letter(u"q"_s)}), product({number(p), number(q)})}),
         congruence({letter(u"g"_s), power(number(root), number(d))}, n, u"n"_s),
         equation({letter(u"e"_s), number(keyPair.y)}) + fails(Tr::tr("a d-th power has the colour 0"))},
        Tr::tr("A converted signature shows only that he vouches for the document. To know that it has no second "
               "signature, ask for a live confirmation."),
        trialSignatures(report)};
}

DishonestKeyText textWithTwoExponents(const DishonestKeyReport& report)
{
    using namespace formula;
    const ZZ factor(mova::KeyWithTwoExponents::smallFactor);
    const auto raised = [&report](const QString& base, std::size_t index) {
        return power(letter(base), numbered(u"D"_s, index, report.exponents.size()));
    };
    const auto exponent = [&report](std::size_t index) {
        return equation({numbered(u"D"_s, index, report.exponents.size()), number(report.exponents.at(index))});
    };
    const Formula modN = modulo(letter(u"n"_s));
    return {Tr::tr("Two exponents fit this RSA key, so he can confirm and deny one signature"),
            Tr::tr("His prime p is not a safe one: %1 divides p − 1. He tried keys until the point g was a power of "
                   "that degree. Two exponents now agree at g, and differ at the document's point x.")
                .arg(decimal(factor)),
            {equation({difference(letter(u"p"_s), number(1)),
                       product({number(factor), number((report.secret.p - 1) / factor)})}),
             exponent(0), exponent(1),
             raised(u"g"_s, 0) + relation(u'≡') + raised(u"g"_s, 1) + comma() + gap() + raised(u"x"_s, 0) +
                 relation(u'≢') + raised(u"x"_s, 1) + modN},
            Tr::tr("No number of rounds catches him, and RSA keys have no key proof. A verdict under such a key is "
                   "only as good as your trust in how it was made."),
            trialSignatures(report)};
}

} // namespace

QString dishonestKeyTitle(DishonestKey which)
{
    return which == DishonestKey::WithoutHom ? Tr::tr("A key that no secret map fits")
                                             : Tr::tr("An RSA key with two exponents");
}

DishonestKeyText dishonestKeyText(const DishonestKeyReport& report)
{
    return report.which == DishonestKey::WithoutHom ? textWithoutHom(report) : textWithTwoExponents(report);
}

QString trialTitle(const DishonestKeyReport& report, const KeyTrial& trial)
{
    const QString name = trialSignatureName(trial.signature);
    switch (trial.aim) {
    case KeyTrial::Aim::Publish:
        return Tr::tr("Publish the key");
    case KeyTrial::Aim::Convert:
        return (trial.signature == 0 ? Tr::tr("Convert signature %1") : Tr::tr("Convert signature %1 as well"))
            .arg(name);
    case KeyTrial::Aim::Confirm:
        return Tr::tr("Confirm signature %1").arg(name);
    case KeyTrial::Aim::Deny:
        break;
    }
    return (report.which == DishonestKey::TwoExponents ? Tr::tr("Deny the same signature %1")
                                                       : Tr::tr("Deny signature %1"))
        .arg(name);
}

QString trialReason(const DishonestKeyReport& report, const KeyTrial& trial)
{
    const bool hasExponents = report.which == DishonestKey::TwoExponents;
    switch (trial.aim) {
    case KeyTrial::Aim::Publish:
        return hasExponents ? Tr::tr("None of her checks shows whether the primes are safe.")
                            : Tr::tr("All %1 equations of its key proof hold.").arg(report.key.data().proof.size());
    case KeyTrial::Aim::Convert:
        return trial.signature == 0 ? Tr::tr("He publishes a proof that anyone can check alone.")
                                    : Tr::tr("He can prove any colour for any point.");
    case KeyTrial::Aim::Confirm:
        if (!hasExponents) {
            return Tr::tr("Her question hides its colour even from him.");
        }
        return trial.signature == 0 ? Tr::tr("He answers with the first exponent.")
                                    : Tr::tr("Neither exponent gives B, so he can only bet.");
    case KeyTrial::Aim::Deny:
        break;
    }
    return hasExponents ? Tr::tr("Under the second exponent, A is false.")
                        : Tr::tr("Her question hides λ even from him.");
}

Stamp trialVerdict(const KeyTrial& trial)
{
    const bool succeeded = trial.successCount() > 0;
    const auto inRuns = [&trial](std::size_t count) {
        return Tr::tr("%1 of %2 runs").arg(count).arg(trial.successes.size());
    };
    switch (trial.aim) {
    case KeyTrial::Aim::Publish:
        return succeeded ? Stamp{Tone::Good, Tr::tr("Accepted")} : Stamp{Tone::Bad, Tr::tr("Refused")};
    case KeyTrial::Aim::Convert:
        return succeeded ? Stamp{Tone::Good, Tr::tr("Valid")}
                         : Stamp{Tone::Caution, verdictTitle(mova::Verdict::NoProof)};
    case KeyTrial::Aim::Confirm:
    case KeyTrial::Aim::Deny:
        break;
    }
    const mova::Verdict wanted = trial.aim == KeyTrial::Aim::Confirm ? mova::Verdict::Confirmed : mova::Verdict::Denied;
    const mova::Verdict verdict = succeeded ? wanted : mova::Verdict::NoProof;
    return {toneOf(verdict), verdictTitle(verdict), inRuns(succeeded ? trial.successCount() : trial.successes.size())};
}

} // namespace movalab
