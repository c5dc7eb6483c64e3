#include "teaching/walkthrough/step_formulas.h"

#include "teaching/walkthrough/combination_formula.h"
#include "teaching/walkthrough/evaluation_formula.h"
#include "text/formula/builders.h"
#include "text/key_text.h"
#include "text/kind_text.h"
#include "text/verdict_text.h"

namespace movalab {
namespace {

QList<Formula> requestLines(const RunView& view)
{
    using namespace formula;
    const mova::Pair& pair = view.claimedPair();
    QList<Formula> lines;
    if (view.hasDocument()) {
        lines << sentence(Tr::tr("Each side hashes the digest %1 to the same points."),
                          {equation({letter(u"μ"_s), bytes(view.run().inquiry.digest.bytes)})});
    }
    lines << sentence(Tr::tr("The signature claims %1, that is, %2"),
                      {equation({hom(view.symbolLetter(u"x"_s)), view.symbolLetter(u"z"_s)}),
                       equation({hom(number(pair.x)), result(number(pair.y))})});
    const KindText text = kindText(view.key().kind());
    return lines << remark(text.pairNote.isEmpty() ? text.summary : text.pairNote);
}

Formula hiddenSecretsRemark(const RunView& view)
{
    return formula::remark(view.follows(mova::Role::Signer)
                               ? Tr::tr("These values would give away the key or a signature, so they are hidden.")
                               : Tr::tr("He works this out in private."));
}

QList<Formula> announcementLines(const RunView& view)
{
    using namespace formula;
    if (view.showsImpostor()) {
        return {sentence(Tr::tr("Without %1 and %2 he cannot find a colour, so he takes the signature on trust."),
                         {letter(u"p"_s), letter(u"q"_s)})};
    }
    if (view.showsUncheckedOffer()) {
        return {sentence(Tr::tr("He never works out %1, so he does not know whether the claim is true."),
                         {hom(view.symbolLetter(u"x"_s))})};
    }
    const mova::Pair& pair = view.claimedPair();
    QList<Formula> lines = evaluationLines(view, view.symbolLetter(u"x"_s), pair.x, mova::Quantity::TrueValues);
    if (!view.secretsVisible()) {
        return lines << hiddenSecretsRemark(view);
    }
    Formula error = valueCongruence(
        view.key(), {view.name(mova::Quantity::Differences),
                     differenceOf(view, view.symbolLetter(u"z"_s), view.name(mova::Quantity::TrueValues)),
                     differenceOf(view, number(pair.y), view.value(mova::Quantity::TrueValues)),
                     result(view.value(mova::Quantity::Differences))});
    if (view.showsSecondHomomorphism()) {
        error += gap() + sentence(Tr::tr("%1 is 0 at his key's points, so both maps fit."), {letter(u"J"_s)});
    } else if (const std::optional<ZZ> delta = view.entry(mova::Quantity::Differences)) {
        error += gap() + remark(*delta == view.algebra().neutral() ? Tr::tr("The claim is true.")
                                                                   : Tr::tr("The claim is false, with this error."));
    }
    return lines << error;
}

QList<Formula> challengeLines(const RunView& view)
{
    using namespace formula;
    if (view.breaksOff()) {
        return {words(view.follows(mova::Role::Verifier) ? Tr::tr("His offer is not the one that her attack needs.")
                                                         : Tr::tr("She gives no reason."))};
    }
    if (view.showsTrickQuestion()) {
        return {sentence(Tr::tr("%1 is a point of the document that she wants signed."),
                         {view.equation(mova::Quantity::Questions)}),
                remark(Tr::tr("She does not know its colour, and cannot find coins that give it."))};
    }
    QList<Formula> lines{questionFormula(view), expectationFormula(view)};
    if (view.setup().attack() && view.seesCoins() && view.rebuiltQuestion() != view.sentQuestion()) {
        lines << sentence(
            Tr::tr("She mixes in her guess %1 as well, and sends %2"),
            {equation({hom(number(view.claimedPair().x)), number(view.claimedPair().y)}),
             listed({view.equation(mova::Quantity::Questions), view.equation(mova::Quantity::Expected)})});
    }
    return lines;
}

QList<Formula> solvingLines(const RunView& view)
{
    using namespace formula;
    const Formula lambda = view.name(mova::Quantity::SolvedLambda);
    const Formula multiple = multipleOf(view, lambda, view.name(mova::Quantity::Differences));
    const Formula gapName = differenceOf(view, view.name(mova::Quantity::Expected), view.name(mova::Quantity::Answers));
    const std::optional<ZZ> v = view.entry(mova::Quantity::Answers);
    const std::optional<ZZ> error = view.entry(mova::Quantity::Differences);
    const Formula solved = equation({lambda, result(view.value(mova::Quantity::SolvedLambda))});
    if (!v || !error) {
        return {valueCongruence(view.key(), {gapName, multiple}) + gap() + sentence(Tr::tr("so %1"), {solved})};
    }
    const ZZ w = view.sentQuestion().y;
    const ZZ gapValue = view.algebra().difference(w, *v);
    const QList<Formula> sides{gapName, differenceOf(view, number(w), number(*v)), number(gapValue)};
    const std::optional<std::size_t> deciding = view.decidingSymbol();
    if (!deciding) {
        return {valueCongruence(view.key(), sides) + gap() +
                sentence(Tr::tr("No gap, whatever λ is. He guesses %1"), {solved})};
    }
    if (*error == view.algebra().neutral()) {
        return {valueCongruence(view.key(), sides) + gap() +
                remark(Tr::tr("This symbol is right, so he reads λ from symbol %1.").arg(*deciding + 1))};
    }
    const Formula line =
        valueCongruence(view.key(), QList(sides) << multiple << multipleOf(view, lambda, number(*error)));
    if (view.breaksOff()) {
        return {line + fails(Tr::tr("no one λ fits all the wrong symbols"))};
    }
    const bool fits = view.algebra().solve({gapValue}, *error).front() == view.entry(mova::Quantity::SolvedLambda);
    return {line + gap() +
            sentence(fits ? Tr::tr("so %1") : Tr::tr("No one λ fits all symbols. He goes on with %1"), {solved})};
}

QList<Formula> answerLines(const RunView& view)
{
    if (view.showsImpostor()) {
        return {formula::sentence(Tr::tr("He guesses %1"), {view.equation(mova::Quantity::Answers)})};
    }
    QList<Formula> lines =
        evaluationLines(view, view.name(mova::Quantity::Questions), view.sentQuestion().x, mova::Quantity::Answers);
    if (view.isDenial()) {
        lines << solvingLines(view);
    }
    if (!view.secretsVisible()) {
        return lines << hiddenSecretsRemark(view);
    }
    return view.isDenial() ? lines : lines << formula::remark(kindText(view.key().kind()).workingNote);
}

QList<Formula> commitLines(const RunView& view)
{
    const bool unsalted = view.skipsSafeguard() && view.follows(mova::Role::Signer);
    return {formula::equation({view.name(mova::Quantity::Com), envelopeHash(view)}),
            formula::remark(unsalted ? Tr::tr("H is SHA-256, and ctx is public. With a fixed ρ, only v is unknown.")
                                     : Tr::tr("The envelope is a hash. H is SHA-256, and ctx ties it to this run."))};
}

QList<Formula> rebuildLines(const RunView& view)
{
    const mova::Pair rebuilt = view.rebuiltQuestion();
    const mova::Pair sent = view.sentQuestion();
    const auto compared = [&view](bool equal, mova::Quantity quantity) {
        return equal ? formula::holds(Tr::tr("as received"))
                     //: An equation such as "u = 6" follows.
                     : formula::fails(Tr::tr("she sent ")) + view.equation(quantity);
    };
    QList<Formula> lines{questionFormula(view) + compared(rebuilt.x == sent.x, mova::Quantity::Questions)};
    if (view.isDenial()) {
        lines << expectationFormula(view) + compared(rebuilt.y == sent.y, mova::Quantity::Expected);
    }
    return view.skipsSafeguard() ? lines << formula::remark(Tr::tr("This is what he would have seen.")) : lines;
}

QList<Formula> linesWithoutOpening(const RunView& view)
{
    const mova::Attack* attack = view.setup().attack();
    if (attack && attack->guardedStep == mova::Action::Commit && view.setup().careless &&
        view.follows(mova::Role::Verifier)) {
        return {formula::sentence(Tr::tr("She needs no opening. She hashes each possible %1, until one fits:"),
                                  {letterOf(view.sealedQuantity())}),
                envelopeHash(view)};
    }

    const bool signerBrokeOff = view.atStep(view.focus().step - 1).breaksOff();
    return {formula::words(signerBrokeOff ? Tr::tr("He broke off the run, and never showed his answer.")
                                          : outcomeText(view.run().outcome))};
}

QList<Formula> checkLines(const RunView& view)
{
    using namespace formula;
    if (!view.hasDone(mova::Action::Open)) {
        return linesWithoutOpening(view);
    }
    const Formula hash =
        envelopeHash(view) + (view.run().outcome == mova::Outcome::CommitmentMismatch ? fails(Tr::tr("not as sealed"))
                                                                                      : holds(Tr::tr("as sealed")));
    if (!view.fact(view.expectedQuantity())) {
        return {hash};
    }
    const std::size_t rounds = view.roundCount();
    const std::vector<std::size_t> lost = view.lostRounds();
    Formula outcome = holds(rounds == 1 ? Tr::tr("equal") : Tr::tr("equal in all %1 rounds").arg(rounds));
    if (!lost.empty()) {
        outcome = fails(rounds == 1 ? Tr::tr("not equal")
                                    : Tr::tr("not equal in %1 of %2 rounds").arg(lost.size()).arg(rounds));
    }
    //: %1 and %2 are equations: what he answered, and what she expected.
    return {hash, sentence(Tr::tr("his %1, her %2"),
                           {view.equation(view.sealedQuantity()), view.equation(view.expectedQuantity())}) +
                      outcome};
}

} // namespace

Formula envelopeHash(const RunView& view)
{
    using namespace formula;
    const auto hash = [](const Formula& values, const Formula& rho) {
        return letter(u"H"_s) + bracketed(listed({letter(u"ctx"_s), values, rho}));
    };
    const Formula sealed = letterOf(view.sealedQuantity());
    // The answers of many rounds would not fit on the line.
    const Formula numbers = view.roundCount() > 3
                                ? Formula()
                                : hash(view.allValues(view.sealedQuantity()), view.value(mova::Quantity::Rho));
    return equation({hash(sealed, letterOf(mova::Quantity::Rho)), numbers, view.value(mova::Quantity::Com)});
}

QList<Formula> coinEquations(const RunView& view)
{
    QList<Formula> coins;
    if (view.algebra().isAdditive()) {
        coins << view.equation(mova::Quantity::Blinders);
    }
    coins << view.equation(mova::Quantity::Exponents);
    return view.isDenial() ? coins << view.equation(mova::Quantity::Lambda) : coins;
}

QList<Formula> trapdoorEquations(const RunView& view)
{
    using namespace formula;
    if (!view.secretsVisible()) {
        return {equation({letter(u"p"_s), masked()}), equation({letter(u"q"_s), masked()})};
    }
    QList<Formula> values;
    for (const KeyPart& part : trapdoorParts(*view.run().key.secret())) {
        values << equation({letter(part.symbol), part.formula});
    }
    return values;
}

QList<Formula> domainEquations(const mova::PublicKey& key)
{
    using namespace formula;
    QList<Formula> values{equation({letter(u"n"_s), number(key.domain().n)})};
    return key.algebra().isAdditive() ? values << equation({letter(u"d"_s), number(key.domain().d)}) : values;
}

QList<Formula> stepFormulas(const RunView& view)
{
    switch (view.step().action) {
    case mova::Action::Request:
        return requestLines(view);
    case mova::Action::Announce:
        return announcementLines(view);
    case mova::Action::Challenge:
        return challengeLines(view);
    case mova::Action::Answer:
        return answerLines(view);
    case mova::Action::Commit:
        return commitLines(view);
    case mova::Action::Reveal:
        return {formula::listed(coinEquations(view))};
    case mova::Action::Rebuild:
        return rebuildLines(view);
    case mova::Action::Open:
        return {formula::listed(
            {formula::equation({letterOf(view.sealedQuantity()), view.allValues(view.sealedQuantity())}),
             view.equation(mova::Quantity::Rho)})};
    case mova::Action::Check:
        break;
    }
    return checkLines(view);
}

} // namespace movalab
