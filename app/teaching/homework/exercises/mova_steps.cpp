#include "teaching/homework/exercises/mova_steps.h"

#include "math/integer/modular.h"

namespace movalab::homework {
namespace {

constexpr long paperHashModulus = 101;
constexpr long paperHashFactor = 31;

/// Says which power stands for which colour.
QString powersText(const mova::EvaluationStep& step, const ZZ& d)
{
    QStringList meanings;
    for (ZZ k; k < d; ++k) {
        //: %1 is the value of a power, and %2 the colour that it stands for.
        meanings << filled(Tr::tr("%1 means %2"), math::powMod(step.root.value_or(ZZ()), k, step.modulus), k);
    }
    //: %2 is a list such as “1 means 0, 22 means 1”.
    return filled(Tr::tr("Modulo %1, the power %2."), step.modulus, meanings.join(u", "));
}

/// The blanks for a point's remainder modulo one prime, and for its power, which is called `powerName`.
QList<Blank> powerBlanks(const mova::EvaluationStep& step, const PointToColour& point, const QString& powerName,
                         const ZZ& d)
{
    const ZZ remainder = point.value % step.modulus;
    const QString prime = fromUtf8(step.modulusSymbol);
    return {{filled(u"$%1 \\bmod %2$"_s, point.letter, step.modulus),
             Tr::tr("the remainder modulo %1").arg(prime),
             {u"rest"_s, remainder, point.isOwn ? filled(u"rest=%1 mod %2"_s, point.letter, step.modulus) : QString()},
             filled(Tr::tr("Divide $%1$ by %2, and take the remainder."), point.letter, step.modulus),
             congruenceLatex({point.letter, decimal(point.value), decimal(remainder)}, step.modulus)},
            {filled(u"$%1^{%2} \\bmod %3$"_s, point.letter, step.exponent, step.modulus),
             Tr::tr("the power modulo %1").arg(prime),
             // A remainder of 0 or 1 would spare the student the work, so it is not carried on.
             {powerName, step.power,
              filled(u"(rest mod %3>1)*(%1=pow(rest,%2,%3))"_s, powerName, step.exponent, step.modulus), step.modulus},
             Tr::tr("Raise the remainder to that power. Square again and again, and reduce after every product."),
             congruenceLatex({filled(u"%1^{%2}"_s, remainder, step.exponent), decimal(step.power)}, step.modulus),
             filled(u"%1=%2"_s, powerName, step.logarithm),
             Tr::tr("The power is asked for, not the colour.") + u' ' + powersText(step, d)}};
}

/// The condition that the colour follows from the student's powers, which are called power1 and power2.
QString colourCondition(const std::vector<mova::EvaluationStep>& steps, const QString& name, const ZZ& d)
{
    const auto isPowerOfRoot = [&steps](std::size_t index, const QString& exponent) {
        return filled(u"(power%1=pow(%2,%3,%4))"_s, index + 1, steps[index].root.value_or(ZZ()), exponent,
                      steps[index].modulus);
    };
    QStringList ways{isPowerOfRoot(0, name)};
    if (steps.size() > 1) {
        ways.clear();
        for (ZZ k; k < d; ++k) {
            ways << isPowerOfRoot(0, decimal(k)) + u'*' + isPowerOfRoot(1, filled(u"%1-%2"_s, name, k));
        }
    }
    return u"%1*(%2)"_s.arg(rangeCondition(name, 0, d), ways.join(u'+'));
}

QString productOf(const PaperKey& key, const QString& blinder, const Question& question, bool inLetters)
{
    QStringList factors = key.coloursAdd() ? QStringList{blinder} : QStringList();
    for (const Factor& factor : question.factors) {
        const QString copies = inLetters ? factor.copiesLetter : decimal(factor.copies);
        const QString point = inLetters ? factor.pointLetter : decimal(factor.pair.x);
        factors << (copies == u"1" ? point : u"%1^{%2}"_s.arg(point, copies));
    }
    return factors.join(u" \\cdot ");
}

} // namespace

QList<Blank> colourBlanks(const PaperKey& key, const PointToColour& point)
{
    const std::vector<mova::EvaluationStep> steps = key.working(point.value);
    const ZZ colour = key.colourOf(point.value);
    const QString& name = point.colourLetter;
    const QString ofPoint = filled(u"%1 = \\Hom(%2)"_s, name, point.letter);
    Blank last{u'$' + ofPoint + u'$', Tr::tr("the colour"), {name, colour}};
    if (!key.coloursAdd()) {
        const ZZ& exponent = steps.front().exponent;
        last.rule.condition =
            point.isOwn ? filled(u"(%2>1)*(%1=pow(%2,%3,%4))"_s, name, point.letter, exponent, key.n()) : QString();
        last.rule.modulus = key.n();
        last.hint = Tr::tr("Square again and again, and reduce after every product.");
        last.working =
            congruenceLatex({ofPoint, filled(u"%1^{%2}"_s, point.value, exponent), decimal(colour)}, key.n());
        return {last};
    }
    QList<Blank> blanks;
    QStringList hints;
    QStringList logarithms;
    QStringList mixUps{name + u"=-1"_s};
    for (const mova::EvaluationStep& step : steps) {
        blanks << powerBlanks(step, point, filled(u"power%1"_s, hints.size() + 1), key.d());
        hints << powersText(step, key.d());
        logarithms << decimal(step.logarithm);
        mixUps << filled(u"%1=%2"_s, name, step.power);
    }
    last.rule.condition = colourCondition(steps, name, key.d());
    last.hint = hints.join(u' ') + (steps.size() > 1 ? u' ' + Tr::tr("Add the two.") : QString());
    last.working = steps.size() > 1
                       ? key.colourCongruence({ofPoint, logarithms.join(u" + "), decimal(colour)})
                       : filled(Tr::tr("The power %1 means $%2 = %3$."), steps.front().power, ofPoint, colour);
    last.mixUpCondition = u'(' + mixUps.join(u")+(") + u')';
    last.mixUpText = Tr::tr("The colour is asked for, not the power.") + u' ' + hints.join(u' ');
    return blanks << last;
}

Part signatureCheckPart(const PaperKey& key, const mova::Pair& claim)
{
    const ZZ colour = key.colourOf(claim.x);
    const ZZ error = key.algebra().difference(claim.y, colour);
    const QString inLetters = key.differenceLatex(u"z"_s, u"y"_s);
    Part part{Tr::tr("Check a signature"),
              {filled(Tr::tr("A signature claims the colour $z = %1$ for the point $x = %2$. As the signer, find the "
                             "true colour $y$, and the error"),
                      claim.y, claim.x),
               key.colourCongruence({u"\\delta"_s, inLetters})},
              colourBlanks(key, {claim.x, u"x"_s, u"y"_s})};
    part.blanks.append(
        {u"$\\delta$"_s,
         Tr::tr("the error"),
         {u"delta"_s, error,
          filled(u"%1*(%2=%3)"_s, rangeCondition(u"delta"_s, 0, key.colourModulus()), claim.y,
                 key.sumExpression({{u"y"_s}, {u"delta"_s}})),
          key.colourModulus()},
         key.coloursAdd() ? Tr::tr("Take the true colour off the claimed one.")
                          : Tr::tr("The extended Euclidean algorithm gives the inverse of $y$."),
         key.colourCongruence({u"\\delta"_s, key.differenceLatex(decimal(claim.y), decimal(colour)), decimal(error)})});
    return part;
}

Factor claimedFactor(const Question& question, const mova::Pair& claim, const ZZ& copies)
{
    return {claim, copies, u"x"_s, u"z"_s, filled(u"a_%1"_s, question.factors.size() + 1)};
}

Factor disputedFactor(const mova::Pair& claim, const ZZ& lambda)
{
    return {claim, lambda, u"x"_s, u"z"_s, u"\\lambda"_s};
}

QString coinsLatex(const PaperKey& key, const Question& question)
{
    QStringList coins = key.coloursAdd() ? QStringList{filled(u"r = %1"_s, question.r)} : QStringList();
    for (const Factor& factor : question.factors) {
        if (factor.copiesLetter != u"1") {
            coins << filled(u"%1 = %2"_s, factor.copiesLetter, factor.copies);
        }
    }
    return coins.join(u" \\quad ");
}

QString productInLetters(const PaperKey& key, const Question& question)
{
    return productOf(key, u"r^d"_s, question, true);
}

QString productInNumbers(const PaperKey& key, const Question& question)
{
    return productOf(key, filled(u"%1^{%2}"_s, question.r, key.d()), question, false);
}

QString sumInLetters(const PaperKey& key, const Question& question)
{
    QList<ColourTerm> terms;
    for (const Factor& factor : question.factors) {
        terms.append({factor.colourLetter, factor.copiesLetter});
    }
    return key.sumLatex(terms);
}

QString sumInNumbers(const PaperKey& key, const Question& question)
{
    QList<ColourTerm> terms;
    for (const Factor& factor : question.factors) {
        terms.append({decimal(factor.pair.y), decimal(factor.copies)});
    }
    return key.sumLatex(terms);
}

QString questionRule(const PaperKey& key, const Question& question)
{
    return filled(u"$u \\equiv %1 \\pmod{n} \\qquad w \\equiv %2 \\pmod{%3}$"_s, productInLetters(key, question),
                  sumInLetters(key, question), key.coloursAdd() ? u"d"_s : u"n"_s);
}

QList<Blank> questionBlanks(const PaperKey& key, const Question& question, bool asksForBlinder)
{
    const ZZ u = key.build(question).x;
    Blank product{u"$u$"_s,
                  Tr::tr("the question"),
                  {u"u"_s, u, {}, key.n()},
                  Tr::tr("Multiply the factors one by one, and reduce modulo $n$ after each."),
                  congruenceLatex({u"u"_s, productInNumbers(key, question), decimal(u)}, key.n())};
    if (!key.coloursAdd() || !asksForBlinder) {
        return {product};
    }
    const ZZ blinder = math::powMod(question.r, key.d(), key.n());
    product.rule.condition =
        filled(u"(blinder mod %2>1)*(u=blinder*%1 mod %2)"_s, key.build({ZZ(1), question.factors}).x, key.n());
    return {{filled(u"$r^{%1} \\bmod %2$"_s, key.d(), key.n()),
             Tr::tr("the power of r"),
             {u"blinder"_s, blinder, {}, key.n()},
             Tr::tr("Multiply $r$ by itself, and reduce modulo $n$ after each product."),
             congruenceLatex({filled(u"%1^{%2}"_s, question.r, key.d()), decimal(blinder)}, key.n())},
            product};
}

Blank expectationBlank(const PaperKey& key, const Question& question)
{
    const ZZ w = key.build(question).y;
    return {u"$w$"_s,
            Tr::tr("the expected colour"),
            {u"w"_s, w, {}, key.coloursAdd() ? ZZ() : key.n()},
            Tr::tr("Each point brings its colour once for each copy. For the claimed point, take the claimed colour."),
            key.colourCongruence({u"w"_s, sumInNumbers(key, question), decimal(w)})};
}

Blank lambdaBlank(const PaperKey& key, const mova::Pair& sent, const ZZ& error, const QString& errorName)
{
    const ZZ colour = key.colourOf(sent.x);
    const ZZ gap = key.algebra().difference(sent.y, colour);
    const ZZ lambda = key.algebra().solve({gap}, error).front().value_or(ZZ());
    const ZZ& bound = key.algebra().lambdaBound();
    return {u"$\\lambda$"_s,
            Tr::tr("her coin λ"),
            {u"lambda"_s, lambda,
             filled(u"(%4!=%5)*%1*(%2=%3)"_s, rangeCondition(u"lambda"_s, 0, bound), sent.y,
                    key.sumExpression({{u"v"_s}, {errorName, u"lambda"_s}}), errorName, key.algebra().neutral())},
            filled(Tr::tr("Work out the gap $%1$. Then try each $\\lambda$ from 0 to %2."),
                   key.differenceLatex(u"w"_s, u"v"_s), bound - 1),
            filled(Tr::tr("The gap is %1, so $\\lambda = %2$."),
                   key.colourCongruence({key.differenceLatex(decimal(sent.y), decimal(colour)), decimal(gap)}),
                   lambda)};
}

ZZ paperCommitment(const ZZ& answer, const ZZ& salt)
{
    return (salt * salt + paperHashFactor * answer) % ZZ(paperHashModulus);
}

ZZ drawPaperSalt(RandomSource& random)
{
    return drawBetween(11, 99, random);
}

QString commitmentLatex(const QStringList& sides, const QString& answer, const QString& salt,
                        const QStringList& results)
{
    return congruenceLatex(sides + QStringList{filled(u"%1^2 + %2 \\cdot %3"_s, salt, paperHashFactor, answer)} +
                               results,
                           ZZ(paperHashModulus));
}

QString commitmentCondition(const QString& answer, const QString& salt)
{
    return filled(u"com=%1^2+%2*%3 mod %4"_s, salt, paperHashFactor, answer, paperHashModulus);
}

} // namespace movalab::homework
