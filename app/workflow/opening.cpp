#include "workflow/opening.h"

#include "store/signature_file.h"

#include <QFileInfo>

namespace movalab {
namespace {

bool hasEnding(const QString& path, Format format)
{
    return path.endsWith(fileEnding(format), Qt::CaseInsensitive);
}

bool isOwnFile(const QString& path)
{
    // The ending counts too, so that a damaged key gets its error and is not offered for signing.
    const auto ownEndings = {Format::PublicKey, Format::SecretKey, Format::Signature, Format::PreparedRun,
                             Format::Transcript};
    return std::ranges::any_of(ownEndings, [&path](Format format) { return hasEnding(path, format); }) ||
           sniffFormat(path);
}

void openOwnFile(const StoredFile& file, OpenedFiles& opened, Progress& progress)
{
    switch (file.format) {
    case Format::PublicKey:
    case Format::SecretKey:
        opened.keys.push_back(readKey(file, progress));
        break;
    case Format::Signature:
        std::ignore = readSignature(file);
        opened.signaturePath = file.path;
        break;
    case Format::PreparedRun:
        opened.preparedRun = readPreparedRun(file, progress);
        break;
    case Format::Transcript:
        opened.transcript = readTranscript(file, progress);
        break;
    case Format::Results:
        opened.results = readResults(file);
        break;
    }
}

} // namespace

OpenedFiles openFiles(const QStringList& paths, Progress& progress)
{
    OpenedFiles opened;
    for (const QString& path : paths) {
        try {
            if (isOwnFile(path)) {
                openOwnFile(readStoredFile(path), opened, progress);
            } else {
                QFile document(path);
                openToRead(document);
                opened.documentPath = path;
            }
        } catch (const UserError& error) {
            opened.problems << error.message();
        }
    }
    if (opened.signaturePath && !opened.documentPath && hasEnding(*opened.signaturePath, Format::Signature)) {
        const QString beside = opened.signaturePath->chopped(fileEnding(Format::Signature).size());
        opened.documentPath = QFileInfo(beside).isFile() ? std::optional(beside) : std::nullopt;
    }
    return opened;
}

} // namespace movalab
