#pragma once

#include "common/file_watcher.h"
#include "common/job.h"
#include "storage/keyring.h"

namespace movalab {

/// The keyring as every panel sees it: the stored keys, newest first, and then the built-in example.
/// It follows what other windows on the same home folder add and delete.
class KeyList : public QObject {
    Q_OBJECT

public:
    /// Who made a change. The keys that were there at the start count as this window's.
    enum class Origin { ThisWindow, Elsewhere };

    /// Loads in the background, since every key is checked in full.
    KeyList(const QString& home, QObject* parent);
    /// A list with only the example key, as a lesson has. It has no keyring, so it reads and writes no file.
    explicit KeyList(QObject* parent);

    [[nodiscard]] const std::vector<Key>& keys() const { return m_keys; }
    /// What went wrong while loading the keyring; empty if nothing did.
    [[nodiscard]] const QString& problems() const { return m_problems; }

    /// Stores the key. Returns false if the keyring already has it, including any secret part that `key` has. add() and
    /// remove() throw UserError.
    bool add(const Key& key);
    void remove(const KeyId& id);
    /// Stores a listed key again, after its passphrase was set, changed or removed. Throws UserError.
    void replace(const Key& key);
    /// Takes a listed key that has just been unlocked, or locked again, in place of the one in memory. Writes no file.
    void keepInMemory(const Key& key);

    /// Whether another key has the same name.
    [[nodiscard]] bool hasNamesake(const Key& key) const;

    /// The key with which this window is answering requests, on the network or else in the lecture hall.
    [[nodiscard]] const std::optional<Key>& servedKey() const { return m_served ? m_served : m_hallKey; }
    void setServedKey(const std::optional<Key>& key) { m_served = key; }
    void setHallKey(const std::optional<Key>& key) { m_hallKey = key; }

signals:
    void changed(movalab::KeyList::Origin origin);
    void loadFailed();

private:
    /// Throws UserError if this list has no keyring.
    [[nodiscard]] const Keyring& keyring() const;
    void load();
    void forgetDeletedKeys();
    /// Inserts the key at `place`, or replaces an entry that has only its public half. Returns false if the list gains
    /// nothing by it.
    bool insert(const Key& key, std::size_t place);
    void takeLoaded(const Keyring::Contents& contents);
    void report(const QString& problems);

    QString m_home;
    std::optional<Keyring> m_keyring;
    std::vector<Key> m_keys;
    std::optional<Key> m_served;
    std::optional<Key> m_hallKey;
    QString m_problems;
    bool m_hasLoaded = false;
    FileWatcher m_watcher;
    Job m_loading;
};

} // namespace movalab
