#include "teaching/walkthrough/variants/representation_pieces.h"

#include "mova/key_proof.h"
#include "teaching/walkthrough/stage/cells.h"
#include "teaching/walkthrough/stage/product_picture.h"
#include "teaching/walkthrough/variants/variant_pieces.h"
#include "text/formula/builders.h"

namespace movalab::stage {

Formula representationFormula(const mova::PublicKey& key, const mova::Representation& given)
{
    using namespace formula;
    QList<Formula> factors{power(number(given.r), number(key.domain().d))};
    for (std::size_t j = 0; j < given.a.size(); ++j) {
        factors << power(number(key.keyPoints()[j]), number(given.a[j]));
    }
    return product(factors);
}

Diagram representationDiagram(const mova::PublicKey& key, const Formula& pointName, const mova::Representation& given)
{
    const auto [point, value] = mova::pairRepresented(key, given).value_or(mova::Pair());
    std::vector<QuestionFactor> factors = keyFactors(key, given.a.size());
    for (std::size_t j = 0; j < factors.size(); ++j) {
        factors[j].coin = given.a.at(j);
    }
    return productDiagram(key, {formula::letter(u"r"_s), formula::number(given.r), factors, pointName,
                                Tile{formula::number(point), colourOf(key, value)},
                                formula::result(formula::number(value))});
}

Diagram findingDiagram(const mova::PublicKey& key, const Formula& pointName, const ZZ& point,
                       const mova::Representation& given)
{
    using namespace formula;
    Diagram diagram{
        {{greyStrip(key, {point}), pointName, Tr::tr("the point")},
         {plainSign(u'→')},
         {Pictogram::Key, {}, Tr::tr("his p and q")},
         {plainSign(u'→')},
         {single(Coin{given.r}), letter(u"r"_s), key.domain().d == 2 ? Tr::tr("to be squared") : Tr::tr("the root")}}};
    for (std::size_t j = 0; j < given.a.size(); ++j) {
        diagram.columns.push_back({single(Coin{given.a[j]}), numbered(u"a"_s, j, given.a.size()),
                                   Tr::tr("copies of %1").arg(decimal(key.keyPoints()[j]))});
    }
    return diagram;
}

QList<Formula> representationsSent(const std::vector<mova::Representation>& proof)
{
    Integers roots;
    std::vector<Integers> exponents;
    for (const auto& [r, a] : proof) {
        roots.push_back(r);
        exponents.push_back(a);
    }
    return {namedList(u"r"_s, roots), namedLists(u"a"_s, exponents)};
}

} // namespace movalab::stage
