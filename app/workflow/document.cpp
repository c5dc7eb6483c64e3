#include "workflow/document.h"

#include "base/sha256.h"
#include "storage/stored_file.h"
#include "workflow/tuned/stream_hashing.h"

#include <QRegularExpression>

#include <cstdio>

namespace movalab {
namespace {

void hashStream(Sha256& hash, QFile& file, const QString& name, Progress& progress)
{
    const qint64 total = file.size();
    qint64 done = 0;
    hashWhileReading(hash, [&](std::span<std::uint8_t> block) {
        const qint64 length = file.read(reinterpret_cast<char*>(block.data()), std::ssize(block));
        if (length < 0) {
            throw fileError(name, Tr::tr("The file cannot be read (%1).").arg(file.errorString()));
        }
        if (length > 0) {
            done += length;
            progress.report(done, total);
        }
        return static_cast<std::size_t>(length);
    });
}

} // namespace

Digest digestOf(const Document& document, Progress& progress)
{
    Sha256 hash;
    if (document.source == Document::Source::Text) {
        hash.update(viewOf(document.content.toUtf8()));
    } else if (document.source == Document::Source::File) {
        QFile file(document.content);
        openToRead(file);
        hashStream(hash, file, document.content, progress);
    } else {
        QFile input;
        if (!input.open(fileno(stdin), QIODevice::ReadOnly | QIODevice::Unbuffered)) {
            throw UserError(Tr::tr("Standard input cannot be read."));
        }
        hashStream(hash, input, Tr::tr("standard input"), progress);
    }
    return hash.update(viewOf(document.appended)).finish();
}

Document altered(Document document)
{
    static const QRegularExpression raisableDigit(u"[0-8]"_s);
    if (document.source != Document::Source::Text) {
        document.appended += '!';
    } else if (const qsizetype at = document.content.indexOf(raisableDigit); at >= 0) {
        document.content[at] = QChar(document.content.at(at).unicode() + 1);
    } else {
        document.content += u'!';
    }
    return document;
}

Document withOrdinaryBlanks(Document document)
{
    static const QRegularExpression lineEnd(uR"(\r\n?|[\x{2028}\x{2029}\x{FDD0}\x{FDD1}])"_s);
    if (document.source == Document::Source::Text) {
        document.content.replace(QChar::Nbsp, u' ').replace(lineEnd, u"\n"_s);
    }
    return document;
}

} // namespace movalab
