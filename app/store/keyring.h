#pragma once

#include "store/key_file.h"

#include <QDir>

namespace movalab {

/// The folder of the keyring and the settings: MOVALAB_HOME, or else the user's data folder.
[[nodiscard]] QString homeFolder();

/// The keys that the window keeps between starts: one ordinary key file each, named by the key's id.
class Keyring {
public:
    explicit Keyring(const QString& home) : m_folder(QDir(home).filePath(u"keys"_s)) {}

    struct Contents {
        std::vector<Key> keys; ///< the newest first
        QStringList problems;  ///< about files that did not open, which are left alone
    };
    [[nodiscard]] Contents load(Progress& progress = Progress::unwatched()) const;

    /// Returns false, and changes nothing, if the keyring holds as much of this key already.
    /// A secret key takes the place of its public key.
    [[nodiscard]] bool add(const Key& key) const;
    void remove(const KeyId& id) const;

private:
    [[nodiscard]] QString pathOf(const KeyId& id, Format format) const;

    QDir m_folder;
};

} // namespace movalab
