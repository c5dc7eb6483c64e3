#include "math/integer/modular.h"
#include "ordinary/pairing/zss.h"
#include "teaching/algorithms/signature_steps.h"
#include "teaching/algorithms/toy_pairing.h"
#include "text/formula/builders.h"

namespace movalab {
namespace {

Diagram toyCurvePlane(const pairing::Pairing& pairing, const pairing::CurvePointNumbers& signature, std::size_t frame)
{
    using namespace formula;
    using enum Diagram::Tone;
    const double last = NTL::to_double(pairing.q() - 1);
    const auto place = [last](const pairing::CurvePointNumbers& point) {
        return onAxes(NTL::to_double(point[0]) / last, NTL::to_double(point[1]) / last);
    };
    Diagram diagram{
        Tr::tr("The points of y² = x³ + 5 modulo 103. With the zero point, they are the 97 multiples of P.")};
    drawAxes(diagram, words(u"x"_s), words(u"y"_s));
    for (ZZ m(1); m < pairing.r(); ++m) {
        diagram.dots.push_back({place(pairing.g1().multiplyGenerator(m)), Plain, 2.5});
    }
    if (frame >= 5) {
        diagram.strokes.push_back({{place({signature[0], ZZ(0)}), place({signature[0], pairing.q() - 1})}, Second});
    }
    markPoint(diagram, place(pairing.g1().generator()), letter(u"P"_s), tuple(pairing.g1().generator()), First);
    if (frame >= 4) {
        markPoint(diagram, place(signature), letter(u"S"_s), tuple(signature), Second);
    }
    if (frame >= 6) {
        const pairing::CurvePointNumbers mirrored{signature[0], pairing.q() - signature[1]};
        ringPoint(diagram, place(signature), tuple(signature));
        ringPoint(diagram, place(mirrored), tuple(mirrored));
    }
    return diagram;
}

} // namespace

Exploration exploreZssSignature(const QStringList& typed)
{
    using namespace formula;
    using enum KnownTo;
    const pairing::Pairing& pairing = toyPairingCurve().shared();
    const ZZ z(explorerIntegerIn(u"z"_s, typed.at(0), 1, 96));
    const TwoDocuments documents(typed);
    const pairing::ZssPublicKey key = pairing::ZssPublicKey::of(toyPairingCurve(), z);
    const ZZ h = key.hashOf(documents.asSigned);
    if (math::divides(pairing.r(), h + z)) {
        throw UserError(
            Tr::tr("This text hashes to h = %1, so h + z is 0 modulo 97 and has no inverse. One text in 97 has "
                   "no signature on this curve. Change the text or z.")
                .arg(decimal(h)));
    }
    const pairing::CurvePointNumbers point = pairing::zssSignaturePoint(pairing, z, h);
    const ZZ& s = point[0];
    const pairing::CurvePointNumbers root = pairing.g1().pointAt({s}).value_or(point);
    const ZZ again = key.hashOf(documents.asReceived);
    const bool isValid = key.verify(again, s) == ordinary::Verification::Valid;
    // The verifier may hold S or −S, so the position is known only up to its sign.
    const long position = toyPairingPosition(root, key.pointFor(again));
    const Formula found =
        power(letter(u"w"_s), plainSign(u'±') + number(std::min(position, NTL::to_long(pairing.r()) - position)));

    const Formula first = letter(u"P"_s);
    const Formula second = letter(u"Q"_s);
    const Formula generator = letterIs(u"P"_s, tuple(pairing.g1().generator()));
    const Formula publicKey = letterIs(u"A"_s, letter(u"z"_s) + second);
    const Formula shiftedKey = sum({number(again) + second, letter(u"A"_s)});
    const Formula paired = pairingOf(plainSign(u'±') + letter(u"S"_s), shiftedKey);
    const Formula eitherRoot = plainSign(u'±') + number(root[1]);
    const auto hashLine = [](const QString& text, const Formula& value) {
        return equation({letter(u"h"_s), hashedParts({words(Tr::tr("key")), words(text)}), value});
    };
    return {
        .columns = signatureColumns(),
        .invariant = pairingRule(),
        .frames =
            {signatureFrame(Tr::tr("Two groups"), Everyone, generator,
                            {generator + comma() + gap() + letterIs(u"q"_s, number(pairing.r())),
                             letterIs(u"w"_s, pairingOf(first, second))},
                            Tr::tr("P is on the curve that is drawn, and Q on a second curve. Both have the order q.")),
             secretFrame(z, Tr::tr("Any number from 1 to q − 1. With 0, anyone could sign.")),
             signatureFrame(Tr::tr("The public key"), Everyone, publicKey,
                            {equation({publicKey, result(number(z) + second)})},
                            Tr::tr("A is a point of the second curve. Finding z from it is a discrete logarithm.")),
             signatureFrame(Tr::tr("Hash"), Everyone, letterIs(u"h"_s, number(h)),
                            {hashLine(Tr::tr("signed text"), result(number(h)))},
                            Tr::tr("The key is hashed too, so that nobody can fit another key to the signature.")),
             signatureFrame(
                 Tr::tr("Divide P by h + z"), Signer, letterIs(u"S"_s, tuple(point)),
                 {equation({letter(u"S"_s), fraction(first, sum({number(h), number(z)})),
                            number(math::invMod(h + z, pairing.r())) + first, result(tuple(point))})},
                 Tr::tr("To divide, he takes the inverse modulo q. There is no nonce, so a text has one signature.")),
             signatureFrame(Tr::tr("Drop y"), Everyone, letterIs(u"s"_s, number(s)),
                            {letterIs(u"s"_s, result(number(s)))},
                            Tr::tr("The signature is this one number, where Schnorr's has two.")),
             signatureFrame(
                 Tr::tr("Find y again"), Verifier, bracketed(listed({number(s), eitherRoot})),
                 {congruence({sum({power(number(s), number(3)), number(5)}), number(root[1] * root[1] % pairing.q()),
                              power(bracketed(result(eitherRoot)), number(2))},
                             pairing.q(), u"p"_s)},
                 Tr::tr("She cannot tell S from its mirror image −S, and takes either.")),
             signatureFrame(
                 Tr::tr("Add the hash"), Verifier, shiftedKey,
                 {hashLine(Tr::tr("received text"), number(again)),
                  equation({result(shiftedKey), bracketed(sum({number(again), letter(u"z"_s)})) + second})},
                 Tr::tr("She gets this point from the public key, without knowing z.")),
             signatureFrame(Tr::tr("Pair them"), Verifier, found, {equation({paired, result(found)})},
                            again == h ? Tr::tr("He divided by h + z, and she multiplied by it, so the factors cancel.")
                                       : Tr::tr("Her h is not his, so the factors do not cancel.")),
             verdictFrame({sentence(Tr::tr("she needs %1"), {power(letter(u"w"_s), plainSign(u'±') + number(1))}),
                           sentence(Tr::tr("she finds %1"), {result(found)})},
                          isValid, documents, pairing.r() / 2)},
        .diagram = std::bind_front(toyCurvePlane, std::cref(pairing), point),
        .opening = publicKeyFrame,
        .facts = signatureFacts(s, isValid, documents)};
}

} // namespace movalab
