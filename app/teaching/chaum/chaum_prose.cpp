#include "teaching/chaum/chaum_prose.h"

#include "text/verdict_text.h"

namespace movalab::stage::chaum_prose {
namespace {

StepProse ofLyingAnswer(ChaumView::Lie lie, std::size_t round)
{
    if (lie == ChaumView::Lie::ConfirmsFalse && round == 0) {
        return {Tr::tr("He guesses her coin e₁, and bends his answer"),
                Tr::tr("The answer that she expects depends on e₁, and her question fits every e₁ equally well. So "
                       "he must guess it. His guess is k."),
                Tr::tr("The honest answer is never the one that she expects of a false signature.")};
    }
    if (lie == ChaumView::Lie::ConfirmsFalse) {
        return {Tr::tr("He tries the same guess again"),
                Tr::tr("He still hopes to give the answer that she expects. But after one wrong answer she will not "
                       "confirm."),
                Tr::tr("Silence would prove nothing either.")};
    }
    if (round == 0) {
        return {Tr::tr("He spoils his answer on purpose"),
                Tr::tr("He wants her to think that the signature is false. Any factor makes the answer wrong, and he "
                       "takes g."),
                Tr::tr("The honest answer would confirm his signature.")};
    }
    return {Tr::tr("He guesses how to spoil this answer to match"),
            Tr::tr("His two lies fit together only if k is f₁/e₁ modulo q. Her questions tell him nothing of that "
                   "number, so he must guess it."),
            Tr::tr("An honest answer would not fit his spoilt one, and she would catch him for certain.")};
}

} // namespace

StepProse ofKey()
{
    return {Tr::tr("He picks a secret exponent, and publishes one power"),
            Tr::tr("The public key y ties him to one exponent a. With a long p, no known method finds it in "
                   "any useful time."),
            Tr::tr("Nothing would tie him to one exponent, so he could call any signature true or false.")};
}

StepProse ofSignature()
{
    return {Tr::tr("She holds a signature that she cannot check alone"),
            Tr::tr("The true signature is m to the power a, and she does not know a. She checks only that m and s "
                   "are powers of g other than 1."),
            Tr::tr("Without her check, the false signature p − s would be confirmed about half of the time.")};
}

StepProse ofQuestion(std::size_t round)
{
    if (round == 0) {
        return {Tr::tr("She mixes the signature and the key into a question"),
                Tr::tr("Her coins are two secret random exponents. The power of y hides how often s went into the "
                       "question."),
                Tr::tr("If she sent s itself, he could answer m whether or not s is true.")};
    }
    return {Tr::tr("She asks again, with new coins"),
            Tr::tr("Either the signature is false, or he spoilt his answer. A second answer lets her tell which."),
            Tr::tr("He could deny any signature, simply by giving a wrong answer.")};
}

StepProse ofExpectation()
{
    return {Tr::tr("She works out the answer that she expects"),
            Tr::tr("His map takes g to y, and m to s if the signature is true. It respects products, so it then "
                   "takes w to c."),
            Tr::tr("She would have nothing to compare his answer with.")};
}

StepProse ofAnswer(const ChaumView& view, std::size_t round)
{
    if (const std::optional<ChaumView::Lie> lie = view.lie()) {
        return ofLyingAnswer(*lie, round);
    }
    return {round == 0 ? Tr::tr("He answers her question") : Tr::tr("He answers her second question"),
            Tr::tr("The exponent b undoes a, so it finds the one number that his map takes to her question. He "
                   "needs neither m nor s for that."),
            Tr::tr("Nothing would be proved. A signer who stays silent has neither confirmed nor denied.")};
}

StepProse ofComparison(const ChaumView& view)
{
    if (view.verdict() == mova::Verdict::Confirmed) {
        return {Tr::tr("His answer is the one that she expected"),
                Tr::tr("With a false signature, each possible e₁ would call for another answer, and he cannot tell "
                       "which e₁ she drew."),
                Tr::tr("Any number would pass as a proof.")};
    }
    return {Tr::tr("His answer is not the one that she expected"),
            Tr::tr("The signature is not confirmed. It is not denied either, since he may have spoilt his answer on "
                   "purpose."),
            Tr::tr("Any number would pass as a proof.")};
}

StepProse ofCrossCheck()
{
    return {Tr::tr("She checks his two answers against each other"),
            Tr::tr("Without the key's part, honest answers are one number to the powers e₁ and f₁. Raised to the "
                   "other coin, they become equal."),
            Tr::tr("Two wrong answers are as easy to give as one, so he could deny a true signature.")};
}

Stamp stampOf(const ChaumView& view)
{
    const mova::Verdict verdict = view.verdict();
    const std::optional<ChaumView::Lie> lie = view.lie();
    const QString odds = view.hasShortNumbers() ? decimal(view.group().q() - 1) : u"q\u00A0−\u00A01"_s;
    const QString luck = Tr::tr("He lied, and his guess was right. That happens once in %1 runs.").arg(odds);
    if (verdict == mova::Verdict::Confirmed && lie) {
        return {Tone::Info, Tr::tr("Wrongly confirmed"), luck};
    }
    if (verdict == mova::Verdict::Denied && lie == ChaumView::Lie::DeniesTrue) {
        return {Tone::Info, Tr::tr("Wrongly denied"), luck};
    }
    Stamp stamp{toneOf(verdict), verdictTitle(verdict)};
    switch (verdict) {
    case mova::Verdict::Confirmed:
        stamp.text = Tr::tr("Against random coins, a false signature has at most one chance in %1.").arg(odds);
        break;
    case mova::Verdict::Denied:
        stamp.text = Tr::tr("Against random coins, a false denial has at most one chance in %1.").arg(odds);
        break;
    case mova::Verdict::NoProof:
        stamp.text = Tr::tr("His answers do not fit together, so he has cheated.");
        break;
    }
    return stamp;
}

} // namespace movalab::stage::chaum_prose
