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

    /// Returns false if the list holds as much of this key already. Both throw UserError.
    bool add(const Key& key);
    void remove(const KeyId& id);

signals:
    void changed();
    void loadFailed(const QString& problems);

private:
    void takeLoaded(const Keyring::Contents& contents);

    Keyring m_keyring;
    std::vector<Key> m_keys;
    Job m_loading;
};

} // namespace movalab
