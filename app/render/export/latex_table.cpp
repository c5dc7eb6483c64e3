#include "render/export/latex_table.h"

#include "common/user_error.h"
#include "text/escaping.h"

#include <QtMath>

#include <numeric>
#include <span>

namespace movalab {
namespace {

// Lengths are in TeX's points, for type of the size \footnotesize in a document of 10 points.
constexpr double articleTextWidth = 345;
constexpr double pointsPerMillimetre = 72.27 / 25.4;
constexpr double columnDistance = 7;
constexpr qsizetype linesOnAPage = 44;

/// An estimate of a text's width in Computer Modern, which errs on the wide side.
double typesetWidth(const QString& text)
{
    const auto widthOf = [](QChar character) {
        for (const auto& [letters, width] :
             {std::pair(u"il.,'", 2.4), {u" fj", 2.9}, {u"rst()", 3.4}, {u"cez:", 3.8}, {u"0123456789ago", 4.3}}) {
            if (QStringView(letters).contains(character)) {
                return width;
            }
        }
        if (character.isLower() && !QStringView(u"mw").contains(character)) {
            return 5.1;
        }
        const bool isWidest =
            QStringView(u"MW").contains(character) || (character.unicode() > 0x2000 && !character.isNumber());
        return isWidest ? 8.8 : 7.2;
    };
    return std::transform_reduce(text.begin(), text.end(), 0.0, std::plus(), widthOf);
}

double typesetWidth(const TextTable::Column& column)
{
    double width = 0;
    for (const QString& text : column.heading.split(u'\n') + column.cells) {
        width = std::max(width, typesetWidth(text));
    }
    return width;
}

/// The columns of one tabular, and the width of its first one if its texts have to be wrapped.
struct TabularPart {
    TextTable table;
    std::optional<double> wrapsAt;
};

/// Decides which columns a table has, and in how many parts.
class ColumnPlanner {
public:
    ColumnPlanner(const TextTable& all, const FigureSettings& settings)
        : m_width(std::min(settings.widthMillimetres * pointsPerMillimetre, articleTextWidth))
    {
        checkColumns(all, settings.columns);
        const TextTable filled = all.withoutEmptyColumns();
        m_chosen.columns = {filled.columns.front()};
        for (const QString& id : settings.columns) {
            const auto column = std::ranges::find(filled.columns, id, &TextTable::Column::id);
            if (column != filled.columns.end() && !m_chosen.ids().contains(id)) {
                m_chosen.columns.push_back(*column);
            }
        }
        if (settings.columns.isEmpty()) {
            chooseUsual(filled);
        }
    }

    [[nodiscard]] const TextTable& chosen() const { return m_chosen; }

    /// The parts into which the columns fall. Each part starts with the column that names the rows.
    [[nodiscard]] std::vector<TabularPart> parts() const
    {
        const TextTable::Column& names = m_chosen.columns.front();
        const double namesWidth = std::min(typesetWidth(names), m_width / 3);
        std::vector<TabularPart> parts{{{{names}}, std::nullopt}};
        double others = 0;
        for (const TextTable::Column& column : std::span(m_chosen.columns).subspan(1)) {
            const double width = typesetWidth(column) + columnDistance;
            if (others > 0 && namesWidth + others + width > m_width) {
                parts.push_back({{{names}}, std::nullopt});
                others = 0;
            }
            others += width;
            parts.back().table.columns.push_back(column);
            if (typesetWidth(names) + others > m_width) {
                parts.back().wrapsAt = std::max(m_width - others, m_width / 8);
            }
        }
        return parts;
    }

private:
    /// Takes the essential columns, and then others in their order until one has no room.
    void chooseUsual(const TextTable& filled)
    {
        double free = m_width + columnDistance;
        for (const TextTable::Column& column : filled.columns) {
            free -= column.isEssential ? typesetWidth(column) + columnDistance : 0;
        }
        for (const TextTable::Column& column : std::span(filled.columns).subspan(1)) {
            free -= column.isEssential ? 0 : typesetWidth(column) + columnDistance;
            if (column.isEssential || free >= 0) {
                m_chosen.columns.push_back(column);
            }
        }
    }

