#include "text/formula/builders.h"
#include "text/formula/writers.h"
#include "text/markup_pieces.h"

namespace movalab::formula {
namespace {

struct PlainWriter {
    Digits digits;

    [[nodiscard]] QString write(const Formula& formula) const
    {
        return formula.isEmpty() ? QString() : std::visit(*this, formula.node());
    }

    /// Puts an operand in brackets unless it is a single letter, number or bracket.
    [[nodiscard]] QString operand(const Formula& formula) const
    {
        const auto* emphasised = nodeAs<Emphasised>(formula);
        const Formula& inner = emphasised ? emphasised->inner : formula;
        const bool isCompound = nodeAs<Row>(inner) || nodeAs<Scripts>(inner) || nodeAs<Fraction>(inner);
        return isCompound ? u'(' + write(inner) + u')' : write(inner);
    }

    QString operator()(const Row& row) const
    {
        QString text;
        for (const Formula& item : row.items) {
            text += write(item);
        }
        return text;
    }

    QString operator()(const Sign& sign) const
    {
        if (sign.role == Sign::Role::Plain) {
            return sign.character;
        }
        return (sign.role == Sign::Role::Punctuation ? u"%1 "_s : u" %1 "_s).arg(sign.character);
    }

    QString operator()(const Scripts& scripts) const
    {
        return write(scripts.base) + (scripts.subscript.isEmpty() ? QString() : u'_' + operand(scripts.subscript)) +
               (scripts.superscript.isEmpty() ? QString() : u'^' + operand(scripts.superscript));
    }

    QString operator()(const Tile& tile) const
    {
        return tile.face.isEmpty() ? write(faceOf(tile)) : u"%1 [%2]"_s.arg(write(tile.face), colourText(tile.colour));
    }

    QString operator()(const ByteString& bytes) const
    {
        return digits == Digits::All ? hex(bytes.value) : markup::shortHex(bytes.value);
    }

    QString operator()(const Letter& letter) const { return letter.name; }
    QString operator()(const Number& number) const { return digitsOf(number.value, digits); }
    QString operator()(const Words& words) const { return words.text; }
    QString operator()(const Gap& /*gap*/) const { return u"  "_s; }
    QString operator()(const Modulus& end) const { return u" (mod %1)"_s.arg(write(end.modulus)); }
    QString operator()(const Masked& /*masked*/) const { return u"••••"_s; }
    QString operator()(const Fraction& part) const
    {
        return operand(part.numerator) + u'/' + operand(part.denominator);
    }
    QString operator()(const Bracketed& bracketed) const { return u'(' + write(bracketed.inner) + u')'; }
    QString operator()(const Emphasised& emphasised) const { return write(emphasised.inner); }
};

} // namespace

QString digitsOf(const ZZ& value, Digits digits)
{
    const ZZ size = NTL::abs(value);
    return (value < 0 ? u"−"_s : QString()) + (digits == Digits::All ? decimal(size) : markup::shortDigits(size));
}

Formula faceOf(const Tile& tile)
{
    if (!tile.face.isEmpty()) {
        return tile.face;
    }
    return tile.colour.value ? number(*tile.colour.value) : plainSign(u'?');
}

QString colourText(const HomValue& colour)
{
    if (!colour.value) {
        return Tr::tr("colour unknown");
    }
    const QString digits = digitsOf(*colour.value, Digits::Shortened);
    // Values that multiply are numbers modulo n, and a tile's hue only helps to tell them apart.
    if (colour.valueCount == 0) {
        return (colour.isClaimed ? Tr::tr("claimed value %1") : Tr::tr("value %1")).arg(digits);
    }
    return (colour.isClaimed ? Tr::tr("claimed colour %1") : Tr::tr("colour %1")).arg(digits);
}

QString plainText(const Formula& formula, Digits digits)
{
    return PlainWriter{digits}.write(formula);
}

} // namespace movalab::formula
