#pragma once

#include "gui/widgets/controls.h"
#include "storage/key.h"

namespace movalab {

class KeyCards;
class Notice;

/// Shows one key: its name, its warnings and its two cards. Secrets are masked again whenever a key is set, until the
/// user asks to see them.
class KeyDetails : public QWidget {
    Q_OBJECT

public:
    KeyDetails();

    void setKey(const Key& key);
    void showSecrets() { m_showSecrets->setChecked(true); }

signals:
    /// The user wants to see the secrets of a locked key.
    void unlockWanted();

private:
    void showCards();

    std::optional<Key> m_key;
    QLabel* m_name;
    QLabel* m_summary;
    QCheckBox* m_showSecrets;
    QCheckBox* m_listAllParts;
    KeyCards* m_cards;
    Notice* m_warnings;
};

} // namespace movalab
