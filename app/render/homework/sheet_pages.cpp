#include "render/homework/sheet_pages.h"

#include "render/formulas/formula_lines.h"
#include "text/formula/builders.h"
#include "text/formula/latex_reader.h"

#include <QPdfWriter>

namespace movalab::homework {
namespace {

using SheetBlock = SheetPages::Block;

constexpr double sheetMargin = 60;
constexpr double sheetTextWidth = SheetPages::pageSize.width() - 2 * sheetMargin;
constexpr double sheetTextHeight = SheetPages::pageSize.height() - 2 * sheetMargin;
constexpr double sheetFormulaPixels = 17;
constexpr double sheetIndent = 24;

SheetBlock sheetSpace(double height)
{
    return {height, [](Canvas& /*canvas*/, double /*top*/) {}};
}

/// Plain text, such as a name. Qt lays it out, so that any script keeps its order and its shaping.
SheetBlock plainTextBlock(const QString& text, double pixels, bool isBold = false)
{
    constexpr int flags = static_cast<int>(Qt::AlignLeft) | Qt::TextWordWrap;
    const double needed =
        QFontMetricsF(textFont(pixels, isBold)).boundingRect({0, 0, sheetTextWidth, 1e6}, flags, text).height();
    const double height = std::min(needed + 1, sheetTextHeight * 0.7);
    return {height + 4, [=](Canvas& canvas, double top) {
                canvas.text({sheetMargin, top, sheetTextWidth, height}, text,
                            {pixels, canvas.colours().text, isBold, Qt::AlignLeft | Qt::AlignTop});
            }};
}

/// Joins neighbouring words into one piece. Each piece costs a PDF about as much time and room as a whole line.
void joinWords(FormulaLayout& layout)
{
    std::vector<FormulaLayout::Piece> joined;
    for (const FormulaLayout::Piece& piece : layout.pieces) {
        const auto* next = std::get_if<FormulaLayout::Glyphs>(&piece.content);
        auto* last = joined.empty() ? nullptr : std::get_if<FormulaLayout::Glyphs>(&joined.back().content);
        const bool touches =
            last &&
            (joined.back().origin + QPointF(joined.back().box.width(), 0) - piece.origin).manhattanLength() < 0.01;
        if (touches && next && next->font == last->font && piece.emphasis == joined.back().emphasis) {
            last->text += next->text;
            joined.back().box.setWidth(joined.back().box.width() + piece.box.width());
        } else {
            joined.push_back(piece);
        }
    }
    layout.pieces = std::move(joined);
}

SheetBlock formulaBlock(const Formula& content, double indent)
{
    LinesLayout layout = layOutLines({content}, sheetFormulaPixels, sheetTextWidth - indent);
    for (LinesLayout::Line& line : layout.lines) {
        joinWords(line.layout);
    }
    const double height = layout.size.height() + 6;
    return {height, [lines = QList(layout.lines.begin(), layout.lines.end()), indent](Canvas& canvas, double top) {
                for (const LinesLayout::Line& line : lines) {
                    paintFormula(canvas, line.layout, QPointF(sheetMargin + indent, top) + line.origin,
                                 canvas.colours().text);
                }
            }};
}

QList<SheetBlock> sentenceBlocks(const QStringList& lines, SheetPages::LineCache& cache)
{
    QList<SheetBlock> blocks;
    for (const QString& line : lines) {
        if (!cache.contains(line)) {
            cache.insert(line, new SheetBlock(formulaBlock(formula::fromLatexSentence(line),
                                                           isDisplayed(line) ? sheetIndent : 0)));
        }
        blocks << *cache[line];
    }
    return blocks;
}

Formula blankNumberFormula(qsizetype partIndex, qsizetype place)
{
    return formula::remark(u"(%1) "_s.arg(blankNumber(partIndex, place)));
}

/// The part's blanks in rows, each as its label and a line to write on.
SheetBlock blanksBlock(const Part& part, qsizetype index)
{
    constexpr double rowHeight = 32;
    constexpr double lineWidth = 64;
    QList<std::pair<QPointF, FormulaLayout>> labels;
    QPointF place(0, rowHeight - 8);
    for (const Blank& blank : part.blanks) {
        const FormulaLayout label = layOut(
            blankNumberFormula(index, labels.size()) + formula::fromLatexSentence(blank.label), sheetFormulaPixels);
        if (place.x() + label.width + lineWidth > sheetTextWidth) {
            place = {0, place.y() + rowHeight};
        }
        labels.append({place, label});
        place.rx() += label.width + lineWidth + 20;
    }
    return {place.y() + 10, [labels](Canvas& canvas, double top) {
                for (const auto& [origin, label] : labels) {
                    const QPointF start = QPointF(sheetMargin, top) + origin;
                    paintFormula(canvas, label, start, canvas.colours().text);
                    canvas.painter().fillRect(QRectF(start + QPointF(label.width + 6, 3), QSizeF(lineWidth - 6, 0.8)),
                                              canvas.colours().muted);
                }
            }};
}

QList<SheetBlock> partBlocks(const Part& part, qsizetype index, SheetPages::Content content,
                             SheetPages::LineCache& cache)
{
    QList<SheetBlock> blocks{sheetSpace(8), plainTextBlock(numberedTitle(part, index), 13, true)};
    blocks << sentenceBlocks(part.lines, cache);
    if (content == SheetPages::Content::Problems) {
        return blocks << blanksBlock(part, index);
    }
    for (qsizetype place = 0; place < part.blanks.size(); ++place) {
        const Blank& blank = part.blanks[place];
        blocks << formulaBlock(blankNumberFormula(index, place) + formula::result(formula::number(blank.rule.answer)) +
                                   formula::words(u"    "_s) + formula::fromLatexSentence(blank.working),
                               0);
    }
    return blocks;
}

QList<SheetBlock> worksheetHeadBlocks(const Worksheet& worksheet, qsizetype index, SheetPages::LineCache& cache)
{
    const SheetBlock rule{8, [](Canvas& canvas, double top) {
                              canvas.painter().fillRect(QRectF(sheetMargin, top, sheetTextWidth, 1),
                                                        canvas.colours().muted);
                          }};
    return QList<SheetBlock>{sheetSpace(18), plainTextBlock(worksheet.headline(index), 15, true), rule}
           << sentenceBlocks(worksheet.setting, cache);
}

bool hasAllLetters(const QString& text)
{
    // These metrics know of every font that Qt would fall back on. A character that only steers the layout needs none.
    const QFontMetrics metrics(textFont(20));
    return std::ranges::all_of(text.toUcs4(), [&metrics](char32_t letter) {
        return QChar::category(letter) == QChar::Other_Format || metrics.inFontUcs4(letter);
    });
}

} // namespace

SheetPages::SheetPages(const Sheet& sheet, Content content, LineCache* shared)
    : m_title((content == Content::Problems ? Tr::tr("MOVA homework for %1") : Tr::tr("Solutions for %1"))
                  .arg(sheet.owner.student.name)),
      m_label(sheet.owner.label())
{
    LineCache own;
    LineCache& cache = shared ? *shared : own;
    const QString course = sheet.heading.courseLine();
    add({plainTextBlock(m_title, 21, true),
         plainTextBlock(course.isEmpty() ? m_label : m_label + u" · "_s + course, 13)});
    if (content == Content::Problems) {
        add({plainTextBlock((sheet.heading.instructions + u'\n' + workingAdvice()).trimmed(), 13)});
    }
    for (qsizetype index = 0; index < sheet.worksheets.size(); ++index) {
        const Worksheet& worksheet = sheet.worksheets[index];
        QList<Block> blocks = worksheetHeadBlocks(worksheet, index, cache);
        for (qsizetype part = 0; part < worksheet.parts.size(); ++part) {
            add(std::exchange(blocks, {}) << partBlocks(worksheet.parts[part], part, content, cache));
        }
    }
}

void SheetPages::add(const QList<Block>& blocks)
{
    double height = 0;
    for (const Block& block : blocks) {
        height += block.height;
    }
    if (height > m_heightLeft) {
        m_pages.emplace_back();
        m_heightLeft = sheetTextHeight;
    }
    m_pages.last() << blocks;
    m_heightLeft -= height;
}

void SheetPages::paint(Canvas& canvas, qsizetype page) const
{
    double top = sheetMargin;
    for (const Block& block : m_pages[page]) {
        block.paint(canvas, top);
        top += block.height;
    }
    canvas.text({sheetMargin, pageSize.height() - sheetMargin + 12, sheetTextWidth, 16},
                filled(Tr::tr("%1 · page %2 of %3"), m_label, page + 1, count()), {11, canvas.colours().muted});
}

SheetPdf::SheetPdf(QIODevice& device, const QString& title) : m_writer(std::make_unique<QPdfWriter>(&device))
{
    m_writer->setTitle(title);
    m_writer->setCreator(u"MOVA Lab"_s);
    m_writer->setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Portrait, {}});
    m_writer->setResolution(96); // a page is then as large as SheetPages::pageSize
    m_painter.begin(m_writer.get());
}

SheetPdf::~SheetPdf() = default;

void SheetPdf::add(const SheetPages& pages)
{
    for (qsizetype page = 0; page < pages.count(); ++page) {
        if (std::exchange(m_hasPage, true)) {
            m_writer->newPage();
        }
        Canvas canvas(m_painter, lightColours());
        pages.paint(canvas, page);
    }
}

Warnings letterWarnings(const QList<Student>& students)
{
    constexpr qsizetype mostNamed = 10;
    QStringList sheets;
    for (qsizetype index = 0; index < students.size(); ++index) {
        if (!hasAllLetters(students[index].name + u' ' + students[index].id)) {
            sheets << QString::number(index + 1);
        }
    }
    if (sheets.isEmpty()) {
        return {};
    }
    return {
        {Warning::Id::MissingLetters,
         Tr::tr("No font on this computer has all letters of the names on these sheets: %1. They would be printed as "
                "boxes. Install a font that has them, or go by the sheet's number and id.")
             .arg(sheets.mid(0, mostNamed).join(u", ") + (sheets.size() > mostNamed ? u", …"_s : QString()))}};
}

} // namespace movalab::homework
