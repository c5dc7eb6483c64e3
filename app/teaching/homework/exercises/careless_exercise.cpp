#include "teaching/homework/exercises/exercises.h"
#include "teaching/homework/exercises/mova_steps.h"

namespace movalab::homework {
namespace {

constexpr qsizetype wantedPointCount = 4;

/// One of Eve's questions, which holds a wanted point and perhaps the one before it.
struct EvesQuestion {
    /// The part of it whose colour follows from the public key.
    Question disguise;
    Question whole;
};

Factor wantedFactor(const QList<mova::Pair>& wanted, qsizetype index)
{
    return {wanted[index], ZZ(1), filled(u"x_%1"_s, index + 1), filled(u"y_%1"_s, index + 1), u"1"_s};
}

EvesQuestion drawEvesQuestion(const PaperKey& key, const QList<mova::Pair>& wanted, qsizetype index,
                              RandomSource& random)
{
    const Question disguise = key.drawKeyCoins(random);
    Question whole = disguise;
    if (index > 0) {
        whole.factors << wantedFactor(wanted, index - 1);
    }
    whole.factors << wantedFactor(wanted, index);
    return {disguise, whole};
}

/// The blank for the colour of the question's last point. `known` are the colours of its other factors.
Blank wantedColourBlank(const PaperKey& key, const Question& question, qsizetype index, QList<ColourTerm> known)
{
    const Factor& wanted = question.factors.last();
    const QString name = filled(u"y%1"_s, index + 1);
    const ZZ opened = key.build(question).y;
    const ZZ others = key.build({question.r, question.factors.first(question.factors.size() - 1)}).y;
    known.append({name});
    return {u'$' + wanted.colourLetter + u'$',
            Tr::tr("the colour of point %1").arg(index + 1),
            {name, wanted.pair.y,
             filled(u"%1*(%2=%3)"_s, rangeCondition(name, 0, key.colourModulus()), opened, key.sumExpression(known))},
            key.coloursAdd() ? Tr::tr("His answer is the sum of all factors' colours. Take off those that you know.")
                             : Tr::tr("His answer is the product of all factors' colours. Divide by those that you "
                                      "know, with an inverse modulo $n$."),
            filled(Tr::tr("The other factors bring %1, so %2."), others,
                   key.colourCongruence({wanted.colourLetter, key.differenceLatex(decimal(opened), decimal(others)),
                                         decimal(wanted.pair.y)}))};
}

Part disguisePart(const PaperKey& key, const EvesQuestion& question)
{
    Part part{Tr::tr("Disguise a point"),
              {Tr::tr("He would know $x_1$ by sight, so you disguise it with these coins:"),
               u'$' + coinsLatex(key, question.disguise) + u'$',
               congruenceLatex({u"u"_s, productInLetters(key, question.whole)}, key.n()),
               filled(Tr::tr("He opens $v = %1$. Find your question $u$. Then find the colour $w$ of the disguise, "
                             "which is all of $u$ but $x_1$, and from that the colour $y_1$ of $x_1$."),
                      key.build(question.whole).y)},
              questionBlanks(key, question.whole)};
    Blank disguise = expectationBlank(key, question.disguise);
    disguise.step = Tr::tr("the disguise's colour");
    disguise.hint = Tr::tr("Each key point brings its colour once for each copy.");
    part.blanks << disguise << wantedColourBlank(key, question.whole, 0, {{u"w"_s}});
    return part;
}

/// The question's factors in a row, with its numbers for the coins and letters for the points.
QString mixedProductLatex(const PaperKey& key, Question question)
{
    for (Factor& factor : question.factors) {
        factor.copiesLetter = decimal(factor.copies);
    }
    return productInLetters(key, question).replace(u"r^d"_s, filled(u"%1^{%2}"_s, question.r, key.d()));
}

} // namespace

Worksheet drawCarelessExercise(const registry::KindEntry& kindEntry, RandomSource& random)
{
    PaperKey key = PaperKey::draw(kindEntry, random);
    QList<mova::Pair> wanted;
    QStringList points;
    while (wanted.size() < wantedPointCount) {
        wanted << key.drawTruePair(random);
        points << filled(u"x_%1 = %2"_s, wanted.size(), wanted.last().x);
    }
    const Part first = disguisePart(key, drawEvesQuestion(key, wanted, 0, random));
    Part rest{Tr::tr("Get the rest of the signature"),
              {Tr::tr("Each of your next questions mixes two of the points. You need not work out $u$. From each "
                      "colour $v$ that he opens, find one more of the colours $y_2$, $y_3$ and $y_4$.")}};
    for (qsizetype index = 1; index < wantedPointCount; ++index) {
        const EvesQuestion question = drawEvesQuestion(key, wanted, index, random);
        rest.lines << filled(u"$u \\equiv %1 \\qquad v = %2$"_s, mixedProductLatex(key, question.whole),
                             key.build(question.whole).y);
        rest.blanks << wantedColourBlank(key, question.whole, index,
                                         {{decimal(key.build(question.disguise).y)}, {filled(u"y%1"_s, index)}});
    }
    return {.setting = key.publicLines()
                       << Tr::tr("This signer is careless: he opens the true colour $v$ of any question $u$, without "
                                 "building it again from the coins. You are Eve, and want his signature on a document "
                                 "with these points:")
                       << u'$' + points.join(u" \\quad ") + u'$',
            .parts = {first, rest}};
}

} // namespace movalab::homework
