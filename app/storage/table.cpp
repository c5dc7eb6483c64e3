#include "storage/table.h"

#include "storage/stored_file.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <csv.h>

#include <map>

namespace movalab {
namespace {

UserError tableTooLarge()
{
    return UserError(Tr::tr("A table may have at most %1 MiB, %2 columns and %3 cells.")
                         .arg(Table::mostMebibytes)
                         .arg(Table::mostColumns)
                         .arg(Table::mostCells));
}

/// The text, split at one separator by libcsv.
class TableSplit {
public:
    TableSplit(const QByteArray& bytes, char separator, bool allowsStrayQuotes)
    {
        csv_parser parser{};
        csv_init(&parser, CSV_REPALL_NL | (allowsStrayQuotes ? 0 : CSV_STRICT | CSV_STRICT_FINI));
        csv_set_delim(&parser, static_cast<unsigned char>(separator));
        csv_set_space_func(&parser, [](unsigned char byte) { return byte == ' ' ? 1 : 0; });
        const auto size = static_cast<std::size_t>(bytes.size());
        const bool isParsed = csv_parse(&parser, bytes.constData(), size, takeCell, endRow, this) == size &&
                              csv_fini(&parser, takeCell, endRow, this) == 0;
        csv_free(&parser);
        // Where stray quotes are allowed, one that is left open would swallow the rows after it.
        isWellFormed = isParsed && !(allowsStrayQuotes && m_hasCellOverLines);
    }

    /// How many rows have the most common number of cells, among those that the separator splits at all.
    [[nodiscard]] qsizetype regularRows() const
    {
        qsizetype most = 0;
        for (const auto& [width, count] : m_rowsOfWidth) {
            most = std::max(most, width > 1 ? count : 0);
        }
        return most;
    }

    Table table;
    bool isWellFormed = false;
    bool isTooLarge = false;
    /// The row at which the reading stopped, if it is not well formed.
    qsizetype rowNumber = 1;

private:
    static void takeCell(void* bytes, std::size_t size, void* self)
    {
        auto& split = *static_cast<TableSplit*>(self);
        split.isTooLarge =
            split.isTooLarge || split.m_cells.size() >= Table::mostColumns || split.m_cellCount >= Table::mostCells;
        if (!split.isTooLarge) {
            const QString cell = QString::fromUtf8(static_cast<const char*>(bytes), static_cast<qsizetype>(size));
            split.m_hasCellOverLines = split.m_hasCellOverLines || cell.contains(u'\n');
            split.m_cells << cell.simplified();
        }
    }

    static void endRow(int /*terminator*/, void* self)
    {
        auto& split = *static_cast<TableSplit*>(self);
        const qsizetype width = split.m_cells.size();
        while (!split.m_cells.isEmpty() && split.m_cells.last().isEmpty()) {
            split.m_cells.removeLast();
        }
        if (!split.m_cells.isEmpty()) {
            // A separator that only ends a row, such as a stray tab, says nothing about the table.
            ++split.m_rowsOfWidth[split.m_cells.size() > 1 ? width : 1];
            split.m_cellCount += split.m_cells.size();
            split.table.rows.append({split.rowNumber, std::exchange(split.m_cells, {})});
        }
        ++split.rowNumber;
    }

    QStringList m_cells;
    qsizetype m_cellCount = 0;
    std::map<qsizetype, qsizetype> m_rowsOfWidth;
    bool m_hasCellOverLines = false;
};

/// Splits by the rules of CSV if the text keeps them. Otherwise a quote inside a cell counts as a letter.
TableSplit splitAt(const QByteArray& bytes, char separator)
{
    TableSplit strict(bytes, separator, false);
    if (strict.isWellFormed) {
        return strict;
    }
    TableSplit lenient(bytes, separator, true);
    return lenient.isWellFormed ? lenient : strict;
}

} // namespace

qsizetype Table::width() const
{
    qsizetype most = 0;
    for (const Row& row : rows) {
        most = std::max(most, row.cells.size());
    }
    return most;
}

Table tableFromText(const QString& text)
{
    static const QRegularExpression lineEnd(u"\r\n?"_s);
    static const QRegularExpression excelsSeparatorLine(uR"(\A"?sep=."?(?=\n))"_s);
    if (text.size() > (Table::mostMebibytes << 20)) {
        throw tableTooLarge();
    }
    const QByteArray bytes = text.normalized(QString::NormalizationForm_C)
                                 .remove(QChar::ByteOrderMark)
                                 .replace(lineEnd, u"\n"_s)
                                 .remove(excelsSeparatorLine)
                                 .toUtf8();
    // A name may hold a comma, but hardly a semicolon or a tab. So those win a tie, unless nothing splits at all.
    TableSplit best = splitAt(bytes, ',');
    for (const char separator : {';', '\t'}) {
        TableSplit other = splitAt(bytes, separator);
        if (other.regularRows() > 0 && other.regularRows() >= best.regularRows()) {
            best = std::move(other);
        }
    }
    if (best.isTooLarge) {
        throw tableTooLarge();
    }
    if (!best.isWellFormed) {
        throw UserError(Tr::tr("Row %1 has a quotation mark that is never closed.").arg(best.rowNumber));
    }
    return best.table;
}

QString readTableText(const QString& path)
{
    QFile file(path);
    openToRead(file);
    const QByteArray bytes = file.read((Table::mostMebibytes << 20) + 1);
    if (bytes.size() > (Table::mostMebibytes << 20)) {
        throw fileError(path, tableTooLarge().message());
    }
    if (bytes.startsWith("PK\x03\x04")) {
        throw fileError(path, Tr::tr("This is a spreadsheet's own file, or a zip. Save the table as “CSV UTF-8”, or "
                                     "unpack the zip."));
    }
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                          QStringConverter::Flag::Stateless);
    QString text = decode(bytes);
    if (decode.hasError() || text.contains(QChar::Null)) {
        throw fileError(path, Tr::tr("This is not UTF-8 text, so some letters would come out wrong. Save the table as "
                                     "“CSV UTF-8”."));
    }
    return text;
}

QString headerKey(const QString& header)
{
    static const QRegularExpression others(uR"([^\p{L}\p{N}])"_s);
    return header.toCaseFolded().remove(others);
}

} // namespace movalab
