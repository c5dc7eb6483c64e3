#include "teaching/walkthrough/stage/short_denial_working.h"

#include "teaching/walkthrough/evaluation_formula.h"
#include "teaching/walkthrough/stage/cells.h"
#include "text/formula/builders.h"

namespace movalab::stage {
namespace {

Table::Row eachSymbolRow(const RunView& view, const QString& label, mova::Quantity quantity)
{
    return {label, letterOf(quantity),
            atEachSymbol(view, [quantity](const RunView& at) { return cellOf(at, quantity); })};
}

Table::Row claimedPointRow(const RunView& view)
{
    return {Tr::tr("Claimed point"), formula::letter(u"x"_s), atEachSymbol(view, [](const RunView& at) {
                return Tile{formula::number(at.claimedPair().x), colourOf(at.key(), at.claimedPair().y, true)};
            })};
}

Working symbolWorking(std::vector<Table::Row> rows, const QList<Formula>& lines)
{
    return {Table{Tr::tr("Symbol"), std::move(rows), Request::Kind::OpenSymbol}, lines};
}

Working errorsWorking(const RunView& view)
{
    using namespace formula;
    const Formula error = equation({letter(u"δ"_s), differenceOf(view, letter(u"z"_s), letter(u"y"_s))});
    return symbolWorking(
        {claimedPointRow(view), eachSymbolRow(view, Tr::tr("True colour"), mova::Quantity::TrueValues),
         eachSymbolRow(view, Tr::tr("The error"), mova::Quantity::Differences)},
        {sentence(view.decidingSymbol() ? Tr::tr("The error is %1. One wrong claim makes the signature false.")
                                        : Tr::tr("The error is %1. Every claim is true."),
                  {error})});
}

Working questionsWorking(const RunView& view)
{
    return symbolWorking(
        {claimedPointRow(view), eachSymbolRow(view, Tr::tr("She asks"), mova::Quantity::Questions),
         eachSymbolRow(view, Tr::tr("She predicts"), mova::Quantity::Expected)},
        {formula::sentence(Tr::tr("Each question holds λ copies of its own point. One %1 serves them all."),
                           {view.equation(mova::Quantity::Lambda)})});
}

Working coinsWorking(const RunView& view)
{
    std::vector<Table::Row> rows{eachSymbolRow(view, Tr::tr("She asked"), mova::Quantity::Questions)};
    if (view.algebra().isAdditive()) {
        rows.push_back(
            {Tr::tr("Random number"), letterOf(mova::Quantity::Blinders),
             atEachSymbol(view, [](const RunView& at) { return Coin{at.entry(mova::Quantity::Blinders)}; })});
    }
    const std::size_t keyPoints = view.key().keyPairs().size();
    for (std::size_t point = 0; point < keyPoints; ++point) {
        rows.push_back({Tr::tr("Copies of"), formula::numbered(u"g"_s, point, keyPoints),
                        atEachSymbol(view, [point](const RunView& at) { return Coin{at.exponents().at(point)}; })});
    }
    return symbolWorking(rows, {formula::sentence(Tr::tr("Each question has coins of its own, but they share %1."),
                                                  {view.equation(mova::Quantity::Lambda)})});
}

/// An honest verifier's coins always give her questions.
Working rebuiltQuestionsWorking(const RunView& view)
{
    return symbolWorking(
        {eachSymbolRow(view, Tr::tr("He received"), mova::Quantity::Questions),
         eachSymbolRow(view, Tr::tr("with"), mova::Quantity::Expected),
         {Tr::tr("Her coins give it"), {}, std::vector<Cell>(view.symbolCount(), Comparison{!view.breaksOff()})}},
        {formula::words(Tr::tr("He builds every question again, all with the same λ."))});
}

} // namespace

std::optional<Working> shortDenialWorking(const RunView& view)
{
    if (!isShortDenial(view)) {
        return std::nullopt;
    }
    switch (view.step().action) {
    case mova::Action::Request:
        return symbolWorking({claimedPointRow(view)},
                             {formula::words(Tr::tr("The signature claims a colour for each point.")),
                              formula::words(Tr::tr("Dashed means: claimed, not yet proved."))});
    case mova::Action::Announce:
        return view.secretsVisible() ? std::optional(errorsWorking(view)) : std::nullopt;
    case mova::Action::Challenge:
        return questionsWorking(view);
    case mova::Action::Reveal:
        return coinsWorking(view);
    case mova::Action::Rebuild:
        return rebuiltQuestionsWorking(view);
    default:
        return std::nullopt;
    }
}

} // namespace movalab::stage
