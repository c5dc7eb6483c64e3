#include "teaching/walkthrough/stage/product_picture.h"

#include "teaching/walkthrough/stage/cells.h"
#include "text/formula/builders.h"
#include "text/markup_pieces.h"

namespace movalab::stage {
namespace {

QString copiesCaption(const std::optional<ZZ>& coin, const ZZ& coinBound)
{
    if (!coin) {
        return coinBound == 2 ? Tr::tr("in or out?") : Tr::tr("how often?");
    }
    if (*coin <= 1) {
        return *coin == 0 ? Tr::tr("left out") : Tr::tr("in");
    }
    return NTL::NumBits(*coin) <= 24 ? Tr::tr("%1 times").arg(decimal(*coin)) : Tr::tr("many times");
}

Diagram::Column blinderColumn(const mova::PublicKey& key, const Product& product)
{
    using namespace formula;
    const ZZ& d = key.domain().d;
    const Formula exponent = d < 100 ? number(d) : letter(u"d"_s);
    const Formula base = nodeAs<Masked>(product.blinder) ? plainSign(u'?') : product.blinder;
    return {single(Tile{power(base, exponent), colourOf(key, ZZ(0))}), power(product.blinderName, exponent),
            d == 2 ? Tr::tr("a square") : Tr::tr("adds no colour"), number(0)};
}

Diagram::Column factorColumn(const mova::PublicKey& key, const QuestionFactor& factor)
{
    using namespace formula;
    const auto& [point, value] = factor.pair;
    Diagram::Column column{.content = single(Tile{number(point), colourOf(key, value, factor.isClaimed)}),
                           .name = power(factor.pointName, factor.coinName),
                           .caption = copiesCaption(factor.coin, key.algebra().exponentBound()),
                           .term = factor.coin ? number(value) : plainSign(u'?'),
                           .isLeftOut = factor.coin == ZZ(0)};
    if (const auto* coinLetter = nodeAs<Letter>(factor.coinName);
        coinLetter && factor.isClaimed && factor.coin && *factor.coin < 100) {
        const QString lambda = u"%1 = %2"_s.arg(coinLetter->name, decimal(*factor.coin)); // a denial's λ
        column.caption = Tr::tr("%1: %2").arg(lambda, column.caption);
    }
    if (column.isLeftOut) {
        column.term = number(key.algebra().neutral());
    } else if (factor.coin && *factor.coin > 1) {

        const Formula copies = markup::isShownWhole(*factor.coin) ? number(*factor.coin) : factor.coinName;
        const ZZ colour = key.algebra().combine({&factor.pair, 1}, ZZ(1), {&*factor.coin, 1}).y;
        column.content = single(Tile{power(number(point), copies), colourOf(key, colour, factor.isClaimed)});
        column.term =
            key.algebra().isAdditive() ? copies + plainSign(u'·') + number(value) : power(number(value), copies);
    }
    return column;
}

} // namespace

bool fitsDiagram(const mova::PublicKey& key, const Product& product)
{
    return product.factors.size() <= 4 && NTL::NumBits(key.domain().n) <= 24;
}

Diagram productDiagram(const mova::PublicKey& key, const Product& product)
{
    using namespace formula;
    const Diagram::Column times{.content = plainSign(u'·'),
                                .term = plainSign(key.algebra().isAdditive() ? u'+' : u'·')};
    Diagram diagram;
    if (!product.blinderName.isEmpty()) {
        diagram.columns.push_back(blinderColumn(key, product));
    }
    for (std::size_t index = 0; index < product.factors.size(); ++index) {
        if (!diagram.columns.empty()) {
            diagram.columns.push_back(times);
        }
        diagram.columns.push_back(factorColumn(key, product.factors[index]));
        if (product.isEditable) {
            diagram.columns.back().onClick = Request{Request::Kind::ChangeCoin, index};
        }
    }
    diagram.columns.push_back({.content = plainSign(u'≡'), .term = plainSign(u'≡')});
    diagram.columns.push_back({single(product.result), product.resultName, product.resultCaption, product.resultValue});
    diagram.columns.push_back({.content = modulo(key.domain().n, u"n"_s), .term = valueModulus(key)});
    return diagram;
}

Table productTable(const mova::PublicKey& key, const Product& product)
{
    Table table{Tr::tr("Factor"), {{Tr::tr("Colour"), {}, {}}, {Tr::tr("Copies"), {}, {}}}};
    for (const QuestionFactor& factor : product.factors) {
        table.columnNames << factor.pointName;
        table.rows[0].cells.emplace_back(Tile{{}, colourOf(key, factor.pair.y, factor.isClaimed)});
        table.rows[1].cells.emplace_back(Coin{factor.coin});
        table.leftOut.push_back(factor.coin == ZZ(0));
    }
    if (product.isEditable) {
        table.onClick = Request::Kind::ChangeCoin;
    }
    return table;
}

} // namespace movalab::stage
