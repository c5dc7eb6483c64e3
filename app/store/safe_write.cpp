#include "store/safe_write.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QUuid>

namespace movalab {
namespace {

UserError writeError(const QString& path, const QString& reason)
{
    return fileError(path, Tr::tr("The file cannot be written (%1).").arg(reason));
}

/// Returns what went wrong, if anything did.
std::optional<QString> saveAtomically(const QString& path, const QByteArray& bytes, std::optional<Format> format)
{
    QSaveFile file(path);
    // The explicit flush matters: in Qt 6.4 commit() overlooks a failed one, and renames a short file into place.
    const bool saved = file.open(QIODevice::WriteOnly) &&
                       (format != Format::SecretKey || file.setPermissions(QFile::ReadOwner | QFile::WriteOwner)) &&
                       file.write(bytes) == bytes.size() && file.flush() && file.commit();
    return saved ? std::nullopt : std::optional(file.errorString());
}

} // namespace

void checkWritable(const QString& path, IfExists ifExists, std::optional<Format> format)
{
    const QFileInfo target(path);
    if (target.isDir() || target.fileName().isEmpty()) {
        throw fileError(path, Tr::tr("This is a folder. Give a file name."));
    }
    if (!target.dir().exists()) {
        throw fileError(path, Tr::tr("The folder for this file does not exist."));
    }
    if (!target.exists() && !target.isSymbolicLink()) {
        return;
    }
    if (const std::optional<Format> existing = sniffFormat(path); existing && existing != format) {
        throw fileError(
            path, Tr::tr("This file is %1, which would be lost. Choose another name.").arg(formatNoun(*existing)));
    }
    if (ifExists == IfExists::Refuse) {
        throw fileError(path, Tr::tr("The file exists already. Choose another name, or add --force to replace it."));
    }
    if (target.exists() && !target.isFile()) {
        throw fileError(path, Tr::tr("This is not a regular file. Give a file name."));
    }
}

void writeFile(const QString& path, const QByteArray& bytes, IfExists ifExists, std::optional<Format> format)
{
    checkWritable(path, ifExists, format);
    if (ifExists == IfExists::Replace) {
        if (const auto failure = saveAtomically(path, bytes, format)) {
            throw writeError(path, *failure);
        }
        return;
    }
    // QSaveFile always replaces and QFile::rename never does, so a file that appeared meanwhile is safe too.
    QFile draft(QFileInfo(path).dir().filePath(u".movalab-%1.part"_s.arg(QUuid::createUuid().toString(QUuid::Id128))));
    if (const auto failure = saveAtomically(draft.fileName(), bytes, format)) {
        throw writeError(path, *failure);
    }
    if (!draft.rename(path)) {
        const QString reason = draft.errorString();
        draft.remove();
        throw writeError(path, reason);
    }
}

void writeObject(const QString& path, const QJsonObject& object, IfExists ifExists)
{
    writeFile(path, serialize(object), ifExists, formatOf(JsonField(object)));
}

void checkNotAnInput(const QString& output, const QStringList& inputs)
{
    const QString target = QFileInfo(output).canonicalFilePath();
    for (const QString& input : inputs) {
        if (!target.isEmpty() && QFileInfo(input).canonicalFilePath() == target) {
            throw fileError(output, Tr::tr("This file is one of the inputs, and would be lost. Choose another name."));
        }
    }
}

} // namespace movalab
