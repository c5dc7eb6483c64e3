#include "gui/key_list.h"

#include "workflow/signing.h"

namespace movalab {

KeyList::KeyList(const QString& home, QObject* parent) : QObject(parent), m_keyring(home), m_keys{exampleKey()}
{
    connect(&m_loading, &Job::failed, this, &KeyList::report);
    m_loading.start([home](Progress& progress) { return Keyring(home).load(progress); },
                    [this](const Keyring::Contents& contents) { takeLoaded(contents); });
}

void KeyList::takeLoaded(const Keyring::Contents& contents)
{
    for (const Key& key : contents.keys) {
        // It may have been imported while the keyring was loading.
        if (std::ranges::find(m_keys, key.id(), &Key::id) == m_keys.end()) {
            m_keys.insert(m_keys.end() - 1, key);
        }
    }
    emit changed();
    if (!contents.problems.isEmpty()) {
        report(contents.problems.join(u'\n'));
    }
}

void KeyList::report(const QString& problems)
{
    m_problems = problems;
    emit loadFailed();
}

bool KeyList::add(const Key& key)
{
    if (key.id() == exampleKey().id() || !m_keyring.add(key)) {
        return false;
    }
    std::erase_if(m_keys, [&key](const Key& held) { return held.id() == key.id(); });
    m_keys.insert(m_keys.begin(), key);
    emit changed();
    return true;
}

void KeyList::remove(const KeyId& id)
{
    m_keyring.remove(id);
    std::erase_if(m_keys, [id](const Key& held) { return held.id() == id; });
    emit changed();
}

} // namespace movalab
