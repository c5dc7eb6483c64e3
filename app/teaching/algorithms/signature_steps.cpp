#include "teaching/algorithms/signature_steps.h"

#include "text/formula/builders.h"
#include "text/formula/writers.h"
#include "workflow/document.h"

namespace movalab {

TwoDocuments::TwoDocuments(const QStringList& typed)
    : asSigned(digestOf(Document::text(typed.at(typed.size() - 2)))), asReceived(digestOf(Document::text(typed.last())))
{
}

std::vector<Explorer::Input> signatureInputs(std::vector<Explorer::Input> numbers)
{
    const QString text = u"Pay 100 euros"_s; // A translation would have another signature.
    numbers.insert(numbers.end(), {{Tr::tr("Signed"), text}, {Tr::tr("Received"), text}});
    return numbers;
}

QList<Formula> signatureColumns()
{
    return {formula::words(Tr::tr("known to")), formula::words(Tr::tr("value"))};
}

Frame signatureFrame(const QString& title, KnownTo knownTo, const Formula& value, const QList<Formula>& working,
                     const QString& reason)
{
    const std::map<KnownTo, QString> names{{KnownTo::Everyone, Tr::tr("all")},
                                           {KnownTo::Signer, Tr::tr("signer")},
                                           {KnownTo::Verifier, Tr::tr("verifier")}};
    return {title, working, reason, {formula::words(names.at(knownTo)), value}};
}

Formula hashedParts(const QList<Formula>& parts)
{
    return formula::letter(u"H"_s) + formula::bracketed(formula::listed(parts));
}

Frame hashFrame(const QString& name, const Formula& noncePower, const ZZ& hash)
{
    using namespace formula;
    return signatureFrame(
        Tr::tr("Hash"), KnownTo::Everyone, letterIs(name, number(hash)),
        {equation({letter(name), hashedParts({words(Tr::tr("key")), noncePower, words(Tr::tr("signed text"))}),
                   result(number(hash))})},
        Tr::tr("The signer cannot choose the hash. It comes from R and the text, after R is fixed."));
}

QList<Formula> hashComparison(const QString& name, const Formula& rebuilt, const ZZ& hers, const ZZ& his)
{
    using namespace formula;
    return {
        equation({hashedParts({words(Tr::tr("key")), rebuilt, words(Tr::tr("received text"))}), result(number(hers))}),
        letterIs(name, number(his))};
}

Frame verdictFrame(QList<Formula> comparison, bool isValid, const TwoDocuments& documents, const ZZ& odds)
{
    QString reason = Tr::tr("The document was changed, and the check shows it.");
    if (isValid) {
        reason = documents.asSigned == documents.asReceived
                     ? Tr::tr("The signer took no part in the check. Another received text would most likely fail.")
                     : Tr::tr("The document was changed, and passed by luck: 1 in %1 does with numbers this small.")
                           .arg(decimal(odds));
    }
    comparison.last() += isValid ? formula::holds(Tr::tr("valid")) : formula::fails(Tr::tr("invalid"));
    return {Tr::tr("The verdict"), comparison, reason};
}

RunFacts signatureFacts(const ZZ& s, bool isValid, const TwoDocuments& documents)
{
    return {
        .result = decimal(s), .isValid = isValid, .isForged = isValid && documents.asSigned != documents.asReceived};
}

Frame secretFrame(const ZZ& z, const QString& reason)
{
    using namespace formula;
    return signatureFrame(Tr::tr("The secret"), KnownTo::Signer, letterIs(u"z"_s, number(z)),
                          {letterIs(u"z"_s, result(number(z)))}, reason);
}

Frame answerFrame(const ZZ& k, const ZZ& z, const ZZ& h, const ZZ& s, const ZZ& order)
{
    using namespace formula;
    return signatureFrame(Tr::tr("Answer"), KnownTo::Everyone, letterIs(u"s"_s, number(s)),
                          {congruence({letter(u"s"_s), sum({letter(u"k"_s), product({letter(u"z"_s), letter(u"h"_s)})}),
                                       sum({number(k), product({number(z), number(h)})}), result(number(s))},
                                      order, u"q"_s)},
                          Tr::tr("The signature is the pair (h, s). The nonce k hides z in the sum."));
}

void ringPoint(Diagram& diagram, QPointF at, const Formula& value)
{
    diagram.dots.push_back(
        {at, Diagram::Tone::Found, 11, true, Tr::tr("The verifier finds %1").arg(formula::plainText(value))});
}

} // namespace movalab
