#pragma once

#include "gui/widgets/controls.h"
#include "gui/widgets/panel.h"
#include "gui/widgets/pickers/key_list.h"

class QListWidget;

namespace movalab {

class KeyActions;
class KeyDetails;
class NewKeyForm;
class Notice;

/// The panel in which the user generates, inspects, imports, exports, locks and deletes the keyring's keys.
class KeysPanel : public Panel {
    Q_OBJECT

public:
    explicit KeysPanel(KeyList& keys);

    void importKey(const Key& key);

signals:
    /// The user wants to go on with this key.
    void keyChosen(const movalab::Key& key);
    /// The user wants to see this key on the secret map. It is a MOVA key with its secret, small enough to draw.
    void mapRequested(const movalab::Key& key);

private:
    [[nodiscard]] QWidget* makeKeyring();
    [[nodiscard]] QWidget* makeKeyActions();
    [[nodiscard]] Key selectedKey() const;
    void refill();
    void select(const KeyId& id);
    void showSelected();
    void store(const Key& key, const QString& success);
    void chooseImport();
    void pasteKey();
    void askToDelete();

    KeyList& m_keys;
    NewKeyForm* m_form;
    QListWidget* m_list;
    QPushButton* m_delete;
    QWidget* m_keyring;
    KeyDetails* m_details;
    Notice* m_notice;
    QPushButton* m_use;
    QPushButton* m_showMap;
    KeyActions* m_actions;
    std::optional<Key> m_shown;
    Job m_importing;
};

} // namespace movalab
