#include "teaching/walkthrough/stage/moves.h"

#include "teaching/walkthrough/stage/cells.h"
#include "teaching/walkthrough/step_formulas.h"
#include "text/formula/builders.h"
#include "text/formula/writers.h"

namespace movalab::stage {
namespace {

Formula isEqualTo(mova::Quantity quantity)
{
    return letterOf(quantity) + formula::relation(u'=');
}

/// A quantity on an arrow: its one value after its letter, or a strip with a cell for each round.
std::vector<Element> sentValues(const RunView& view, mova::Quantity quantity)
{
    if (!needsOverview(view) || (isShortDenial(view) && quantity == view.sealedQuantity())) {
        return {isEqualTo(quantity), single(cellOf(view, quantity))};
    }
    return {letterOf(quantity), Strip{inEachRound(view, quantity), Request::Kind::OpenRound}};
}

std::vector<Element> questionContent(const RunView& view)
{
    if (isShortDenial(view)) {
        // One tile carries both a question and the colour that she predicts for it.
        const auto predicted = [](const RunView& at) {
            return cellOf(at, mova::Quantity::Expected, at.value(mova::Quantity::Questions));
        };
        return {formula::listed({letterOf(mova::Quantity::Questions), letterOf(mova::Quantity::Expected)}),
                Strip{atEachSymbol(view, predicted), Request::Kind::OpenSymbol}};
    }
    std::vector<Element> content = sentValues(view, mova::Quantity::Questions);
    if (view.isDenial()) {
        std::ranges::move(sentValues(view, mova::Quantity::Expected), std::back_inserter(content));
    }
    return content;
}

std::vector<Element> coinContent(const RunView& view)
{
    if (!needsOverview(view)) {
        return {briefly(coinEquations(view))};
    }
    const Formula blinders = view.algebra().isAdditive() ? letterOf(mova::Quantity::Blinders) : Formula();
    const Formula letters = formula::listed({blinders, letterOf(mova::Quantity::Exponents)});
    if (view.isDenial()) {
        return {formula::listed({letters, letterOf(mova::Quantity::Lambda)}),
                Strip{inEachRound(view, mova::Quantity::Lambda), Request::Kind::OpenRound}};
    }
    return {view.roundCount() > 1 ? formula::sentence(Tr::tr("%1 for each round"), {letters}) : letters};
}

std::vector<Element> contentOf(const RunView& view, mova::Action action)
{
    switch (action) {
    case mova::Action::Challenge:
        return questionContent(view);
    case mova::Action::Commit:
        return {Envelope{}};
    case mova::Action::Reveal:
        return coinContent(view);
    default:
        break;
    }
    std::vector<Element> content = sentValues(view, view.sealedQuantity());
    content.insert(content.begin(), Envelope{true});
    return content;
}

/// The step at which the sender broke off in place of this move, if that has happened by the focused step.
std::optional<std::size_t> breakBefore(const RunView& view, mova::Action action)
{
    for (std::size_t index = 0; index <= view.focus().step; ++index) {
        const mova::Step& step = view.run().log.steps()[index];
        // The signer's private step before a move belongs to that move.
        const bool prepares = (step.action == mova::Action::Answer && action == mova::Action::Commit) ||
                              (step.action == mova::Action::Rebuild && action == mova::Action::Open);
        if (step.breaksOff() && (step.action == action || prepares)) {
            return index;
        }
    }
    return std::nullopt;
}

Move moveOf(const RunView& view, mova::Role sender, mova::Action action, const QString& title)
{
    if (view.hasDone(action)) {
        return {sender, title, Move::State::Sent, view.step().action == action, contentOf(view, action)};
    }
    const std::optional<std::size_t> broken = breakBefore(view, action);
    return {sender, title, broken ? Move::State::BrokenOff : Move::State::Awaited, broken == view.focus().step};
}

} // namespace

std::vector<Move> movesOf(const RunView& view)
{
    using enum mova::Role;
    const bool isPlural = view.roundCount() > 1;
    const bool hasSeveralQuestions = isShortDenial(view) && view.hasDone(mova::Action::Announce);
    return {moveOf(view, Verifier, mova::Action::Challenge,
                   isPlural || hasSeveralQuestions ? Tr::tr("Questions") : Tr::tr("Question")),
            moveOf(view, Signer, mova::Action::Commit, isPlural ? Tr::tr("Sealed answers") : Tr::tr("Sealed answer")),
            moveOf(view, Verifier, mova::Action::Reveal, Tr::tr("Coins")),
            moveOf(view, Signer, mova::Action::Open, Tr::tr("Opening"))};
}

Formula briefly(const QList<Formula>& equations, qsizetype mostCharacters)
{
    Formula whole = formula::listed(equations);
    if (formula::plainText(whole).size() <= mostCharacters) {
        return whole;
    }
    QList<Formula> letters;
    for (const Formula& equation : equations) {
        letters << equation.items().first();
    }
    return formula::listed(letters);
}

} // namespace movalab::stage