    double m_width;
    TextTable m_chosen;
};

/// The text with places where TeX may break any word that is too long for a line of this width.
QString breakableLatex(const QString& text, double width)
{
    QStringList words = text.split(u' ');
    for (QString& word : words) {
        if (typesetWidth(word) <= width) {
            word = latexText(word);
            continue;
        }
        QStringList letters;
        for (const char32_t letter : word.toUcs4()) {
            letters << latexText(QString::fromUcs4(&letter, 1));
        }
        word = letters.join(uR"(\hspace{0pt})");
    }
    return words.join(u' ');
}

QString headingLatex(const QString& heading)
{
    QStringList lines = heading.split(u'\n');
    std::ranges::transform(lines, lines.begin(), latexText);
    return lines.size() == 1 ? lines.first()
                             : uR"(\begin{tabular}[b]{@{}r@{}}%1\end{tabular})"_s.arg(lines.join(uR"(\\)"));
}

/// A tabular with the rows from `first` to before `end`, and below it the footnotes of its columns.
QStringList tabularLines(const TabularPart& part, qsizetype first, qsizetype end)
{
    const std::vector<TextTable::Column>& columns = part.table.columns;
    const QString names = part.wrapsAt ? u"p{%1pt}"_s.arg(qFloor(*part.wrapsAt)) : u"l"_s;
    const QString rule = uR"(\hline)"_s;
    QStringList headings;
    std::ranges::transform(columns, std::back_inserter(headings), headingLatex, &TextTable::Column::heading);
    QStringList lines{uR"(\begin{tabular}{@{}%1%2@{}})"_s.arg(names, QString(std::ssize(columns) - 1, u'r')), rule,
                      headings.join(u" & ") + uR"( \\)"_s, rule};
    for (qsizetype row = first; row < end; ++row) {
        QStringList cells;
        std::ranges::transform(columns, std::back_inserter(cells),
                               [row](const TextTable::Column& column) { return latexText(column.cells[row]); });
        if (part.wrapsAt) {
            cells.first() = uR"(\parbox[t]{\linewidth}{\raggedright %1\strut})"_s.arg(
                breakableLatex(columns.front().cells[row], *part.wrapsAt));
        }
        lines << cells.join(u" & ") + uR"( \\)"_s;
    }
    lines << rule << uR"(\end{tabular}\par)"_s;
    for (const QString& footnote : part.table.footnotes()) {
        lines << uR"(\smallskip %1\par)"_s.arg(latexText(footnote));
    }
    return lines;
}

/// The row before which a page that starts at `first` ends. Without a package, a table cannot break across pages.
qsizetype endOfPage(const TabularPart& part, qsizetype first)
{
    qsizetype end = first;
    for (qsizetype lines = 0; end < part.table.rowCount() && lines < linesOnAPage; ++end) {
        lines += part.wrapsAt ? qCeil(typesetWidth(part.table.columns.front().cells[end]) / *part.wrapsAt) : 1;
    }
    return end;
}

QString tableCaptionOf(const ExportableResult& exportable, const FigureSettings& settings)
{
    const chart::Chart texts =
        settings.annotated({.title = exportable.tableTitle(), .caption = exportable.chart().caption});
    const bool needsStop = !texts.title.isEmpty() && !QStringView(u".?!").contains(texts.title.back());
    return (texts.title + (needsStop ? u". "_s : u" "_s) + texts.caption).trimmed();
}

} // namespace

void checkColumns(const TextTable& table, const QStringList& ids)
{
    for (const QString& id : ids) {
        if (!table.ids().contains(id)) {
            throw UserError(Tr::tr("“%1” is not a column of this table. Choose from %2.")
                                .arg(printable(id, 30), table.ids().join(u", ")));
        }
    }
}

QStringList latexColumnsOf(const ExportableResult& exportable, const FigureSettings& settings)
{
    return ColumnPlanner(exportable.table(), settings).chosen().ids().mid(1);
}

bool isLatexTableSplit(const ExportableResult& exportable, const FigureSettings& settings)
{
    return ColumnPlanner(exportable.table(), settings).parts().size() > 1;
}

QByteArray latexTableOf(const ExportableResult& exportable, const FigureSettings& settings)
{
    const QString caption = tableCaptionOf(exportable, settings);
    const QString smallType = uR"(\footnotesize\setlength{\tabcolsep}{%1pt})"_s.arg(columnDistance / 2);
    QStringList lines;
    for (const TabularPart& part : ColumnPlanner(exportable.table(), settings).parts()) {
        for (qsizetype first = 0; first == 0 || first < part.table.rowCount();) {
            const qsizetype end = endOfPage(part, first);
            if (caption.isEmpty()) {
                lines << uR"(\par{%1\noindent)"_s.arg(smallType) << tabularLines(part, first, end) << uR"(}\medskip)"_s;
            } else {
                const QString text =
                    lines.isEmpty() ? breakableLatex(caption, articleTextWidth / 3) : latexText(Tr::tr("Continued."));
                lines << uR"(\begin{table}[htbp])"_s << uR"(\caption{%1}\smallskip)"_s.arg(text)
                      << uR"(\centering)"_s + smallType << tabularLines(part, first, end) << uR"(\end{table})"_s;
            }
            first = std::max<qsizetype>(end, 1);
        }
    }
    return (lines.join(u'\n') + u'\n').toUtf8();
}

} // namespace movalab
