#include "text/formula/writers.h"
#include "text/markup_pieces.h"

namespace movalab::formula {
namespace {

QString element(QStringView tag, const QString& content)
{
    return u"<%1>%2</%1>"_s.arg(tag, content);
}

/// An element that holds plain text.
QString token(QStringView tag, const QString& text)
{
    return element(tag, text.toHtmlEscaped());
}

/// Each call gives exactly one element, since scripts and fractions count their children.
struct MathMlWriter {
    [[nodiscard]] QString write(const Formula& formula) const
    {
        return formula.isEmpty() ? u"<mrow></mrow>"_s : std::visit(*this, formula.node());
    }

    QString operator()(const Row& row) const
    {
        QString items;
        for (const Formula& item : row.items) {
            items += write(item);
        }
        return element(u"mrow", items);
    }

    QString operator()(const Scripts& scripts) const
    {
        const QString base = write(scripts.base);
        if (scripts.superscript.isEmpty()) {
            return element(u"msub", base + write(scripts.subscript));
        }
        if (scripts.subscript.isEmpty()) {
            return element(u"msup", base + write(scripts.superscript));
        }
        return element(u"msubsup", base + write(scripts.subscript) + write(scripts.superscript));
    }

    QString operator()(const Modulus& end) const
    {
        return uR"(<mrow><mspace width="1em"/><mo>(</mo><mi>mod</mi><mspace width="0.3em"/>%1<mo>)</mo></mrow>)"_s.arg(
            write(end.modulus));
    }

    QString operator()(const Fraction& part) const
    {
        return element(u"mfrac", write(part.numerator) + write(part.denominator));
    }

    QString operator()(const Bracketed& bracketed) const
    {
        return u"<mrow><mo>(</mo>%1<mo>)</mo></mrow>"_s.arg(write(bracketed.inner));
    }

    // A browser drops ordinary spaces at both ends of an <mtext>.
    QString operator()(const Words& words) const
    {
        return token(u"mtext", QString(words.text).replace(u' ', QChar::Nbsp));
    }
    QString operator()(const Letter& letter) const { return token(u"mi", letter.name); }
    QString operator()(const Number& number) const { return token(u"mn", digitsOf(number.value, Digits::Shortened)); }
    QString operator()(const ByteString& bytes) const { return token(u"mtext", markup::shortHex(bytes.value)); }
    QString operator()(const Sign& sign) const { return token(u"mo", sign.character); }
    QString operator()(const Gap& /*gap*/) const { return uR"(<mspace width="1em"/>)"_s; }
    QString operator()(const Masked& /*masked*/) const { return token(u"mtext", u"••••"_s); }
    QString operator()(const Emphasised& emphasised) const { return write(emphasised.inner); }

    // A page's own style may colour the tile by this attribute.
    QString operator()(const Tile& tile) const
    {
        return uR"(<mrow data-colour="%1">%2</mrow>)"_s.arg(tile.colour.value ? decimal(*tile.colour.value) : u"?"_s,
                                                            write(faceOf(tile)));
    }
};

} // namespace

QString mathMl(const Formula& formula)
{
    return element(u"math", MathMlWriter().write(formula));
}

} // namespace movalab::formula
