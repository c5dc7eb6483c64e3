#pragma once

#include "gui/widgets/pickers/key_list.h"
#include "gui/widgets/pickers/passphrase_dialog.h"

#include <QWidget>

class QMenu;
class QPushButton;

namespace movalab {

class Notice;

/// The buttons that copy one key of the keyring, export it, and set, change or remove its passphrase.
class KeyActions : public QObject {
public:
    /// The results are reported in `notice`, and the dialogs open over `panel`.
    KeyActions(KeyList& keys, Notice& notice, QWidget* panel);

    void setKey(const Key& key);
    /// Hands on the key with its secret, after asking for its passphrase if it is locked.
    void withSecret(const KeyReceiver& receive);
    /// If the keyring has this secret key under another passphrase, or under none, offers to take this copy in its
    /// place. That is the way back from a forgotten passphrase or a damaged file. Returns whether it made the offer.
    bool offerToReplaceWith(const Key& imported);

    [[nodiscard]] QPushButton* copyButton() const { return m_copy; }
    [[nodiscard]] QPushButton* exportPublicButton() const { return m_exportPublic; }
    [[nodiscard]] QPushButton* exportSecretButton() const { return m_exportSecret; }
    [[nodiscard]] QPushButton* passphraseButton() const { return m_passphrase; }

private:
    void fillExportMenu(QMenu& menu);
    void fillPassphraseMenu(QMenu& menu);
    void choosePassphrase(const Key& key);
    void exportKey(const Key& key, Format format);
    /// Replaces the keyring's copy, and then shows `news`.
    void store(const Key& key, const QString& news);
    void storeWithoutPassphrase(const Key& key);

    KeyList& m_keys;
    Notice& m_notice;
    QWidget* m_panel;
    Key m_key;
    QPushButton* m_copy;
    QPushButton* m_exportPublic;
    QPushButton* m_exportSecret;
    QPushButton* m_passphrase;
};

} // namespace movalab
