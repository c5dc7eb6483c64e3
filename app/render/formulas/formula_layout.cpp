#include "render/formulas/formula_layout.h"

#include "render/drawing/tile_painter.h"
#include "text/formula/builders.h"
#include "text/formula/writers.h"
#include "text/markup_pieces.h"

#include <QCache>

// All lengths here are in ems, which are multiples of the size of the type.

namespace movalab {
namespace {

constexpr double lineAscent = 0.76;
constexpr double lineDescent = 0.24;
/// The height of a fraction's bar above the baseline, which is also that of a minus sign.
constexpr double axisHeight = 0.26;
constexpr double scriptScale = 0.7;

FormulaLayout blank(double width)
{
    return {.width = width};
}

FormulaLayout filled(const QPainterPath& shape)
{
    const QRectF box = shape.boundingRect();
    return {box.right(), -box.top(), box.bottom(), {{shape, {}, box}}};
}

/// The width of a word or a sign. The same few come up again and again, and Qt would shape each of them anew.
double advanceOf(const QString& text, const QFont& font)
{
    constexpr qsizetype mostCharacters = 500'000;
    thread_local QCache<QString, double> advances(mostCharacters);
    const QString key = font.key() + u'\n' + text;
    if (const double* known = advances.object(key)) {
        return *known;
    }
    const double advance = QFontMetricsF(font).horizontalAdvance(text);
    advances.insert(key, new double(advance), key.size());
    return advance;
}

/// Lays out one node of the tree, in one size of type.
struct Typesetter {
    double em;
    bool isScript = false;
    std::optional<FormulaLayout::Emphasis> emphasis{};

    [[nodiscard]] FormulaLayout set(const Formula& formula) const
    {
        return formula.isEmpty() ? FormulaLayout() : std::visit(*this, formula.node());
    }

    [[nodiscard]] FormulaLayout glyphs(const QString& text, const QFont& font, const Formula& source = {}) const
    {
        const double width = advanceOf(text, font);
        const QRectF box(0, -lineAscent * em, width, em);
        return {
            width, lineAscent * em, lineDescent * em, {{FormulaLayout::Glyphs{text, font, source}, {}, box, emphasis}}};
    }

    [[nodiscard]] QFont upright() const
    {
        return mathFont(em, emphasis == FormulaLayout::Emphasis::Result ? MathStyle::Bold : MathStyle::Upright);
    }

    /// A round bracket from `top` to `bottom`, drawn as a crescent.
    [[nodiscard]] FormulaLayout tallBracket(double top, double bottom, bool opens) const
    {
        const double tips = (opens ? 0.36 : 0.04) * em;
        const double outwards = opens ? -em : em;
        QPainterPath crescent({tips, top});
        crescent.quadTo(tips + 0.6 * outwards, (top + bottom) / 2, tips, bottom);
        crescent.quadTo(tips + 0.44 * outwards, (top + bottom) / 2, tips, top);
        FormulaLayout bracket = filled(crescent);
        bracket.width = 0.4 * em;
        bracket.pieces.front().emphasis = emphasis;
        return bracket;
    }

    FormulaLayout operator()(const formula::Row& row) const
    {
        FormulaLayout layout;
        for (const Formula& item : row.items) {
            layout.append(set(item));
        }
        return layout;
    }

    FormulaLayout operator()(const formula::Letter& letter) const
    {
        const bool isItalic = formula::isItalic(letter);
        FormulaLayout layout =
            glyphs(letter.name, mathFont(em, isItalic ? MathStyle::Italic : MathStyle::Upright), Formula(letter));
        layout.width += isItalic ? 0.04 * em : 0; // an italic letter leans towards what follows it
        return layout;
    }

    FormulaLayout operator()(const formula::Number& number) const
    {
        return glyphs(formula::digitsOf(number.value, formula::Digits::Shortened), upright(),
                      markup::isShownWhole(number.value) ? Formula() : Formula(number));
    }

    FormulaLayout operator()(const formula::ByteString& bytes) const
    {
        return glyphs(markup::shortHex(bytes.value), upright(), Formula(bytes));
    }

    FormulaLayout operator()(const formula::Words& words) const
    {
        // Inter looks larger than STIX at the same size.
        return glyphs(words.text, textFont(0.74 * em, emphasis == FormulaLayout::Emphasis::Result));
    }

    FormulaLayout operator()(const formula::Sign& sign) const
    {
        using Role = formula::Sign::Role;
        const double aroundOthers = sign.role == Role::Operation ? 0.2 : 0;
        const double around = sign.role == Role::Relation ? 0.28 : aroundOthers;
        const double scale = isScript ? 0.2 * em : em;
        FormulaLayout layout = blank(around * scale);
        layout.append(glyphs(sign.character, mathFont(em)));
        layout.width += (sign.role == Role::Punctuation ? 0.3 : around) * scale;
        return layout;
    }

    FormulaLayout operator()(const formula::Gap& /*gap*/) const { return blank(0.8 * em); }

    FormulaLayout operator()(const formula::Modulus& end) const
    {
        const Typesetter muted{em, isScript, FormulaLayout::Emphasis::Muted};
        FormulaLayout layout = blank(0.5 * em);
        layout.append(muted.glyphs(u"(mod "_s, mathFont(em)));
        layout.append(muted.set(end.modulus));
        layout.append(muted.glyphs(u")"_s, mathFont(em)));
        return layout;
    }

    FormulaLayout operator()(const formula::Masked& /*masked*/) const
    {
        return Typesetter{em, isScript, FormulaLayout::Emphasis::Muted}.glyphs(u"••••"_s, mathFont(em));
    }

