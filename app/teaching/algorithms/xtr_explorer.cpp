#include "ordinary/xtr/xtr_protocols.h"
#include "teaching/algorithms/signature_steps.h"
#include "text/formula/builders.h"

namespace movalab {
namespace {

Formula traceAt(const Formula& index)
{
    return formula::letter(u"c"_s, index);
}

Formula traceFormula(const xtr::Trace& c)
{
    return formula::tuple({c.x1, c.x2});
}

/// Draws the signature's traces as points in a plane. Each appears at the frame that computes it.
Diagram tracePlane(const xtr::PublicKey& key, const xtr::Trace& noncePower, const xtr::Trace& found, std::size_t frame)
{
    using namespace formula;
    using enum Diagram::Tone;
    const xtr::Group& group = key.group;
    const auto place = [last = NTL::to_double(group.p() - 1)](const xtr::Trace& c) {
        return onAxes(NTL::to_double(c.x1) / last, NTL::to_double(c.x2) / last);
    };
    Diagram diagram{
        Tr::tr("The traces of the group's %1 elements. Each is two numbers modulo %2: one across, and one up.")
            .arg(decimal(group.q()), decimal(group.p()))};
    drawAxes(diagram, number(group.p() - 1), number(group.p() - 1));
    for (ZZ u; u < group.q(); ++u) {
        diagram.dots.push_back({place(group.traces().power(group.c1(), u)), Plain, 2.5});
    }
    markPoint(diagram, place(group.c1()), traceAt(number(1)), traceFormula(group.c1()), Plain);
    if (frame >= 2) {
        markPoint(diagram, place(key.atSecret[1]), letter(u"A"_s), traceFormula(key.atSecret[1]), First);
    }
    if (frame >= 3) {
        markPoint(diagram, place(noncePower), letter(u"R"_s), traceFormula(noncePower), Second);
    }
    if (frame >= 6) {
        ringPoint(diagram, place(found), traceFormula(found));
    }
    return diagram;
}

} // namespace

Exploration exploreXtrSignature(const QStringList& typed)
{
    using namespace formula;
    using enum KnownTo;
    const xtr::Group group = xtr::Group::checked(ZZ(47), ZZ(103), {ZZ(9), ZZ(25)});
    const ZZ z(explorerIntegerIn(u"z"_s, typed.at(0), 2, 100));
    const ZZ k(explorerIntegerIn(u"k"_s, typed.at(1), 1, 102));
    const TwoDocuments documents(typed);
    const xtr::PublicKey key{group, group.traces().ladder(group.c1(), z)};
    const xtr::Trace noncePower = group.traces().power(group.c1(), k);
    const xtr::Signature signature = xtr::xtrSign(key, z, documents.asSigned, k, noncePower);
    const auto& [h, s] = signature;
    const xtr::Trace found = xtr::xtrCommitmentOf(key, signature);
    const ZZ again = xtr::xtrChallenge(key, found, documents.asReceived);

    const Formula secret = letter(u"z"_s);
    const Formula nonce = letter(u"k"_s);
    const Formula rebuilt = traceAt(difference(letter(u"s"_s), secret + letter(u"h"_s)));
    const auto traceIs = [](const Formula& index, const xtr::Trace& c) {
        return equation({traceAt(index), traceFormula(c)});
    };
    return {
        .columns = signatureColumns(),
        .invariant = sentence(Tr::tr("%1 is the trace of %2."), {traceAt(nonce), power(letter(u"g"_s), nonce)}),
        .frames = {signatureFrame(
                       Tr::tr("The group"), Everyone, traceIs(number(1), group.c1()),
                       {letterIs(u"p"_s, number(group.p())) + comma() + gap() + letterIs(u"q"_s, number(group.q())),
                        traceIs(number(1), group.c1())},
                       Tr::tr("g has the order q. It would take six numbers modulo p, so only its trace "
                              "is ever written down.")),
                   secretFrame(z, Tr::tr("Finding z from the public key is a discrete logarithm among the numbers "
                                         "with six parts.")),
                   signatureFrame(Tr::tr("The public key"), Everyone, letterIs(u"A"_s, traceFormula(key.atSecret[1])),
                                  {equation({letter(u"A"_s), traceAt(secret), result(traceFormula(key.atSecret[1]))}),
                                   traceIs(difference(secret, number(1)), key.atSecret[0]) + comma() + gap() +
                                       traceIs(sum({secret, number(1)}), key.atSecret[2])},
                                  Tr::tr("A new trace follows from several earlier ones, so he publishes the two "
                                         "neighbours of A too.")),
                   signatureFrame(Tr::tr("The nonce's trace"), Signer, letterIs(u"R"_s, traceFormula(noncePower)),
                                  {letterIs(u"k"_s, number(k)),
                                   equation({letter(u"R"_s), traceAt(nonce), result(traceFormula(noncePower))})},
                                  Tr::tr("The nonce k must be secret, and new for each signature.")),
                   hashFrame(u"h"_s, traceFormula(noncePower), h), answerFrame(k, z, h, s, group.q()),
                   signatureFrame(Tr::tr("Rebuild R"), Verifier, traceFormula(found),
                                  {equation({rebuilt, result(traceFormula(found))})},
                                  Tr::tr("She gets this trace from the public ones, without knowing z. Since s − zh "
                                         "is k, it is R.")),
                   verdictFrame(hashComparison(u"h"_s, traceFormula(found), again, h), again == h, documents,
                                group.q())},
        .diagram = std::bind_front(tracePlane, key, noncePower, found),
        .opening = publicKeyFrame,
        .facts = signatureFacts(s, again == h, documents)};
}

} // namespace movalab
