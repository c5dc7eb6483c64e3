#include "teaching/homework/exercises/exercises.h"
#include "teaching/homework/exercises/mova_steps.h"

namespace movalab::homework {
namespace {

/// The name by which conditions know a coin, such as "a1" for the letter "a_1".
QString coinName(const Factor& factor)
{
    return QString(factor.copiesLetter).remove(u'_');
}

Blank choiceBlank(const QString& letter, Rule rule, const QString& hint)
{
    rule.type = Rule::Type::Choice;
    const QString working = filled(Tr::tr("Take $%1 = %2$, for example."), letter, rule.answer);
    return {u'$' + letter + u'$', Tr::tr("a free choice"), std::move(rule), hint, working};
}

Part choicesPart(const PaperKey& key, const Question& model, const ZZ& salt)
{
    const QString copiesText = filled(Tr::tr("Each $a$ is a number from 0 to %1."), key.mostCopies());
    const QString saltText = Tr::tr("The salt $\\rho$ is a number from 11 to 99.");
    const QString unitText = Tr::tr("The number $r$ is above 1 and below $n$, and shares no factor with $n$.");
    Part part{Tr::tr("Choose the coins"), {}};
    QStringList rules{Tr::tr("You write both parties' messages, so you may choose the coins first.")};
    if (key.coloursAdd()) {
        rules << unitText;
        part.blanks << choiceBlank(
            u"r"_s, {u"r"_s, model.r, filled(u"%1*(gcd(r,%2)=1)"_s, rangeCondition(u"r"_s, 2, key.n()), key.n())},
            unitText);
    }
    for (const Factor& factor : model.factors.first(model.factors.size() - 1)) {
        const QString name = coinName(factor);
        part.blanks << choiceBlank(
            factor.copiesLetter, {name, factor.copies, rangeCondition(name, 0, ZZ(key.mostCopies() + 1))}, copiesText);
    }
    part.blanks << choiceBlank(u"\\rho"_s, {u"rho"_s, salt, rangeCondition(u"rho"_s, 11, ZZ(100))}, saltText);
    part.lines << (rules << copiesText << saltText << Tr::tr("These choices earn no points.")).join(u' ');
    return part;
}

Part messagesPart(const PaperKey& key, const Question& model, const ZZ& salt)
{
    using enum Rule::Type;
    QStringList factors = key.coloursAdd() ? QStringList{filled(u"pow(r,%1,%2)"_s, key.d(), key.n())} : QStringList();
    QList<ColourTerm> colours;
    for (const Factor& factor : model.factors) {
        factors << filled(u"pow(%1,%2,%3)"_s, factor.pair.x, coinName(factor), key.n());
        colours.append({decimal(factor.pair.y), coinName(factor)});
    }
    Blank question = questionBlanks(key, model, false).first();
    question.rule.condition = filled(u"u=%1 mod %2"_s, factors.join(u'*'), key.n());
    question.rule.type = AfterChoice;

    const ZZ w = key.build(model).y;
    const ZZ sealed = paperCommitment(w, salt);
    const QString com = u"\\mathrm{com}"_s;
    return {
        Tr::tr("Write the messages"),
        {Tr::tr("Write the verifier's question $u$, the answer $v$ that the signer opens, and his envelope com, so "
                "that a reader who believes the claim finds nothing wrong. The question holds one copy of $x$. A real "
                "envelope is a hash; on paper we use the second formula."),
         congruenceLatex({u"u"_s, productInLetters(key, model)}, key.n()), commitmentLatex({com}, u"v"_s, u"\\rho"_s)},
        {question,
         {u"$v$"_s,
          Tr::tr("the forged answer"),
          {u"v"_s, w, u"v="_s + key.sumExpression(colours), {}, AfterChoice},
          Tr::tr("A reader compares $v$ with the colour that the coins and the claim predict, not with the true one."),
          key.colourCongruence({u"v"_s, sumInNumbers(key, model), decimal(w)})},
         {u'$' + com + u'$',
          Tr::tr("the envelope"),
          {u"com"_s, sealed, commitmentCondition(u"v"_s, u"rho"_s), {}, AfterChoice},
          Tr::tr("Put your $v$ and your salt into the formula."),
          commitmentLatex({com}, decimal(w), decimal(salt), {decimal(sealed)})}}};
}

} // namespace

Worksheet drawForgeryExercise(const registry::KindEntry& kindEntry, RandomSource& random)
{
    PaperKey key = PaperKey::draw(kindEntry, random);
    const mova::Pair truth = key.drawTruePair(random);
    const mova::Pair claim = key.falsified(truth, random);
    Question model = key.drawKeyCoins(random);
    model.factors.append({claim, ZZ(1), u"x"_s, u"z"_s, u"1"_s});
    const ZZ salt = drawPaperSalt(random);
    return {.setting =
                key.publicLines() << filled(
                    Tr::tr("A signature claims the colour $z = %1$ for the point $x = %2$. That is false. Without "
                           "the secret, forge the transcript of one round in which the signer confirms it."),
                    claim.y, claim.x),
            .parts = {choicesPart(key, model, salt), messagesPart(key, model, salt)}};
}

} // namespace movalab::homework