    FormulaLayout operator()(const formula::Scripts& scripts) const
    {
        const Typesetter smaller{em * (isScript ? 0.78 : scriptScale), true, emphasis};
        FormulaLayout layout = set(scripts.base);
        const double right = layout.width;
        const double raised = std::max(0.42 * em, layout.ascent - 0.4 * em);
        const double lowered = std::max((scripts.superscript.isEmpty() ? 0.16 : 0.26) * em, layout.descent - 0.1 * em);
        if (!scripts.superscript.isEmpty()) {
            layout.place(smaller.set(scripts.superscript), {right + 0.03 * em, -raised});
        }
        if (!scripts.subscript.isEmpty()) {
            layout.place(smaller.set(scripts.subscript), {right, lowered});
        }
        layout.width += 0.04 * em;
        return layout;
    }

    FormulaLayout operator()(const formula::Fraction& fraction) const
    {
        if (isScript) {
            const auto operand = [](const Formula& part) {
                return part.items().size() > 1 ? formula::bracketed(part) : part;
            };
            return set(operand(fraction.numerator) + formula::plainSign(u'/') + operand(fraction.denominator));
        }
        const Typesetter smaller{em * 0.88, false, emphasis};
        const FormulaLayout upper = smaller.set(fraction.numerator);
        const FormulaLayout lower = smaller.set(fraction.denominator);
        const double width = std::max(upper.width, lower.width) + 0.3 * em;
        QPainterPath bar;
        bar.addRect(0.06 * em, -(axisHeight + 0.025) * em, width - 0.12 * em, 0.05 * em);
        FormulaLayout layout = filled(bar);
        layout.pieces.front().emphasis = emphasis;
        layout.place(upper, {(width - upper.width) / 2, -(axisHeight + 0.06) * em - upper.descent});
        layout.place(lower, {(width - lower.width) / 2, -(axisHeight - 0.08) * em + lower.ascent});
        layout.width = width;
        return layout;
    }

    FormulaLayout operator()(const formula::Bracketed& bracketed) const
    {
        const FormulaLayout inner = set(bracketed.inner);
        const bool isTall = inner.size().height() > 1.5 * em;
        FormulaLayout layout = isTall ? tallBracket(-inner.ascent, inner.descent, true) : glyphs(u"("_s, mathFont(em));
        layout.append(inner);
        layout.append(isTall ? tallBracket(-inner.ascent, inner.descent, false) : glyphs(u")"_s, mathFont(em)));
        return layout;
    }

    FormulaLayout operator()(const formula::Emphasised& emphasised) const
    {
        return Typesetter{em, isScript, emphasised.emphasis}.set(emphasised.inner);
    }

    FormulaLayout operator()(const Tile& tile) const
    {
        const bool hasFace = !tile.face.isEmpty();
        const double badgeWidth = QFontMetricsF(textFont(0.74 * em, true)).horizontalAdvance(badgeText(tile.colour));
        const double height = (hasFace ? 1.7 : 1.3) * em;
        const double content = hasFace ? std::max(layOut(tile.face, 0.92 * em).width, badgeWidth * 0.8) : badgeWidth;
        const QRectF box(0.08 * em, -axisHeight * em - height / 2, std::max(height * 1.1, content + 0.7 * em), height);
        const double overhang = (hasFace ? 0.3 : 0.08) * em;
        return {box.right() + overhang, -box.top(), box.bottom() + overhang, {{tile, {}, box}}};
    }
};

QColor inkFor(const FormulaLayout::Piece& piece, const Colours& colours, const QColor& plain)
{
    using Emphasis = FormulaLayout::Emphasis;
    switch (piece.emphasis.value_or(Emphasis::Result)) {
    case Emphasis::Muted:
        return colours.muted;
    case Emphasis::Good:
        return colours.good;
    case Emphasis::Bad:
        return colours.bad;
    case Emphasis::Result:
        break;
    }
    return plain;
}

} // namespace

void FormulaLayout::place(const FormulaLayout& part, const QPointF& origin)
{
    for (Piece piece : part.pieces) {
        piece.origin += origin;
        pieces.push_back(std::move(piece));
    }
    width = std::max(width, origin.x() + part.width);
    ascent = std::max(ascent, part.ascent - origin.y());
    descent = std::max(descent, part.descent + origin.y());
}

FormulaLayout layOut(const Formula& formula, double pixels)
{
    return Typesetter{pixels}.set(formula);
}

void paintFormula(Canvas& canvas, const FormulaLayout& layout, const QPointF& origin, const QColor& ink)
{
    QPainter& painter = canvas.painter();
    for (const FormulaLayout::Piece& piece : layout.pieces) {
        const QPointF place = origin + piece.origin;
        const QRectF box = piece.box.translated(place);
        const QColor colour = inkFor(piece, canvas.colours(), ink);
        if (const auto* glyphs = std::get_if<FormulaLayout::Glyphs>(&piece.content)) {
            painter.setFont(glyphs->font);
            painter.setPen(colour);
            painter.drawText(place, glyphs->text);
            if (!glyphs->source.isEmpty()) {
                canvas.addRegion({.box = box, .formula = glyphs->source});
            }
        } else if (const auto* tile = std::get_if<Tile>(&piece.content)) {
            canvas.group({.box = box, .formula = Formula(*tile)}, [&] { paintTile(canvas, box, *tile); });
        } else {
            painter.fillPath(std::get<QPainterPath>(piece.content).translated(place), colour);
        }
    }
}

} // namespace movalab
