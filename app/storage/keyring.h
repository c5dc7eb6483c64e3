#pragma once

#include "storage/key_file.h"

#include <QDir>

namespace movalab {

/// The folder of the keyring and the settings: MOVALAB_HOME, or else the user's data folder.
[[nodiscard]] QString homeFolder();

/// The keys that the graphical program keeps between starts. Each is a normal key file, named after the key's id.
class Keyring {
public:
    explicit Keyring(const QString& home) : m_folder(QDir(home).filePath(u"keys"_s)) {}

    /// What load() found in the keyring's folder.
    struct Contents {
        std::vector<Key> keys; ///< the newest first
        QStringList problems;  ///< an error for each file that could not be opened; such files are left alone
    };
    /// Reads the keys and checks each in full, except those that are `known` with the same passphrase. It also clears
    /// abandoned drafts.
    [[nodiscard]] Contents load(const std::vector<Key>& known = {}, Progress& progress = Progress::unwatched()) const;

    [[nodiscard]] QString folder() const { return m_folder.path(); }
    /// Whether the keyring still has this key, with its secret if `key` has one. Another process may have deleted it.
    [[nodiscard]] bool holds(const Key& key) const;

    /// Stores the key; a secret key replaces its public key. Returns false, and changes nothing, if the keyring already
    /// has the key and `key` adds no secret to it.
    [[nodiscard]] bool add(const Key& key) const;
    /// Writes a secret key again, after its passphrase was set, changed or removed. A crash leaves the old file or the
    /// new.
    void replace(const Key& key) const;
    void remove(const KeyId& id) const;

private:
    [[nodiscard]] QString pathOf(const Key& key) const;
    [[nodiscard]] QString pathOf(const KeyId& id, Format format) const;

    QDir m_folder;
};

} // namespace movalab
