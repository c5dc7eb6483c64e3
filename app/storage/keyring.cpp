#include "storage/keyring.h"

#include <QDateTime>
#include <QStandardPaths>

namespace movalab {
namespace {

/// Whether the file exists and holds a valid key. A damaged file is renamed, never deleted, to free its name.
bool keepIfSound(const QString& path)
{
    if (!QFile::exists(path)) {
        return false;
    }
    try {
        std::ignore = readKey(path);
        return true;
    } catch (const UserError&) {
        QFile::rename(path, u"%1.damaged-%2"_s.arg(path, QString::number(QDateTime::currentMSecsSinceEpoch())));
        return false;
    }
}

/// Whether the file still has the key's passphrase, or like the key has none. Another window may have changed that.
bool hasSameLock(const Key& key, const StoredFile& file)
{
    const std::optional<Encrypted> lock = aboutFile(file.path, [&file] { return lockOfKeyFile(file.root); });
    return key.hasLock(lock ? &*lock : nullptr);
}

} // namespace

QString homeFolder()
{
    const QString chosen = qEnvironmentVariable("MOVALAB_HOME");
    return chosen.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + u"/movalab"_s
                            : chosen;
}

QString Keyring::pathOf(const KeyId& id, Format format) const
{
    return m_folder.filePath(hex(id.bytes) + fileEnding(format));
}

QString Keyring::pathOf(const Key& key) const
{
    return pathOf(key.id(), key.isOwn() ? Format::SecretKey : Format::PublicKey);
}

Keyring::Contents Keyring::load(const std::vector<Key>& known, Progress& progress) const
{
    clearAbandonedDrafts(folder());
    QHash<QString, const Key*> knownByPath;
    for (const Key& key : known) {
        knownByPath.insert(pathOf(key), &key);
    }
    Contents contents;
    const QStringList patterns{u'*' + fileEnding(Format::SecretKey), u'*' + fileEnding(Format::PublicKey)};
    for (const QFileInfo& file : QDir(m_folder.path()).entryInfoList(patterns, QDir::Files, QDir::Time)) {
        try {
            const Key* knownKey = knownByPath.value(file.filePath());
            const StoredFile stored = readStoredFile(file.filePath(), {Format::SecretKey, Format::PublicKey});
            const Key key = knownKey && hasSameLock(*knownKey, stored) ? *knownKey : readKey(stored, progress);
            // remove() would miss a file under another name, so its key would come back after being deleted.
            if (file.filePath() != pathOf(key)) {
                throw fileError(file.filePath(),
                                Tr::tr("This key was put here by hand. Import it, then move it away."));
            }
            if (key.isOwn() || !QFile::exists(pathOf(key.id(), Format::SecretKey))) {
                contents.keys.push_back(key);
            }
        } catch (const UserError& error) {
            contents.problems << error.message();
        }
    }
    return contents;
}

bool Keyring::holds(const Key& key) const
{
    return QFile::exists(pathOf(key)) || QFile::exists(pathOf(key.id(), Format::SecretKey));
}

bool Keyring::add(const Key& key) const
{
    const QString secretPath = pathOf(key.id(), Format::SecretKey);
    const QString publicPath = pathOf(key.id(), Format::PublicKey);
    if (keepIfSound(secretPath) || (!key.isOwn() && keepIfSound(publicPath))) {
        return false;
    }
    if (!m_folder.mkpath(u"."_s)) {
        throw fileError(m_folder.path(), Tr::tr("The keyring's folder cannot be made."));
    }
    QFile::setPermissions(m_folder.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    const Format format = key.isOwn() ? Format::SecretKey : Format::PublicKey;
    writeObject(pathOf(key.id(), format), toJson(key, format), IfExists::Refuse);
    if (key.isOwn()) {
        QFile::remove(publicPath);
    }
    return true;
}

void Keyring::replace(const Key& key) const
{
    writeObject(pathOf(key), toJson(key, Format::SecretKey), IfExists::Replace);
}

void Keyring::remove(const KeyId& id) const
{
    for (const Format format : {Format::PublicKey, Format::SecretKey}) {
        QFile file(pathOf(id, format));
        if (file.exists() && !file.remove()) {
            throw fileError(file.fileName(), Tr::tr("The key cannot be deleted (%1).").arg(file.errorString()));
        }
    }
}

} // namespace movalab
