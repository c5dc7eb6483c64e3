#include "report/step_formulas.h"

#include "report/combination_formula.h"
#include "report/key_text.h"
#include "report/kind_text.h"
#include "report/markup.h"

namespace movalab {
namespace {

QString homOf(const QString& argument)
{
    return u"Hom("_s + argument + u')';
}

QString holds(const QString& remark)
{
    return u" &nbsp;<span class=\"good\">✓&nbsp;"_s + remark + u"</span>"_s;
}

QString workingLine(const Working& step, const QString& pointName, const ZZ& point, bool visible)
{
    using namespace markup;
    const QString letters = power(pointName, fromUtf8(step.exponentFormula));
    const QString modulusName = fromUtf8(step.modulusSymbol);
    if (!visible) {
        return equalities({letters, masked()}) + u' ' + muted(u"(mod&nbsp;%1)"_s.arg(variable(modulusName)));
    }
    QStringList forms{letters, power(number(point), number(step.exponent)), number(step.power)};
    if (step.root) {
        forms << power(*step.root == step.modulus - 1 ? u"(−1)"_s : number(*step.root), bold(number(step.logarithm)));
    }
    return equalities(forms) + modulo(step.modulus, modulusName);
}

/// How the signer gets `result` = Hom(point), from the kind's definition.
QStringList evaluationLines(const RunView& view, const QString& pointName, const ZZ& point, Quantity result)
{
    const std::vector<Working> steps = view.key().kind().working(view.run().key->trapdoor(), point);
    QStringList lines;
    QStringList logarithms;
    for (const Working& step : steps) {
        lines << workingLine(step, pointName, point, view.secretsVisible());
        logarithms << markup::number(step.logarithm);
    }
    QStringList forms{view.name(result), homOf(pointName)};
    const bool showsSum = steps.size() > 1 && view.secretsVisible();
    if (showsSum) {
        forms << logarithms.join(u" + ");
    }
    forms << markup::bold(view.value(result));
    const QString conclusion = markup::equalities(forms) + (showsSum ? valueModulus(view) : QString());
    if (steps.size() == 1) {
        return {Tr::tr("%1, &nbsp;so&nbsp; %2").arg(lines.first(), conclusion)};
    }
    return {lines.join(u", &nbsp;"), conclusion};
}

QString minus(const RunView& view, const QString& left, const QString& right)
{
    return left + (view.algebra().isAdditive() ? u" − "_s : u" / "_s) + right;
}

QStringList requestLines(const RunView& view)
{
    using namespace markup;
    const Inquiry& inquiry = view.run().inquiry;
    const Pair& pair = view.session().claimedPairs().at(view.focus().symbol);
    const QString x = variable(u"x"_s, view.symbolSubscript());
    QStringList lines;
    if (view.hasDocument()) {
        const QString mu = variable(u"μ"_s);
        lines << equalities({mu, Tr::tr("SHA-256(document)"), bytes(inquiry.digest.bytes)});
        lines << Tr::tr("Each side hashes %1 to the same points: %2").arg(mu, equalities({x, sizedNumber(pair.x)}));
    } else {
        lines
            << Tr::tr("The point is given instead of hashed from a document: %1").arg(equalities({x, number(pair.x)}));
    }
    lines << Tr::tr("The signature claims %1, that is, %2")
                 .arg(equalities({homOf(x), variable(u"z"_s, view.symbolSubscript())}),
                      bold(equalities({homOf(number(pair.x)), number(pair.y)})));
    if (const QString note = kindText(view.key().kind()).pairNote; !note.isEmpty()) {
        lines << remark(escaped(note));
    }
    return lines;
}

QString hiddenSecretsRemark()
{
    return markup::remark(Tr::tr("These values would give away the key or a signature, so they are hidden."));
}

QStringList announcementLines(const RunView& view)
{
    using namespace markup;
    const Pair& pair = view.session().claimedPairs().at(view.focus().symbol);
    QStringList lines{remark(escaped(kindText(view.key().kind()).workingNote))};
    lines << evaluationLines(view, variable(u"x"_s, view.symbolSubscript()), pair.x, Quantity::TrueValues);
    QStringList forms{view.name(Quantity::Differences),
                      minus(view, variable(u"z"_s, view.symbolSubscript()), view.name(Quantity::TrueValues))};
    if (const std::optional<ZZ> y = view.entry(Quantity::TrueValues)) {
        forms << minus(view, number(pair.y), number(*y));
    }
    lines << equalities(forms << bold(view.value(Quantity::Differences))) + valueModulus(view);

    const QString delta = variable(u"δ"_s);
    const QString neutral = number(view.algebra().neutral());
    if (!view.secretsVisible()) {
        return lines << hiddenSecretsRemark();
    }
    if (view.symbolSubscript().isEmpty()) {
        return lines << remark((view.isDenial() ? Tr::tr("The error %1 is not %2, so the claim is false.")
                                                : Tr::tr("The error %1 is %2, so the claim is true."))
                                   .arg(delta, neutral));
    }
    return lines << remark(Tr::tr("All errors: %1. A right symbol has %2.")
                               .arg(equalities({delta, view.allValues(Quantity::Differences)}), neutral));
}

QStringList solvingLines(const RunView& view, const ZZ& w)
{
    using namespace markup;
    const QString lambda = view.name(Quantity::SolvedLambda);
    const QString delta = view.name(Quantity::Differences);
    const QString gap = minus(view, view.name(Quantity::Expected), view.name(Quantity::Answers));
    const auto times = [&view](const QString& factor, const QString& error) {
        return view.algebra().isAdditive() ? factor + u" · "_s + error : power(error, factor);
    };
    const std::optional<ZZ> v = view.entry(Quantity::Answers);
    const std::optional<ZZ> error = view.entry(Quantity::Differences);
    if (!v || !error) {
        return {equalities({gap, times(lambda, delta), masked()}), hiddenSecretsRemark()};
    }
    const QString left =
        equalities({gap, minus(view, number(w), number(*v)), number(view.algebra().difference(w, *v))});
    if (*error == view.algebra().neutral()) {
        return {left + valueModulus(view),
                remark(Tr::tr("This symbol is right, so it shows nothing of λ. He reads λ from symbol %1.")
                           .arg(view.decidingSymbol().value_or(0) + 1))};
    }
    return {equalities({left, times(lambda, delta), times(lambda, number(*error))}) + valueModulus(view),
            Tr::tr("so %1").arg(bold(view.equation(Quantity::SolvedLambda)))};
}

QStringList answerLines(const RunView& view)
{
    const auto& challenge = std::get<Challenge>(view.run().messages.at(2));
    QStringList lines =
        evaluationLines(view, view.name(Quantity::Questions), challenge.u.at(view.question()), Quantity::Answers);
    if (view.isDenial()) {
        return lines << solvingLines(view, challenge.w.at(view.question()));
    }
    return view.secretsVisible() ? lines : lines << hiddenSecretsRemark();
}

Quantity sealedQuantity(const RunView& view)
{
    return view.isDenial() ? Quantity::SolvedLambda : Quantity::Answers;
}

QString sealedLetter(const RunView& view)
{
    return markup::variable(view.isDenial() ? u"λ′"_s : u"v"_s);
}

QString sealLine(const RunView& view)
{
    const auto hash = [](const QString& values, const QString& rho) { return u"H(ctx, %1, %2)"_s.arg(values, rho); };
    return markup::equalities({hash(sealedLetter(view), view.name(Quantity::Rho)),
                               hash(view.allValues(sealedQuantity(view)), view.value(Quantity::Rho)),
                               view.value(Quantity::Com)});
}

QStringList revealLines(const RunView& view)
{
    QStringList lines;
    for (const Quantity coin : {Quantity::Lambda, Quantity::Blinders, Quantity::Exponents}) {
        if (view.fact(coin)) {
            lines << view.equation(coin);
        }
    }
    return lines;
}

QStringList rebuildLines(const RunView& view)
{
    QStringList lines{questionFormula(view) + holds(Tr::tr("as received"))};
    if (view.isDenial()) {
        lines << expectationFormula(view) + holds(Tr::tr("as received"));
    }
    return lines;
}

QStringList checkLines(const RunView& view)
{
    const Quantity expected = view.isDenial() ? Quantity::Lambda : Quantity::Expected;
    const QString rounds =
        view.session().rounds() == 1 ? Tr::tr("equal") : Tr::tr("equal in all %1 rounds").arg(view.session().rounds());
    QStringList lines{sealLine(view) + holds(Tr::tr("as sealed")),
                      Tr::tr("his %1, &nbsp;her %2").arg(view.equation(sealedQuantity(view)), view.equation(expected)) +
                          holds(rounds)};
    const QStringList warnings = keyWarnings(view.key());
    return warnings.isEmpty() ? lines : lines << markup::remark(markup::escaped(warnings.join(u' ')));
}

} // namespace

QStringList stepFormulas(const RunView& view)
{
    switch (view.step().action) {
    case Action::Request:
        return requestLines(view);
    case Action::Announce:
        return announcementLines(view);
    case Action::Challenge:
        return {questionFormula(view), expectationFormula(view)};
    case Action::Answer:
        return answerLines(view);
    case Action::Commit:
        return {markup::equalities({view.name(Quantity::Com), sealLine(view)}),
                markup::remark(Tr::tr("H is SHA-256, ρ is 32 random bytes, and ctx ties the seal to this run."))};
    case Action::Reveal:
        return revealLines(view);
    case Action::Rebuild:
        return rebuildLines(view);
    case Action::Open:
        return {markup::equalities({sealedLetter(view), view.allValues(sealedQuantity(view))}),
                view.equation(Quantity::Rho)};
    case Action::Check:
        break;
    }
    return checkLines(view);
}

} // namespace movalab
