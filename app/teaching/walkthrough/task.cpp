#include "teaching/walkthrough/task.h"

#include "math/integer/modular.h"
#include "teaching/walkthrough/combination_formula.h"
#include "teaching/walkthrough/evaluation_formula.h"
#include "teaching/walkthrough/step_formulas.h"
#include "text/formula/builders.h"
#include "text/markup_pieces.h"

namespace movalab {
namespace {

ZZ valueModulusOf(const RunView& view)
{
    return view.algebra().isAdditive() ? view.key().domain().d : view.key().domain().n;
}

Formula powersHint(const mova::EvaluationStep& step, const ZZ& d)
{
    constexpr long mostListed = 12;
    if (d > mostListed) {
        return formula::sentence(Tr::tr("Multiply by %1 again and again until you reach the power that you found."),
                                 {formula::number(step.root.value_or(ZZ()))});
    }
    QStringList meanings;
    for (ZZ k; k < d; ++k) {
        //: %1 is a power, and %2 the colour that it stands for.
        meanings << Tr::tr("%1\u00A0means\u00A0%2")
                        .arg(decimal(math::powMod(step.root.value_or(ZZ()), k, step.modulus)), decimal(k));
    }
    //: %2 is a list such as "1 means 0, 6 means 1".
    return formula::words(Tr::tr("Modulo %1, the power %2.").arg(decimal(step.modulus), meanings.join(u", ")));
}

/// How the power of this step stands for a colour.
QString powerAndColourText(const mova::EvaluationStep& step, const ZZ& d)
{
    if (d == 2) {
        return Tr::tr("Modulo %1 the power is 1 or −1, which is %2. The power 1 means the colour 0, and −1 means the "
                      "colour 1.")
            .arg(decimal(step.modulus), decimal(step.modulus - 1));
    }
    return Tr::tr("Modulo %1 the power is %2 raised to some exponent from 0 to %3. That exponent is the colour.")
        .arg(decimal(step.modulus), decimal(step.root.value_or(ZZ())), decimal(d - 1));
}

/// The powers that a student may give when a colour is asked for.
std::vector<MixUp> powersForColour(const mova::EvaluationStep& step, const ZZ& d)
{
    const QString explanation = Tr::tr("The colour is asked for, not the power.") + u' ' + powerAndColourText(step, d);
    std::vector<MixUp> mixUps{{step.power, step.modulus, explanation}};
    if (!NTL::IsOdd(d)) {
        mixUps.push_back({ZZ(-1), step.modulus, explanation}); // it is a power, even if not this point's
    }
    return mixUps;
}

bool isSameAnswer(const ZZ& left, const ZZ& right, const ZZ& modulus)
{
    return (modulus == 0 ? left - right : math::reduce(left - right, modulus)) == 0;
}

/// A blank for each remainder and power on the way to Hom(point), and one for the result.
std::vector<Blank> evaluationBlanks(const RunView& view, const QString& pointLetter, const ZZ& point,
                                    mova::Quantity result, const QString& resultLetter)
{
    using namespace formula;
    std::vector<Blank> blanks;
    QList<Formula> hints;
    std::vector<MixUp> powers;
    const ZZ& d = view.key().domain().d;
    for (const mova::EvaluationStep& step : view.key().kind().working(view.run().key.secret()->trapdoor(), point)) {
        const Formula reduceFirst =
            sentence(Tr::tr("Work out %1. Square again and again, and reduce after every product."),
                     {power(number(point % step.modulus), number(step.exponent)) +
                      modulo(step.modulus, fromUtf8(step.modulusSymbol))});
        if (step.root) {
            blanks.push_back(
                {Tr::tr("%1 mod %2").arg(pointLetter, decimal(step.modulus)), point % step.modulus, ZZ(),
                 sentence(Tr::tr("Divide %1 by %2, and take the remainder."), {number(point), number(step.modulus)})});
            blanks.push_back(
                {Tr::tr("%1%2 mod %3").arg(pointLetter, markup::raisedDigits(step.exponent), decimal(step.modulus)),
                 step.power,
                 step.modulus,
                 reduceFirst,
                 {{step.logarithm, ZZ(),
                   Tr::tr("The power is asked for, not the colour.") + u' ' + powerAndColourText(step, d)}}});
            std::ranges::move(powersForColour(step, d), std::back_inserter(powers));
        }
        hints << (step.root ? powersHint(step, d) : reduceFirst);
    }
    if (hints.size() > 1) {
        //: %1 is an ending such as " (mod 4)", with its own space.
        hints << sentence(Tr::tr("Add the two%1."), {valueModulus(view.key())});
    }
    blanks.push_back({u"%1 = Hom(%2)"_s.arg(resultLetter, pointLetter), view.entry(result).value_or(ZZ()),
                      valueModulusOf(view), joined(hints, words(u" "_s)), powers});
    return blanks;
}

Task decisionTask(const RunView& view)
{
    using namespace formula;
    const mova::Pair& pair = view.claimedPair();
    Task task{
        Tr::tr("Is the signature true?"),
        sentence(Tr::tr("The signature claims the colour %1 for %2. Find the true colour and the error %3."),
                 {equation({letter(u"z"_s), number(pair.y)}), equation({letter(u"x"_s), number(pair.x)}),
                  valueCongruence(view.key(), {letter(u"δ"_s), differenceOf(view, letter(u"z"_s), letter(u"y"_s))})}),
        evaluationBlanks(view, u"x"_s, pair.x, mova::Quantity::TrueValues, u"y"_s)};
    task.blanks.push_back(
        {u"δ"_s, view.entry(mova::Quantity::Differences).value_or(ZZ()), valueModulusOf(view),
         sentence(
             view.algebra().isAdditive()
                 ? Tr::tr("Work out %1.")
                 : Tr::tr("Work out %1: multiply by the inverse, which the extended Euclidean algorithm gives."),
             {differenceOf(view, number(pair.y), view.value(mova::Quantity::TrueValues)) + valueModulus(view.key())})});
    return task;
}

Blank questionBlank(const RunView& view)
{
    return {u"u"_s, view.rebuiltQuestion().x, view.key().domain().n, questionFormula(view, FormulaDepth::Numbers)};
}

Task challengeTask(const RunView& view)
{
    return {
        Tr::tr("Build the question"),
        formula::sentence(Tr::tr("The verifier's coins are %1. Work out %2 and %3."),
                          {formula::listed(coinEquations(view)), questionFormula(view, FormulaDepth::Letters),
                           expectationFormula(view, FormulaDepth::Letters)}),
        {questionBlank(view),
         {u"w"_s, view.rebuiltQuestion().y, valueModulusOf(view), expectationFormula(view, FormulaDepth::Numbers)}}};
}

Task answerTask(const RunView& view)
{
    using namespace formula;
    const mova::Pair question = view.sentQuestion();
    Task task{
        Tr::tr("Answer the question"),
        sentence(Tr::tr("The verifier asks about %1. Find its colour."), {view.equation(mova::Quantity::Questions)}),
        evaluationBlanks(view, u"u"_s, question.x, mova::Quantity::Answers, u"v"_s)};
    const ZZ error = view.entry(mova::Quantity::Differences).value_or(ZZ());
    if (!view.isDenial() || error == view.algebra().neutral() || view.setup().attack()) {
        return task;
    }
    const Formula lambda = letter(u"λ"_s);
    const Formula gapName = differenceOf(view, letter(u"w"_s), letter(u"v"_s));
    const ZZ gapValue = view.algebra().difference(question.y, view.entry(mova::Quantity::Answers).value_or(ZZ()));
    task.title = Tr::tr("Find the hidden λ");
    //: %1 and %2 are her numbers, %3 is the letter λ, %4 its bound, and %5 a congruence.
    task.prompt = sentence(Tr::tr("The verifier sends %1 and %2. Find the %3 below %4 with %5."),
                           {view.equation(mova::Quantity::Questions), view.equation(mova::Quantity::Expected), lambda,
                            number(view.algebra().lambdaBound()),
                            valueCongruence(view.key(), {gapName, multipleOf(view, lambda, letter(u"δ"_s))})});
    task.blanks.push_back({u"λ"_s, view.entry(mova::Quantity::SolvedLambda).value_or(ZZ()), ZZ(),
                           sentence(Tr::tr("Try each %1 in %2."),
                                    {lambda, valueCongruence(view.key(), {gapName, number(gapValue),
                                                                          multipleOf(view, lambda, number(error))})})});
    return task;
}

} // namespace

std::optional<QString> Blank::mixUpBehind(const ZZ& value) const
{
    const auto found = std::ranges::find_if(
        mixUps, [&value](const MixUp& mixUp) { return isSameAnswer(value, mixUp.value, mixUp.modulus); });
    return value == answer || found == mixUps.end() ? std::nullopt : std::optional(found->explanation);
}

bool Blank::accepts(const ZZ& value) const
{
    return isSameAnswer(value, answer, modulus) && !mixUpBehind(value);
}

std::optional<Task> taskAt(const RunView& view)
{
    switch (view.step().action) {
    case mova::Action::Announce:
        return view.skipsSafeguard() ? std::nullopt : std::optional(decisionTask(view));
    case mova::Action::Challenge:
        return view.breaksOff() ? std::nullopt : std::optional(challengeTask(view));
    case mova::Action::Answer:
        return answerTask(view);
    case mova::Action::Rebuild:
        return Task{
            Tr::tr("Was her question honest?"),
            formula::sentence(Tr::tr("She shows the coins %1. Work out %2."),
                              {formula::listed(coinEquations(view)), questionFormula(view, FormulaDepth::Letters)}),
            {questionBlank(view)}};
    default:
        return std::nullopt;
    }
}

} // namespace movalab
