#include "teaching/homework/exercises/exercises.h"
#include "teaching/homework/exercises/mova_steps.h"

// Each part has a point of its own, so that no part gives an answer to another away.

namespace movalab::homework {
namespace {

Part buildingPart(const PaperKey& key, const Question& question, const QString& title, const QString& lead)
{
    const mova::Pair& claim = question.factors.last().pair;
    Part part{title,
              {filled(lead, claim.y, claim.x), u'$' + coinsLatex(key, question) + u'$',
               Tr::tr("Build your question $u$, and the colour $w$ that it has if the claim is true:"),
               questionRule(key, question)},
              questionBlanks(key, question)};
    part.blanks << expectationBlank(key, question);
    return part;
}

Part confirmationQuestionPart(PaperKey& key, Question question, RandomSource& random)
{
    const mova::Pair claim = key.drawClaim(random);
    question.factors << claimedFactor(question, claim, drawBetween(1, key.mostCopies(), random));
    return buildingPart(key, question, Tr::tr("Ask for a confirmation"),
                        Tr::tr("You are the verifier. Another signature claims $z = %1$ for $x = %2$, and he offers to "
                               "confirm it. Your coins are"));
}

Part denialQuestionPart(PaperKey& key, Question question, RandomSource& random)
{
    const mova::Pair claim = key.falsified(key.drawTruePair(random), random);
    question.factors << disputedFactor(claim, 1 + random.below(key.algebra().lambdaBound() - 1));
    return buildingPart(key, question, Tr::tr("Ask for a denial"),
                        Tr::tr("You are the verifier again. A third signature claims $z = %1$ for $x = %2$, and he "
                               "offers to deny it. Your coins are"));
}

Part sealingPart(PaperKey& key, RandomSource& random)
{
    const mova::Pair asked = key.drawTruePair(random);
    const ZZ salt = drawPaperSalt(random);
    const ZZ sealed = paperCommitment(asked.y, salt);
    const QString com = u"\\mathrm{com}"_s;
    Part part{Tr::tr("Answer, and seal the answer"),
              {filled(Tr::tr("You are the signer in some other confirmation, and she asks $u = %1$. Find its colour "
                             "$v$, and seal it with the random salt $\\rho = %2$. A real envelope is a hash; on paper "
                             "we use this stand-in:"),
                      asked.x, salt),
               commitmentLatex({com}, u"v"_s, u"\\rho"_s)},
              colourBlanks(key, {asked.x, u"u"_s, u"v"_s})};
    part.blanks.append({u'$' + com + u'$',
                        Tr::tr("the envelope"),
                        {u"com"_s, sealed, commitmentCondition(u"v"_s, decimal(salt))},
                        Tr::tr("Put your $v$ and the salt into the formula."),
                        commitmentLatex({com}, decimal(asked.y), decimal(salt), {decimal(sealed)})});
    return part;
}

Part lambdaPart(PaperKey& key, RandomSource& random)
{
    const mova::Pair asked = key.drawTruePair(random);
    const ZZ error = key.algebra().difference(key.falsified(asked, random).y, asked.y);
    const ZZ& bound = key.algebra().lambdaBound();
    // Her prediction is the true colour with λ errors in it.
    const ZZ w = key.build({ZZ(1), {{asked, ZZ(1), {}, {}, {}}, {{ZZ(1), error}, random.below(bound), {}, {}, {}}}}).y;
    Part part{
        Tr::tr("Deny"),
        {filled(Tr::tr("You are the signer, and deny a signature whose error is $\\delta = %1$. She sends $u = "
                       "%2$ and $w = %3$. Find the true colour $v$ of $u$, and her coin $\\lambda$, which is "
                       "below %4:"),
                error, asked.x, w, bound),
         key.colourCongruence({key.differenceLatex(u"w"_s, u"v"_s), key.sumLatex({{u"\\delta"_s, u"\\lambda"_s}})})},
        colourBlanks(key, {asked.x, u"u"_s, u"v"_s})};
    part.blanks << lambdaBlank(key, {asked.x, w}, error, decimal(error));
    return part;
}

} // namespace

Worksheet drawProtocolExercise(const registry::KindEntry& kindEntry, RandomSource& random)
{
    PaperKey key = PaperKey::draw(kindEntry, random);
    const Question first = key.drawKeyCoins(random);
    Question second = key.drawKeyCoins(random);
    while (key.coloursAdd() && second.r == first.r) {
        second = key.drawKeyCoins(random);
    }
    return {.setting = key.publicLines() + key.secretLines(),
            .parts = {signatureCheckPart(key, key.drawClaim(random)), confirmationQuestionPart(key, first, random),
                      sealingPart(key, random), denialQuestionPart(key, second, random), lambdaPart(key, random)}};
}

} // namespace movalab::homework
