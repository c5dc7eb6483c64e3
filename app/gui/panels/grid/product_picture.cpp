#include "gui/panels/grid/product_picture.h"

#include "gui/widgets/spacing.h"
#include "text/formula/builders.h"
#include "text/formula/writers.h"
#include "text/hom_rule.h"

#include <numeric>

namespace movalab {
namespace {

constexpr QSize productArea(830, 128);
/// The width of the tiles and their labels, which stand on the left.
constexpr double productWidth = 470;

Formula colourOnMap(const HomMap& map, long x)
{
    return formula::faceOf({{}, map.colourOf(x)});
}

/// The sign between two colours, and the modulus of the result.
std::pair<Formula, Formula> arithmeticOfColours(const HomMap& map)
{
    const auto& [n, d] = map.publicKey().domain();
    return {formula::operation(map.coloursAdd() ? u'+' : u'·'),
            formula::modulo(formula::number(map.coloursAdd() ? d : n))};
}

/// The two rows of the picture as they are read aloud and copied. Requires a map that has a product.
std::pair<Formula, Formula> productInWriting(const HomMap& map, long result)
{
    using namespace formula;
    const long a = map.factors().front();
    const long b = map.factors().back();
    const auto [sign, modulus] = arithmeticOfColours(map);
    return {congruence({product({number(a), number(b)}), number(result)}, ZZ(map.modulus()), u"n"_s),
            equation({hom(number(result)), hom(number(a)) + sign + hom(number(b)),
                      colourOnMap(map, a) + sign + colourOnMap(map, b), colourOnMap(map, result)}) +
                modulus};
}

/// The rule worked out for x, if the viewer may see it.
Formula visibleWorking(const HomMap& map, long x)
{
    const mova::SecretKey* secret = map.visibleSecret();
    return secret && map.colourOf(x).value ? homWorking(*secret, ZZ(x)) : Formula();
}

void drawEmptyPlace(Canvas& canvas, const QRectF& box)
{
    canvas.card(box, canvas.colours().publicFill, canvas.colours().border, 9);
}

} // namespace

ProductPicture::ProductPicture() : FittedPicture(productArea, Tr::tr("Sum of the colours"))
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

QSize ProductPicture::sizeHint() const
{
    // The grid above takes all spare room, so this picture asks for its full height.
    return productArea * SpacingScale::instance().factor();
}

void ProductPicture::showProduct(const HomMap& map)
{
    m_map = map;
    m_explanation = explanationOf(map);
    contentChanged();
}

void ProductPicture::showNonUnit(long x, long modulus)
{
    using namespace formula;
    const long shared = std::gcd(x, modulus);
    m_map.reset();
    m_sharedFactor =
        equation({letter(Tr::tr("gcd")) + bracketed(listed({number(x), number(modulus)})), number(shared)});
    m_explanation = {Tr::tr("%1 is not a unit, so it has no colour").arg(x),
                     x == 0 ? Tr::tr("No multiple of 0 is 1, so 0 has no inverse. Hom colours only the numbers that "
                                     "have one.")
                            : Tr::tr("It shares the factor %1 with n, so it has no inverse. With a real key nobody "
                                     "meets such a number: finding one would factor n.")
                                  .arg(shared)};
    contentChanged();
}

ProductPicture::Explanation ProductPicture::explanationOf(const HomMap& map)
{
    if (const std::optional<long> result = map.product()) {
        return explanationOfProduct(map, *result);
    }
    if (map.factors().empty()) {
        return {Tr::tr("Click two tiles to multiply them"),
                Tr::tr("Each tile is a unit: a number that shares no factor with n. The other numbers have no tile.")};
    }
    const long x = map.factors().front();
    return {formula::plainText(formula::equation({formula::hom(formula::number(x)), colourOnMap(map, x)})),
            Tr::tr("Now click a second tile."), visibleWorking(map, x)};
}

ProductPicture::Explanation ProductPicture::explanationOfProduct(const HomMap& map, long product)
{
    const auto isKnown = [&map](long x) { return map.colourOf(x).value.has_value(); };
    const QString law = map.coloursAdd() ? Tr::tr("When numbers multiply, their colours add")
                                         : Tr::tr("For RSA, the colours multiply too");
    for (const long x : {product, map.factors().front(), map.factors().back()}) {
        if (map.isCovered(x)) {
            return {Tr::tr("The colour of %1 is covered").arg(x), Tr::tr("It is yours to work out.")};
        }
    }
    if (map.visibleSecret()) {
        return {law, Tr::tr("The rule gives %1 the same colour:").arg(product), visibleWorking(map, product)};
    }
    const auto unknown = std::ranges::find_if_not(map.factors(), isKnown);
    if (unknown == map.factors().end()) {
        return {
            law,
            Tr::tr("The verifier knows the colours of both factors, so she knows that of %1 without the secret key.")
                .arg(product)};
    }
    if (map.factors().front() == map.factors().back() && map.publicKey().domain().d == 2) {
        return {Tr::tr("A square always has the colour 0"),
                Tr::tr("The verifier does not know the colour of %1, but 0 + 0 and 1 + 1 are both 0 modulo 2.")
                    .arg(*unknown)};
    }
    return {Tr::tr("The verifier cannot work out this sum"),
            Tr::tr("She does not know the colour of %1. Multiply two coloured tiles, and the colours spread.")
                .arg(*unknown)};
}

void ProductPicture::draw(Canvas& canvas, const QSizeF& room) const
{
    const QRectF whole = alignedBox({room.width() - 24, productArea.height() - 12.0}, {{}, room});
    const QRectF left(whole.topLeft(), QSizeF(productWidth, whole.height()));
    if (m_map) {
        drawProduct(canvas, left, *m_map);
    } else {
        canvas.formula(left, m_sharedFactor, {32, canvas.colours().text});
    }
    canvas.painter().setPen(QPen(canvas.colours().border, 1));
    canvas.painter().drawLine(QLineF(left.right(), left.top() + 4, left.right(), left.bottom() - 4));
    drawExplanation(canvas, whole.adjusted(productWidth + 16, 2, -2, -2));
}

void ProductPicture::drawProduct(Canvas& canvas, const QRectF& box, const HomMap& map)
{
    using namespace formula;
    const Colours& theme = canvas.colours();
    const auto upper = [&box](double left, double width) {
        return QRectF(box.left() + left, box.top() + 6, width, 52);
    };
    const auto lower = [&](double left, double width) {
        return upper(left, width).translated(0, 60).adjusted(0, 6, 0, -6);
    };
    constexpr std::array<double, 3> tileLefts{86, 186, 290};
    constexpr double tileWidth = 66;
    constexpr Qt::Alignment leading = Qt::AlignLeft | Qt::AlignVCenter;
    std::vector<long> shown = map.factors();
    if (const std::optional<long> result = map.product()) {
        shown.push_back(*result);
    }
    const TextStyle large{28, map.product() ? theme.text : theme.muted};
    const auto drawRow = [&](const auto& place, const QString& label, const Formula& sign, const Formula& modulus) {
        canvas.text(place(2, 80), label, {15, theme.muted, false, leading});
        canvas.formula(place(tileLefts[0] + tileWidth + 4, 30), sign, large);
        canvas.formula(place(tileLefts[1] + tileWidth + 4, 34), plainSign(u'≡'), large);
        canvas.formula(place(tileLefts[2] + tileWidth + 6, 104), modulus, {21, theme.muted, false, leading});
    };
    const auto drawNumbers = [&] {
        drawRow(upper, Tr::tr("Numbers"), plainSign(u'·'), modulo(number(map.modulus())));
        for (std::size_t k = 0; k < tileLefts.size(); ++k) {
            if (k < shown.size()) {
                canvas.tile(upper(tileLefts.at(k), tileWidth), {number(shown[k]), map.colourOf(shown[k])});
            } else {
                drawEmptyPlace(canvas, upper(tileLefts.at(k), tileWidth));
            }
        }
    };
    const auto drawColours = [&] {
        drawRow(lower, Tr::tr("Colours"), plainSign(map.coloursAdd() ? u'+' : u'·'), arithmeticOfColours(map).second);
        for (std::size_t k = 0; k < shown.size(); ++k) {
            canvas.formula(lower(tileLefts.at(k), tileWidth), colourOnMap(map, shown[k]), {28, theme.text});
        }
    };
    // Each row is read as one formula. An unfinished product is told by the explanation alone.
    const auto [numbers, values] = map.product() ? productInWriting(map, shown.back()) : std::pair<Formula, Formula>();
    canvas.group({upper(0, box.width() - 4), plainText(numbers), numbers}, drawNumbers);
    canvas.group({lower(0, box.width() - 4), plainText(values), values}, drawColours);
}

void ProductPicture::drawExplanation(Canvas& canvas, const QRectF& box) const
{
    constexpr Qt::Alignment corner = Qt::AlignLeft | Qt::AlignTop;
    const QColor& ink = canvas.colours().text;
    const QRectF title =
        canvas.text(box.adjusted(0, 4, 0, 28 - box.height()), m_explanation.title, {17, ink, true, corner});
    QRectF rest(QPointF(box.left(), title.bottom() + 5), box.bottomRight());
    rest.setTop(canvas.text(rest, m_explanation.text, {16, ink, false, corner}).bottom() + 4);
    if (!m_explanation.working.isEmpty()) {
        canvas.formulaLines(rest, {m_explanation.working}, {24, ink, false, corner});
    }
}

} // namespace movalab
