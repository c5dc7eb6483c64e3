#include "render/lessons/prose_document.h"

#include "render/drawing/fonts.h"
#include "text/formula/writers.h"

#include <QTextCursor>
#include <QTextDocument>
#include <QTextList>

namespace movalab {
namespace {

using namespace formula;

/// The maths font's letters are this much smaller than those of the text's font at the same size.
constexpr double inlineFormulaScale = 1.18;
/// The distance between two lines, as a multiple of the type size.
constexpr double proseLineHeight = 1.42;
constexpr qsizetype longestUnbrokenFormula = 20; // in characters

/// Types a formula at a cursor. Running text has no stacked fractions, and only one level of scripts.
struct InlineFormulaWriter {
    QTextCursor& cursor;
    const Colours& colours;
    /// The format of the sentence around the formula.
    QTextCharFormat sentence;
    QTextCharFormat format;
    /// A short formula is kept on one line.
    bool isShort;

    void write(const Formula& formula) const
    {
        if (!formula.isEmpty()) {
            std::visit(*this, formula.node());
        }
    }

    void type(QString text) const { cursor.insertText(isShort ? text.replace(u' ', QChar::Nbsp) : text, format); }
    [[nodiscard]] bool isInScript() const { return format.verticalAlignment() != QTextCharFormat::AlignNormal; }

    void writeBetween(const QString& before, const Formula& inner, const QString& after) const
    {
        type(before);
        write(inner);
        type(after);
    }

    void writeScript(const Formula& script, QTextCharFormat::VerticalAlignment place) const
    {
        if (!script.isEmpty() && isInScript()) {
            const QString text = plainText(script, Digits::All);
            const bool isOneDigit = text.size() == 1 && text.front().isDigit();
            if (place == QTextCharFormat::AlignSubScript) {
                type(isOneDigit ? QString(QChar(u'₀' + text.front().digitValue())) : u'_' + text);
            } else {
                type(u'^' + text);
            }
            return;
        }
        InlineFormulaWriter small = *this;
        small.format.setVerticalAlignment(place);
        small.write(script);
    }

    void operator()(const Row& row) const
    {
        for (const Formula& item : row.items) {
            write(item);
        }
    }

    void operator()(const Letter& letter) const
    {
        InlineFormulaWriter slanted = *this;
        slanted.format.setFontItalic(isItalic(letter));
        slanted.type(letter.name);
    }

    void operator()(const Sign& sign) const
    {
        // A line may break after a relation or a comma, and never inside a sum or a product.
        static const QMap<Sign::Role, QString> spaced{{Sign::Role::Relation, u"\u00a0%1 "_s},
                                                      {Sign::Role::Operation, u"\u00a0%1\u00a0"_s},
                                                      {Sign::Role::Punctuation, u"%1 "_s}};
        type(isInScript() ? QString(sign.character) : spaced.value(sign.role, u"%1"_s).arg(sign.character));
    }

    void operator()(const Scripts& scripts) const
    {
        write(scripts.base);
        writeScript(scripts.subscript, QTextCharFormat::AlignSubScript);
        writeScript(scripts.superscript, QTextCharFormat::AlignSuperScript);
    }

    void operator()(const Fraction& fraction) const
    {
        const auto operand = [](const Formula& part) { return nodeAs<Row>(part) ? Formula(Bracketed{part}) : part; };
        write(operand(fraction.numerator));
        type(u"/"_s);
        write(operand(fraction.denominator));
    }

    void operator()(const Tile& tile) const
    {
        InlineFormulaWriter coloured = *this;
        coloured.format.setBackground(colours.fillOf(tile.colour));
        coloured.format.setForeground(colours.inkOf(tile.colour));
        coloured.format.setUnderlineStyle(tile.colour.isClaimed ? QTextCharFormat::DashUnderline
                                                                : QTextCharFormat::NoUnderline);
        coloured.writeBetween(u"\u00a0"_s, faceOf(tile), u"\u00a0"_s);
    }

    void operator()(const Number& number) const { type(digitsOf(number.value, Digits::All)); }
    void operator()(const Words& words) const { cursor.insertText(words.text, isInScript() ? format : sentence); }
    void operator()(const Gap& /*gap*/) const { type(u"\u2003"_s); }
    void operator()(const Modulus& end) const { writeBetween(u" (mod\u00a0"_s, end.modulus, u")"_s); }
    void operator()(const Bracketed& bracketed) const { writeBetween(u"("_s, bracketed.inner, u")"_s); }
    void operator()(const Emphasised& emphasised) const { write(emphasised.inner); }
    void operator()(const ByteString& bytes) const { type(plainText(Formula(bytes))); }
    void operator()(const Masked& masked) const { type(plainText(Formula(masked))); }
};

/// Qt puts a list's marks at the top of their lines, so beside a formula they would float. Typed marks keep to the
/// baseline.
void typeListMarks(QTextDocument& document, double pixels)
{
    const double step = 1.4 * pixels;
    // An item's number depends on the items before it, so those leave their list last.
    for (QTextBlock block = document.lastBlock(); block.isValid(); block = block.previous()) {
        QTextList* list = block.textList();
        if (!list) {
            continue;
        }
        const bool isNumbered = list->format().style() == QTextListFormat::ListDecimal;
        const QString mark = isNumbered ? list->itemText(block) : u"•"_s;
        const double margin = list->format().indent() * step;
        list->remove(block);
        QTextBlockFormat hanging;
        hanging.setIndent(0);
        hanging.setLeftMargin(margin);
        hanging.setTextIndent(-step);
        hanging.setTabPositions({QTextOption::Tab(margin, QTextOption::LeftTab)});
        QTextCursor cursor(block);
        cursor.mergeBlockFormat(hanging);
        cursor.insertText(mark + u'\t', {});
    }
}

} // namespace

void setProse(QTextDocument& document, const Prose& prose, double pixels, const Colours& colours)
{
    document.setMarkdown(prose.markdown(), QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                                               QTextDocument::MarkdownNoHTML);
    QTextCursor whole(&document);
    whole.beginEditBlock();
    // Lines with a formula would otherwise be taller than the others.
    QTextBlockFormat evenLines;
    evenLines.setLineHeight(pixels * proseLineHeight, QTextBlockFormat::FixedHeight);
    whole.select(QTextCursor::Document);
    whole.mergeBlockFormat(evenLines);
    QTextCursor cursor(&document);
    for (const Formula& formula : prose.formulas()) {
        cursor = document.find(QString(Prose::formulaMark), cursor);
        if (cursor.isNull()) {
            break; // Markdown drops some text, such as the address of a link
        }
        const QTextCharFormat sentence = cursor.charFormat();
        QTextCharFormat format = sentence;
        format.setFontFamilies({mathFont(pixels).family()});
        format.setProperty(QTextFormat::FontPixelSize, qRound(pixels * inlineFormulaScale));
        format.setFontItalic(false);
        // The maths font has no bold italics, so a bold formula would be bold only in part.
        format.setFontWeight(QFont::Normal);
        cursor.removeSelectedText();
        InlineFormulaWriter{cursor, colours, sentence, format, plainText(formula).size() <= longestUnbrokenFormula}
            .write(formula);
    }
    typeListMarks(document, pixels);
    whole.endEditBlock();
}

} // namespace movalab
