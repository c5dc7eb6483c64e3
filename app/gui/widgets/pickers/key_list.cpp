#include "gui/widgets/pickers/key_list.h"

#include "text/key_text.h"
#include "workflow/signing.h"

namespace movalab {

KeyList::KeyList(const QString& home, QObject* parent)
    : QObject(parent), m_home(home), m_keyring(Keyring(home)), m_keys{exampleKey()}
{
    connect(&m_loading, &Job::failed, this, &KeyList::report);
    connect(&m_watcher, &FileWatcher::changed, this, [this] {
        forgetDeletedKeys();
        load();
    });
    m_watcher.watchFolder(keyring().folder());
    load();
}

KeyList::KeyList(QObject* parent) : QObject(parent), m_keys{exampleKey()} {}

const Keyring& KeyList::keyring() const
{
    if (!m_keyring) {
        throw UserError(Tr::tr("A lesson has only the example key, and cannot change your keyring."));
    }
    return *m_keyring;
}

void KeyList::load()
{
    m_loading.start([home = m_home, known = m_keys](Progress& progress) { return Keyring(home).load(known, progress); },
                    std::bind_front(&KeyList::takeLoaded, this));
}

void KeyList::forgetDeletedKeys()
{
    if (std::erase_if(m_keys, [this](const Key& key) { return key != exampleKey() && !keyring().holds(key); }) > 0) {
        emit changed(Origin::Elsewhere);
    }
}

bool KeyList::insert(const Key& key, std::size_t place)
{
    const auto held = std::ranges::find(m_keys, key.id(), &Key::id);
    if (held == m_keys.end()) {
        m_keys.insert(m_keys.begin() + static_cast<std::ptrdiff_t>(place), key);
        return true;
    }
    if (held->isOwn() || !key.isOwn()) {
        return false;
    }
    *held = key;
    return true;
}

void KeyList::takeLoaded(const Keyring::Contents& contents)
{
    bool hasNew = false;
    std::size_t place = 0;
    for (const Key& key : contents.keys) {
        // The key may have been deleted while the keyring was loading.
        if (keyring().holds(key)) {
            // Another window may have changed the key's passphrase.
            if (const auto held = std::ranges::find(m_keys, key.id(), &Key::id);
                held != m_keys.end() && !held->hasLock(key.lock()) && held->isOwn() && key.isOwn()) {
                *held = key;
                hasNew = true;
            }
            hasNew |= insert(key, std::min(place++, m_keys.size() - 1));
        }
    }
    const Origin origin = std::exchange(m_hasLoaded, true) ? Origin::Elsewhere : Origin::ThisWindow;
    if (hasNew) {
        emit changed(origin);
    }
    report(contents.problems.join(u'\n'));
}

void KeyList::report(const QString& problems)
{
    if (std::exchange(m_problems, problems) != problems && !problems.isEmpty()) {
        emit loadFailed();
    }
}

bool KeyList::add(const Key& key)
{
    if (key.id() == exampleKey().id()) {
        return false;
    }
    const bool isNew = keyring().add(key);
    // If another window stored the key a moment ago, it is new to this list though not to the keyring.
    if (insert(key, 0)) {
        emit changed(Origin::ThisWindow);
    }
    return isNew;
}

void KeyList::replace(const Key& key)
{
    keyring().replace(key);
    keepInMemory(key);
}

void KeyList::keepInMemory(const Key& key)
{
    std::ranges::replace(m_keys, key.id(), key, &Key::id);
    load(); // A load that began earlier would bring back the key as it was.
    emit changed(Origin::ThisWindow);
}

bool KeyList::hasNamesake(const Key& key) const
{
    return std::ranges::count(m_keys, keyName(key), keyName) > 1;
}

void KeyList::remove(const KeyId& id)
{
    keyring().remove(id);
    std::erase_if(m_keys, [id](const Key& held) { return held.id() == id; });
    emit changed(Origin::ThisWindow);
}

} // namespace movalab
