#include "text/document_text.h"

#include "common/language.h"
#include "storage/stored_file.h"

#include <QFileInfo>
#include <QLocale>
#include <QRegularExpression>
#include <QStringDecoder>

namespace movalab {
namespace {

/// A short phrase for each thing in the text that the eye would miss.
QStringList unseenTraits(const QString& text)
{
    static const QRegularExpression blankAtLineEnd(uR"(\h(?:\R|\z))"_s);
    static const QRegularExpression unusualSpace(uR"([^\P{Zs} ])"_s);
    static const QRegularExpression invisible(uR"((?!\A\x{FEFF})\p{Cf})"_s);
    QStringList traits;
    if (text.startsWith(QChar::ByteOrderMark)) {
        traits << Tr::tr("starts with a byte-order mark");
    }
    if (text.contains(u"\r\n")) {
        traits << Tr::tr("has Windows line ends (CRLF)");
    }
    if (text.contains(unusualSpace)) {
        traits << Tr::tr("has no-break or other unusual spaces");
    }
    if (text.contains(invisible)) {
        traits << Tr::tr("has invisible characters");
    }
    if (text.contains(blankAtLineEnd)) {
        traits << Tr::tr("has blanks at the end of a line");
    }
    if (text.endsWith(u'\n')) {
        traits << Tr::tr("ends with a line break");
    }
    return traits;
}

/// The file's text if it is short and UTF-8, and otherwise nothing.
QString textOfFile(const QString& path)
{
    constexpr qint64 mostBytes = 1 << 20;
    QFile file(path);
    openToRead(file);
    if (file.size() > mostBytes) {
        return {};
    }
    QStringDecoder decode(QStringConverter::Utf8, QStringConverter::Flag::ConvertInitialBom);
    const QString text = decode(file.read(mostBytes));
    return decode.hasError() || text.contains(QChar::Null) ? QString() : text;
}

} // namespace

QString shortDigest(const Digest& digest)
{
    const std::span bytes(digest.bytes);
    return hex(bytes.first(2)) + u' ' + hex(bytes.subspan(2, 2));
}

QString sizeText(qint64 bytes)
{
    return Tr::plural("%1 bytes", "%1 byte", bytes).arg(textLocale().toString(bytes));
}

QString documentFacts(const Document& document, Progress& progress)
{
    const bool isText = document.source == Document::Source::Text;
    const qint64 size = isText ? document.content.toUtf8().size() : QFileInfo(document.content).size();
    QStringList facts{sizeText(size), Tr::tr("digest %1").arg(shortDigest(digestOf(document, progress)))};
    return (facts << unseenTraits(isText ? document.content : textOfFile(document.content))).join(u" · ");
}

} // namespace movalab
