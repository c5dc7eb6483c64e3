#pragma once

#include "store/keyring.h"
#include "workflow/job.h"

namespace movalab {

/// The keyring as every panel sees it: the stored keys, newest first, and then the built-in example.
class KeyList : public QObject {
    Q_OBJECT

public:
    /// Loads in the background, since every key is checked in full.
    KeyList(const QString& home, QObject* parent);

    [[nodiscard]] const std::vector<Key>& keys() const { return m_keys; }
    /// What went wrong in loading, as plain text.
    [[nodiscard]] const QString& problems() const { return m_problems; }

    /// Returns false if the list holds as much of this key already. Both throw UserError.
    bool add(const Key& key);
    void remove(const KeyId& id);

signals:
    void changed();
    void loadFailed();

private:
    void takeLoaded(const Keyring::Contents& contents);
    void report(const QString& problems);

    Keyring m_keyring;
    std::vector<Key> m_keys;
    QString m_problems;
    Job m_loading;
};

} // namespace movalab
