#include "workflow/open_files.h"

#include "common/typed_path.h"
#include "storage/signature_file.h"
#include "storage/words.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTextStream>

namespace movalab {
namespace {

bool isOwnFile(const QString& path)
{
    // The ending counts too, so that a damaged key gets its error and is not offered for signing.
    const auto ownEndings = {Format::PublicKey,  Format::SecretKey, Format::Signature, Format::PreparedRun,
                             Format::Transcript, Format::Task,      Format::Answers};
    return std::ranges::any_of(ownEndings,
                               [&path](Format format) {
                                   // A browser or an e-mail program may have added ".txt".
                                   return path.endsWith(fileEnding(format), Qt::CaseInsensitive) ||
                                          path.endsWith(fileEnding(format) + u".txt"_s, Qt::CaseInsensitive);
                               }) ||
           sniffFormat(path);
}

/// A Markdown file may as well be a document to sign, so it counts as a lesson only if it has a lesson's instructions.
bool isLessonFile(const QString& path)
{
    static const QRegularExpression instruction(
        uR"((*ANYCRLF)^\h*(show\h*:\h*(\{|none\h*$)|\?\h.*\R+\h*(- \[[ x]\]\h|answer:|hint:)))"_s,
        QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption);
    constexpr qint64 bytesToLookAt = 32L * 1024;
    if (path.endsWith(u".movalesson", Qt::CaseInsensitive) || path.endsWith(u".movalesson.txt", Qt::CaseInsensitive)) {
        return true;
    }
    QFile file(path);
    return path.endsWith(u".md", Qt::CaseInsensitive) && QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
           instruction.match(QTextStream(file.read(bytesToLookAt)).readAll()).hasMatch();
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
    case Format::Task:
    case Format::Answers:
        opened.studentWork = file;
        break;
    case Format::Assignment:
        opened.assignmentPath = file.path;
        break;
    }
}

} // namespace

OpenedFiles openFiles(const QStringList& paths, Progress& progress)
{
    OpenedFiles opened;
    for (const QString& typed : paths) {
        const QString path = typedInputPath(typed);
        try {
            if (isLessonFile(path)) {
                opened.lessonPath = path;
            } else if (isOwnFile(path)) {
                openOwnFile(readStoredFile(path), opened, progress);
            } else {
                QFile document(path);
                openToRead(document);
                opened.documentPath = path;
            }
        } catch (const UserError& error) {
            // A damaged signature still goes to the Check panel, which shows its error. Otherwise an earlier signature
            // would stay there.
            if (QFileInfo(path).isFile() &&
                QFileInfo(path).fileName().contains(fileEnding(Format::Signature), Qt::CaseInsensitive)) {
                opened.signaturePath = path;
            } else {
                opened.problems << Tr::tr("Not opened: %1").arg(error.message());
            }
        }
    }
    return opened;
}

std::optional<QString> documentBeside(const QString& signaturePath)
{
    static const QRegularExpression signatureName(
        uR"(\A(?<whole>(?<document>.+?)(?:\.converted)?(?<copy> ?\(\d+\))?)\.movasig(?<laterCopy> ?\(\d+\))?(?:\.txt|\.json)?\z)"_s,
        QRegularExpression::CaseInsensitiveOption);
    const QFileInfo signature(signaturePath);
    const QRegularExpressionMatch match = signatureName.match(signature.fileName());
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const auto beside = [&signature](const QString& name) { return QFileInfo(signature.path() + u'/' + name); };
    const QFileInfo exact = beside(match.captured(u"whole"));
    if (exact.isFile() && !match.hasCaptured(u"laterCopy")) {
        return exact.filePath();
    }
    // If the document was downloaded again too, as "exam (1).txt", only the user knows which one is meant.
    const QFileInfo document = beside(match.captured(u"document"));
    const QString copy = match.captured(u"copy") + match.captured(u"laterCopy");
    const bool hasCopy =
        !copy.isEmpty() && beside(document.completeBaseName() + copy + u'.' + document.suffix()).exists();
    return document.isFile() && !hasCopy ? std::optional(document.filePath()) : std::nullopt;
}

Key keyFromPastedText(const QString& text, Progress& progress)
{
    if (text.contains(u'{')) {
        return readKey(
            storedFileFrom(Tr::tr("The pasted text"), text.trimmed().toUtf8(), {Format::PublicKey, Format::SecretKey}),
            progress);
    }
    if (const QString path = typedInputPath(text); QFileInfo(path).isFile()) {
        return readKey(path, progress);
    }
    throw UserError(Tr::tr("The clipboard holds no key. Copy the whole text of a .pmova file, from its first “{” to "
                           "its last “}”, and paste again."));
}

std::optional<QString> wordsInFile(const QString& path)
{
    constexpr qint64 mostBytes = 500;
    QFile file(path);
    openToRead(file);
    const QString text = file.size() <= mostBytes ? QTextStream(&file).readAll() : QString();
    return looksLikeSignatureWords(text) ? std::optional(text.simplified()) : std::nullopt;
}

} // namespace movalab
