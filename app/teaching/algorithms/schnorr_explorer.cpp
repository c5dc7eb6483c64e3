#include "base/random.h"
#include "math/integer/modular.h"
#include "teaching/algorithms/signature_steps.h"
#include "text/formula/builders.h"

#include <map>

namespace movalab {
namespace {

/// Schnorr's signature in the subgroup of order 11 modulo 23. Its hash is a real one, cut down to a number below 11.
struct ToySchnorr {
    static constexpr long p = 23;
    static constexpr long q = 11;
    static constexpr long g = 2;

    [[nodiscard]] static long powerOf(long base, long exponent) { return NTL::PowerMod(base, exponent, p); }
    [[nodiscard]] static long hashOf(long publicKey, long noncePower, const Digest& digest)
    {
        return NTL::to_long(HashStream("toy-schnorr", ZZ(publicKey), ZZ(noncePower), digest).below(ZZ(q)));
    }
};

/// The positions on the clock of the elements that a signature and its check meet.
struct SchnorrPositions {
    long secret;
    long nonce;
    long answer;
};

/// `rebuilt` is the element that the verifier finds.
Diagram schnorrClock(SchnorrPositions positions, long rebuilt, std::size_t frame)
{
    using namespace formula;
    using enum Diagram::Tone;
    constexpr double disc = 23;
    const ClockFace face{ToySchnorr::q, 148};
    Diagram diagram{Tr::tr("The 11 powers of 2 modulo 23. Inside the clock stand their exponents.")};

    // Two names may fall on one position, and then share a label.
    std::map<long, QList<Formula>> names;
    std::map<long, Diagram::Tone> tones;
    const auto mark = [&](std::size_t from, long position, const Formula& name, Diagram::Tone tone) {
        if (frame >= from) {
            names[position] << name;
            tones.emplace(position, tone);
        }
    };
    mark(2, positions.secret, letter(u"A"_s), First);
    mark(3, positions.nonce, letter(u"R"_s), Second);
    mark(6, positions.answer, power(letter(u"g"_s), letter(u"s"_s)), Found);

    face.drawRim(diagram);
    for (long position = 0; position < ToySchnorr::q; ++position) {
        const long element = ToySchnorr::powerOf(ToySchnorr::g, position);
        const Diagram::Tone tone = tones.contains(position) ? tones[position] : Plain;
        diagram.dots.push_back({face.at(position), tone, disc, false,
                                Tr::tr("%1 is %2 to the power %3").arg(element).arg(ToySchnorr::g).arg(position),
                                number(element)});
        diagram.labels.push_back({face.at(position, -disc - 16), number(position), Muted});
        if (names.contains(position)) {
            diagram.labels.push_back({face.at(position, disc + 23), listed(names[position]), tone});
        }
        if (frame >= 6 && element == rebuilt) {
            diagram.dots.push_back(
                {face.at(position), Found, disc + 4, true, Tr::tr("The verifier finds %1").arg(rebuilt)});
            const ClockFace inner{ToySchnorr::q, face.radius - disc - 32};
            diagram.strokes.push_back(inner.arrow(positions.answer, position, 0, Found));
            diagram.labels.push_back(
                {face.centre +
                     QPointF(0, (inner.at(position) + inner.at(positions.answer)).y() < 2 * face.centre.y() ? 34 : -34),
                 sentence(Tr::tr("divide by %1"), {power(letter(u"A"_s), letter(u"h"_s))}), Found});
        }
    }
    return diagram;
}

} // namespace

Exploration exploreSchnorrSignature(const QStringList& typed)
{
    using namespace formula;
    using enum KnownTo;
    const ZZ p(ToySchnorr::p);
    const ZZ q(ToySchnorr::q);
    const long z = explorerIntegerIn(u"z"_s, typed.at(0), 1, ToySchnorr::q - 1);
    const long k = explorerIntegerIn(u"k"_s, typed.at(1), 1, ToySchnorr::q - 1);
    const TwoDocuments documents(typed);

    const long publicKey = ToySchnorr::powerOf(ToySchnorr::g, z);
    const long noncePower = ToySchnorr::powerOf(ToySchnorr::g, k);
    const long h = ToySchnorr::hashOf(publicKey, noncePower, documents.asSigned);
    const long s = (k + z * h) % ToySchnorr::q;

    // The verifier uses only the public key, the signature (h, s) and the text that she received.
    const long dividend = ToySchnorr::powerOf(ToySchnorr::g, s);
    const long divisor = ToySchnorr::powerOf(publicKey, h);
    const long rebuilt = NTL::to_long(math::divMod(ZZ(dividend), ZZ(divisor), p));
    const long again = ToySchnorr::hashOf(publicKey, rebuilt, documents.asReceived);

    const Formula g = letter(u"g"_s);
    const Formula generator = letterIs(u"g"_s, number(ToySchnorr::g));
    const auto powerLine = [&](const QString& name, const QString& exponentName, long exponent, long value) {
        return congruence({letter(name), power(g, letter(exponentName)), power(number(ToySchnorr::g), number(exponent)),
                           result(number(value))},
                          p, u"p"_s);
    };
    return {
        .columns = signatureColumns(),
        .invariant = words(Tr::tr("Powers are taken modulo 23, and exponents modulo 11.")),
        .frames = {signatureFrame(Tr::tr("The group"), Everyone, generator,
                                  {letterIs(u"p"_s, number(p)) + comma() + gap() + generator + comma() + gap() +
                                   letterIs(u"q"_s, number(q))},
                                  Tr::tr("Modulo p, the element g has the prime order q.")),
                   secretFrame(ZZ(z), Tr::tr("The signer picks a position on the clock at random.")),
                   signatureFrame(Tr::tr("The public key"), Everyone, letterIs(u"A"_s, number(publicKey)),
                                  {powerLine(u"A"_s, u"z"_s, z, publicKey)},
                                  Tr::tr("Finding z from A is a discrete logarithm.")),
                   signatureFrame(Tr::tr("The nonce's power"), Signer, letterIs(u"R"_s, number(noncePower)),
                                  {powerLine(u"R"_s, u"k"_s, k, noncePower)},
                                  Tr::tr("The nonce k must be secret, and new for each signature.")),
                   hashFrame(u"h"_s, number(noncePower), ZZ(h)), answerFrame(ZZ(k), ZZ(z), ZZ(h), ZZ(s), q),
                   signatureFrame(
                       Tr::tr("Rebuild R"), Verifier, number(rebuilt),
                       {congruence({fraction(power(g, letter(u"s"_s)), power(letter(u"A"_s), letter(u"h"_s))),
                                    fraction(number(dividend), number(divisor)), result(number(rebuilt))},
                                   p, u"p"_s)},
                       Tr::tr("The division goes back z·h positions from s, and so lands on R. She needs "
                              "neither z nor k for it.")),
                   verdictFrame(hashComparison(u"h"_s, number(rebuilt), ZZ(again), ZZ(h)), again == h, documents, q)},
        .diagram = std::bind_front(schnorrClock, SchnorrPositions{z, k, s}, rebuilt),
        .opening = publicKeyFrame,
        .facts = signatureFacts(ZZ(s), again == h, documents)};
}

} // namespace movalab
