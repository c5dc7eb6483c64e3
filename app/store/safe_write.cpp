#include "store/safe_write.h"

#include "store/stored_file.h"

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
std::optional<QString> saveAtomically(const QString& path, const QByteArray& bytes, Privacy privacy)
{
    QSaveFile file(path);
    // The explicit flush matters: in Qt 6.4 commit() overlooks a failed one, and renames a short file into place.
    const bool saved = file.open(QIODevice::WriteOnly) &&
                       (privacy == Privacy::Ordinary || file.setPermissions(QFile::ReadOwner | QFile::WriteOwner)) &&
                       file.write(bytes) == bytes.size() && file.flush() && file.commit();
    return saved ? std::nullopt : std::optional(file.errorString());
}

} // namespace

void checkWritable(const QString& path, IfExists ifExists, Privacy privacy)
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
    if (privacy == Privacy::Ordinary && sniffFormat(path) == Format::SecretKey) {
        throw fileError(path, Tr::tr("This file is a secret key, which would be lost. Choose another name."));
    }
    if (ifExists == IfExists::Refuse) {
        throw fileError(path, Tr::tr("The file exists already. Choose another name, or add --force to replace it."));
    }
    if (target.exists() && !target.isFile()) {
        throw fileError(path, Tr::tr("This is not a regular file. Give a file name."));
    }
}

void writeFile(const QString& path, const QByteArray& bytes, IfExists ifExists, Privacy privacy)
{
    checkWritable(path, ifExists, privacy);
    if (ifExists == IfExists::Replace) {
        if (const auto failure = saveAtomically(path, bytes, privacy)) {
            throw writeError(path, *failure);
        }
        return;
    }
    // QSaveFile always replaces and QFile::rename never does, so a file that appeared meanwhile is safe too.
    QFile draft(QFileInfo(path).dir().filePath(u".movalab-%1.part"_s.arg(QUuid::createUuid().toString(QUuid::Id128))));
    if (const auto failure = saveAtomically(draft.fileName(), bytes, privacy)) {
        throw writeError(path, *failure);
    }
    if (!draft.rename(path)) {
        const QString reason = draft.errorString();
        draft.remove();
        throw writeError(path, reason);
    }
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
