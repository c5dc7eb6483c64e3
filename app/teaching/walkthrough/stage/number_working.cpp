#include "teaching/walkthrough/stage/number_working.h"

#include "teaching/walkthrough/stage/cells.h"
#include "teaching/walkthrough/stage/product_picture.h"
#include "teaching/walkthrough/step_formulas.h"
#include "text/formula/builders.h"
#include "text/verdict_text.h"

namespace movalab::stage {
namespace {

using Column = Diagram::Column;

Column signColumn(QChar character)
{
    return {formula::plainSign(character)};
}

Column quantityColumn(const RunView& view, mova::Quantity quantity, const QString& caption)
{
    return {single(cellOf(view, quantity)), view.name(quantity), caption};
}

Column greyPointColumn(const RunView& view, const QString& caption)
{
    return {single(Tile{formula::number(view.claimedPair().x), colourOf(view.key(), std::nullopt)}),
            view.symbolLetter(u"x"_s), caption};
}

Column claimColumn(const RunView& view, const QString& caption)
{
    return {single(Tile{{}, colourOf(view.key(), view.claimedPair().y, true)}), view.symbolLetter(u"z"_s), caption};
}

Column secretMapColumn(const RunView& view)
{
    return view.showsImpostor()
               ? Column{Pictogram::Dice, {}, Tr::tr("no secret")}
               : Column{Pictogram::SecretMap,
                        {},
                        view.showsSecondHomomorphism() ? Tr::tr("changed to a second map") : Tr::tr("his secret map")};
}

QString foundColourCaption(const RunView& view)
{
    return view.showsSecondHomomorphism() ? Tr::tr("second colour") : Tr::tr("true colour");
}

/// Whether two entries agree, as the sign between their tiles. It is a question mark if the viewer cannot tell.
Column agreementColumn(const std::optional<ZZ>& left, const std::optional<ZZ>& right)
{
    if (!left || !right) {
        return signColumn(u'?');
    }
    return signColumn(*left == *right ? u'=' : u'≠');
}

Diagram askDiagram(const RunView& view)
{
    std::vector<Column> columns{greyPointColumn(view, Tr::tr("she cannot see its colour")),
                                {formula::words(Tr::tr("is said to have the colour"))},
                                claimColumn(view, Tr::tr("dashed: only a claim"))};
    if (view.hasDocument()) {
        columns.insert(columns.begin(), {{Pictogram::Document, {}, Tr::tr("the document")}, signColumn(u'→')});
    }
    return {columns};
}

Diagram decideDiagram(const RunView& view)
{
    if (view.showsImpostor()) {
        return askDiagram(view);
    }
    if (view.showsUncheckedOffer()) {
        return {{greyPointColumn(view, Tr::tr("he does not colour it")), signColumn(u'?'),
                 claimColumn(view, Tr::tr("he takes this on trust"))}};
    }
    return {{greyPointColumn(view, Tr::tr("the point")), signColumn(u'→'), secretMapColumn(view), signColumn(u'→'),
             quantityColumn(view, mova::Quantity::TrueValues, foundColourCaption(view)),
             agreementColumn(view.entry(mova::Quantity::TrueValues), view.claimedPair().y),
             claimColumn(view, Tr::tr("claimed colour"))}};
}

Product questionProduct(const RunView& view, bool isEditable)
{
    Product product{view.algebra().isAdditive() ? view.name(mova::Quantity::Blinders) : Formula(),
                    view.value(mova::Quantity::Blinders),
                    questionFactors(view),
                    view.name(mova::Quantity::Questions),
                    EmptyBox{},
                    {},
                    {},
                    isEditable};
    Formula expected = view.value(mova::Quantity::Expected);
    if (!view.seesCoins()) {
        product.result = cellOf(view, mova::Quantity::Expected, view.value(mova::Quantity::Questions));
    } else if (!view.focus().leaveBlanks) {
        const auto [u, w] = view.rebuiltQuestion();
        product.result = Tile{formula::number(u), colourOf(view.key(), w, true)};
        expected = formula::number(w);
    }
    product.resultValue = formula::equation({formula::result(expected), view.name(mova::Quantity::Expected)});
    return product;
}

/// The question as a product. `lines` are its formulas, which a diagram makes unnecessary unless something is amiss.
Working productWorking(const RunView& view, const Product& product, const QList<Formula>& lines)
{
    if (!fitsDiagram(view.key(), product)) {
        return {productTable(view.key(), product), lines};
    }
    return {productDiagram(view.key(), product), lines.mid(2)};
}

Working questionWorking(const RunView& view, bool coinsAreEditable)
{
    if (view.breaksOff()) {
        return {{}, stepFormulas(view)};
    }
    if (view.showsTrickQuestion()) {
        return {Diagram{{{Pictogram::Document, {}, Tr::tr("another document")},
                         signColumn(u'→'),
                         quantityColumn(view, mova::Quantity::Questions, Tr::tr("sent as her question"))}},
                stepFormulas(view)};
    }
    Product product = questionProduct(view, coinsAreEditable);
    product.resultCaption = Tr::tr("her question");
    return productWorking(view, product, stepFormulas(view));
}

Working rebuildWorking(const RunView& view)
{
    Product product = questionProduct(view, false);
    const bool agrees = view.rebuiltQuestion().x == view.sentQuestion().x &&
                        (!view.isDenial() || view.rebuiltQuestion().y == view.sentQuestion().y);
    if (!fitsDiagram(view.key(), product)) {
        return {productTable(view.key(), product), stepFormulas(view)};
    }
    product.resultCaption = agrees ? Tr::tr("✓ as received") : Tr::tr("✗ not as received");
    return {productDiagram(view.key(), product), agrees ? QList<Formula>() : stepFormulas(view)};
}

Diagram solveDiagram(const RunView& view)
{
    return {{quantityColumn(view, mova::Quantity::Questions, Tr::tr("her question")), signColumn(u'→'),
             secretMapColumn(view), signColumn(u'→'),
             quantityColumn(view, mova::Quantity::Answers,
                            view.showsImpostor() ? Tr::tr("his guess") : Tr::tr("its colour: his answer"))}};
}

Diagram gapDiagram(const RunView& view)
{
    const bool adds = view.algebra().isAdditive();
    const Column error = quantityColumn(view, mova::Quantity::Differences, Tr::tr("the error"));
    const bool guesses = view.secretsVisible() && !view.decidingSymbol();
    const Column lambda =
        quantityColumn(view, mova::Quantity::SolvedLambda, guesses ? Tr::tr("a guess") : Tr::tr("copies"));
    return {{quantityColumn(view, mova::Quantity::Expected, Tr::tr("predicted")),
             signColumn(adds ? u'−' : u'/'),
             quantityColumn(view, mova::Quantity::Answers, foundColourCaption(view)),
             signColumn(u'≡'),
             {single(gapCell(view)), {}, Tr::tr("the gap")},
             signColumn(u'≡'),
             adds ? lambda : error,
             adds ? signColumn(u'·') : Column{formula::words(Tr::tr("to the power"))},
             adds ? error : lambda}};
}

/// What is in the envelope: the answers of all rounds.
Column sealedColumn(const RunView& view)
{
    const mova::Quantity sealed = view.sealedQuantity();
    return {Strip{inEachRound(view, sealed)}, letterOf(sealed),
            view.roundCount() > 1 ? Tr::tr("his answers") : Tr::tr("his answer")};
}

Column saltColumn(const RunView& view)
{
    const mova::Attack* attack = view.setup().attack();
    const bool isFixed = attack && attack->guardedStep == mova::Action::Commit && view.setup().careless &&
                         view.follows(mova::Role::Signer);
    return {isFixed ? Element(formula::number(0)) : Pictogram::Dice, letterOf(mova::Quantity::Rho),
            isFixed ? Tr::tr("not random") : Tr::tr("random bytes")};
}

Diagram sealDiagram(const RunView& view)
{
    return {{sealedColumn(view),
             {formula::words(Tr::tr("and"))},
             saltColumn(view),
             signColumn(u'→'),
             {Envelope{}, letterOf(mova::Quantity::Com), Tr::tr("the envelope")}}};
}

Diagram openDiagram(const RunView& view)
{
    return {{{Envelope{true}, {}, Tr::tr("the envelope")},
             signColumn(u'→'),
             sealedColumn(view),
             {formula::words(Tr::tr("and"))},
             saltColumn(view)}};
}

Working coinWorking(const RunView& view)
{
    const Product product = questionProduct(view, false);
    if (!fitsDiagram(view.key(), product)) {
        return {productTable(view.key(), product), stepFormulas(view)};
    }
    Diagram diagram;
    if (view.algebra().isAdditive()) {
        diagram.columns.push_back({single(Coin{view.entry(mova::Quantity::Blinders)}), product.blinderName,
                                   Tr::tr("a random number\nto disguise u")});
    }
    for (const QuestionFactor& factor : product.factors) {
        diagram.columns.push_back(
            {single(Coin{factor.coin}), factor.coinName,
             factor.isClaimed ? Tr::tr("copies of the\nclaimed point") : Tr::tr("copies of a\nkey point")});
    }
    return {diagram,
            {formula::sentence(Tr::tr("Anyone can now work out %1"), {questionFormula(view, FormulaDepth::Letters)})}};
}

Working verdictWorking(const RunView& view)
{
    QList<Formula> lines = stepFormulas(view);
    if (!view.hasDone(mova::Action::Open)) {
        const bool wasSealed = view.hasDone(mova::Action::Commit);
        return wasSealed ? Working{Diagram{{{Envelope{}, {}, Tr::tr("the envelope stays shut")}}}, lines}
                         : Working{{}, lines};
    }
    if (!view.fact(view.expectedQuantity())) {
        return {openDiagram(view), lines};
    }
    const Diagram diagram{
        {quantityColumn(view, view.expectedQuantity(), view.isDenial() ? Tr::tr("she hid") : Tr::tr("she expects")),
         agreementColumn(view.entry(view.expectedQuantity()), view.entry(view.sealedQuantity())),
         quantityColumn(view, view.sealedQuantity(), view.isDenial() ? Tr::tr("he found") : Tr::tr("he answers"))}};
    return {diagram, {lines.first(), oddsSentence(view.played(), view.secretsVisible())}};
}

} // namespace

Working numberWorking(const RunView& view, bool coinsAreEditable)
{
    switch (view.step().action) {
    case mova::Action::Request:
        return {askDiagram(view), stepFormulas(view)};
    case mova::Action::Announce:
        return {decideDiagram(view), stepFormulas(view)};
    case mova::Action::Challenge:
        return questionWorking(view, coinsAreEditable);
    case mova::Action::Answer:
        return {view.isDenial() ? gapDiagram(view) : solveDiagram(view), stepFormulas(view)};
    case mova::Action::Commit:
        return {sealDiagram(view), stepFormulas(view)};
    case mova::Action::Reveal:
        return coinWorking(view);
    case mova::Action::Rebuild:
        return rebuildWorking(view);
    case mova::Action::Open:
        return {openDiagram(view), stepFormulas(view)};
    case mova::Action::Check:
        break;
    }
    return verdictWorking(view);
}

} // namespace movalab::stage
