#include "math/integer/modular.h"
#include "ordinary/nice/nice_schnorr.h"
#include "teaching/algorithms/signature_steps.h"
#include "text/formula/builders.h"
#include "text/lab/nice_text.h"

namespace movalab {
namespace {

Diagram formTriangle(const nice::SecretKey& key, const nice::Form& noncePower, const nice::Form& found,
                     std::size_t frame)
{
    using namespace formula;
    using enum Diagram::Tone;
    const long size = NTL::to_long(-key.publicKey.group.discriminant());
    const double tallest = std::sqrt(static_cast<double>(size) / 3);
    const auto place = [tallest](const nice::Form& form) {
        return onAxes(0.5 + NTL::to_double(form.b) / (2 * tallest), NTL::to_double(form.a) / tallest);
    };
    Diagram diagram{
        Tr::tr("Each dot is a reduced form (a, b) with the discriminant D. The dark dots are the powers of g.")};
    drawAxes(diagram, letter(u"b"_s), letter(u"a"_s));
    for (long a = 1; 3 * a * a <= size; ++a) {
        for (long b = 1 - a; b <= a; ++b) {
            if ((b * b + size) % (4 * a) == 0 && key.publicKey.group.isReducedForm({ZZ(a), ZZ(b)})) {
                diagram.dots.push_back({place({ZZ(a), ZZ(b)}), Faint, 2});
            }
        }
    }
    for (ZZ n; n < key.q; ++n) {
        diagram.dots.push_back({place(key.kernel.genIso(key.gamma, n)), Plain});
    }
    markPoint(diagram, place(key.publicKey.g), letter(u"g"_s), formFormula(key.publicKey.g), First);
    if (frame >= 2) {
        markPoint(diagram, place(key.publicKey.power), letter(u"A"_s), formFormula(key.publicKey.power), First);
    }
    if (frame >= 4) {
        markPoint(diagram, place(noncePower), letter(u"R"_s), formFormula(noncePower), Second);
    }
    if (frame >= 7) {
        ringPoint(diagram, place(found), formFormula(found));
    }
    return diagram;
}

} // namespace

Exploration exploreNiceSignature(const QStringList& typed)
{
    using namespace formula;
    using enum KnownTo;
    const ZZ fundamental(-167);
    const nice::KernelGroup kernel = nice::KernelGroup::of(fundamental, ZZ(47));
    const nice::SecretKey key =
        nice::SecretKey::of(kernel, ZZ(23), ZZ(17), ZZ(explorerIntegerIn(u"z"_s, typed.at(0), 1, 22)));
    const ZZ k(explorerIntegerIn(u"k"_s, typed.at(1), 1, 999'999'999));
    const TwoDocuments documents(typed);
    const nice::PublicKey& shown = key.publicKey;
    const ZZ unit = math::powMod(key.gamma, k, kernel.p());
    const nice::Form noncePower = kernel.toForm(kernel.fromUnit(unit));
    const auto [e, s] = key.sign(documents.asSigned, k);
    const nice::Form found = nice::niceCommitmentOf(shown, {e, s});
    const ZZ again = nice::niceChallenge(shown, found, documents.asReceived);

    const Formula g = letter(u"g"_s);
    const Formula publicForm = letterIs(u"g"_s, formFormula(shown.g));
    const Formula unitPower = power(letter(u"γ"_s), letter(u"k"_s));
    return {
        signatureColumns(),
        words(Tr::tr("This scheme is broken. Never sign with it.")),
        {signatureFrame(
             Tr::tr("The group"), Everyone, publicForm,
             {letterIs(u"D"_s, number(shown.group.discriminant())), publicForm},
             Tr::tr(
                 "A pair (a, b) stands for a quadratic form with the discriminant D. Multiplying two forms is slow.")),
         signatureFrame(Tr::tr("The shortcut"), Signer, letterIs(u"p"_s, number(kernel.p())),
                        {equation({letter(u"D"_s), product({letter(u"Δ"_s), power(letter(u"p"_s), number(2))}),
                                   product({number(fundamental), power(number(kernel.p()), number(2))})}),
                         g + relation(u'↔') + congruence({letter(u"γ"_s), number(key.gamma)}, kernel.p(), u"p"_s)},
                        Tr::tr("Knowing p, the signer can treat the powers of g as numbers modulo p. Their order, %1, "
                               "is secret too.")
                            .arg(decimal(key.q))),
         signatureFrame(Tr::tr("The public key"), Everyone, letterIs(u"A"_s, formFormula(shown.power)),
                        {letterIs(u"z"_s, number(key.z)),
                         equation({letter(u"A"_s), power(g, letter(u"z"_s)), result(formFormula(shown.power))})},
                        Tr::tr("The exponent z is the signing key.")),
         signatureFrame(
             Tr::tr("Take one power"), Signer, unitPower + relation(u'≡') + number(unit),
             {congruence({unitPower, power(number(key.gamma), number(k)), result(number(unit))}, kernel.p(), u"p"_s)},
             Tr::tr("He raises γ to the nonce k. That is quick, since p has only a third of the bits of D.")),
         signatureFrame(
             Tr::tr("Back to a form"), Signer, letterIs(u"R"_s, formFormula(noncePower)),
             {number(unit) + relation(u'→') + letterIs(u"R"_s, result(formFormula(noncePower)))},
             Tr::tr(
                 "With p, he turns the number into a form that starts with p², and reduces it. That is g to the k.")),
         hashFrame(u"e"_s, formFormula(noncePower), e),
         signatureFrame(Tr::tr("Answer"), Everyone, letterIs(u"s"_s, number(s)),
                        {equation({letter(u"s"_s), sum({letter(u"k"_s), product({letter(u"z"_s), letter(u"e"_s)})}),
                                   sum({number(k), product({number(key.z), number(e)})}), result(number(s))})},
                        e > 0 && k < 10 * e
                            ? Tr::tr("With a nonce this short, as the paper has it, s/e ≈ %1 all but gives z away.")
                                  .arg(decimal(s / e))
                            : Tr::tr("There is no modulus, so k must be far longer than z·e to hide z. The paper takes "
                                     "k below the order of g.")),
         signatureFrame(
             Tr::tr("Rebuild R"), Verifier, formFormula(found),
             {equation({product({power(g, letter(u"s"_s)), power(letter(u"A"_s), plainSign(u'−') + letter(u"e"_s))}),
                        product({formFormula(shown.group.power(shown.g, s)),
                                 formFormula(shown.group.power(shown.power, -e))}),
                        result(formFormula(found))})},
             Tr::tr("The verifier has no p, and multiplies forms the slow way.")),
         verdictFrame(hashComparison(u"e"_s, formFormula(found), again, e), again == e, documents,
                      NTL::power2_ZZ(shown.orderBits))},
        std::bind_front(formTriangle, key, noncePower, found),
        publicKeyFrame,
        {},
        {{u"a"_s, Tr::tr("The first coefficient of a form.")}, {u"b"_s, Tr::tr("The second coefficient of a form.")}},
        signatureFacts(s, again == e, documents)};
}

} // namespace movalab
