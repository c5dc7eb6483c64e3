#include "gui/panels/keys/key_actions.h"

#include "gui/widgets/controls.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/pickers/file_dialogs.h"
#include "storage/key_lock.h"
#include "text/key_text.h"
#include "workflow/signing.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QMessageBox>

namespace movalab {

KeyActions::KeyActions(KeyList& keys, Notice& notice, QWidget* panel)
    : QObject(panel),
      m_keys(keys),
      m_notice(notice),
      m_panel(panel),
      m_key(exampleKey()),
      m_copy(button(Tr::tr("Copy public key"))),
      m_exportPublic(button(Tr::tr("Export public key…"))),
      m_exportSecret(button(Tr::tr("Export secret key"))),
      m_passphrase(button(Tr::tr("Passphrase")))
{
    connect(m_copy, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(QString::fromUtf8(serialize(toJson(m_key, Format::PublicKey))));
        m_notice.showMessage(Tone::Good, Tr::tr("The public key is on the clipboard. It is safe to share."));
    });
    connect(m_exportPublic, &QPushButton::clicked, this, [this] { exportKey(m_key, Format::PublicKey); });
    for (const auto& [owner, fill] :
         {std::pair(m_exportSecret, &KeyActions::fillExportMenu), {m_passphrase, &KeyActions::fillPassphraseMenu}}) {
        auto* menu = new QMenu(owner);
        owner->setMenu(menu);
        connect(menu, &QMenu::aboutToShow, this, [this, menu, fillMenu = fill] {
            menu->clear();
            (this->*fillMenu)(*menu);
        });
    }
}

void KeyActions::setKey(const Key& key)
{
    m_key = key;
    m_exportSecret->setEnabled(key.isOwn());
    m_passphrase->setEnabled(key.isOwn() && key != exampleKey());
    m_passphrase->setToolTip(m_passphrase->isEnabled()
                                 ? Tr::tr("Keep the secret encrypted on the disk, as on a shared computer")
                                 : Tr::tr("Only a secret key of your own can have a passphrase"));
}

void KeyActions::withSecret(const KeyReceiver& receive)
{
    if (!m_key.isLocked()) {
        receive(Key(m_key)); // a copy, since the receiver may change the selection
        return;
    }
    askToUnlock(m_panel, m_key, [this, receive](const Key& key) {
        m_keys.keepInMemory(key);
        receive(key);
    });
}

void KeyActions::fillExportMenu(QMenu& menu)
{
    if (m_key.lock()) {
        menu.addAction(Tr::tr("With its passphrase…"), this, [this] { exportKey(m_key, Format::SecretKey); });
    }
    menu.addAction(Tr::tr("With a new passphrase…"), this, [this] {
        withSecret([this](const Key& key) {
            askForNewPassphrase(m_panel, key, Tr::tr("This passphrase is for the exported file alone."),
                                [this](const Key& locked) { exportKey(locked, Format::SecretKey); });
        });
    });
    menu.addAction(Tr::tr("Without a passphrase…"), this,
                   [this] { withSecret([this](const Key& key) { exportKey(key.withoutLock(), Format::SecretKey); }); });
}

void KeyActions::fillPassphraseMenu(QMenu& menu)
{
    if (!m_key.lock()) {
        menu.addAction(Tr::tr("Set a passphrase…"), this, [this] { choosePassphrase(m_key); });
        return;
    }
    menu.addAction(Tr::tr("Lock now"), this, [this] { m_keys.keepInMemory(lockedAgain(m_key)); })
        ->setEnabled(m_key.hasSecret());
    // These two ask even if the key is unlocked, since its owner may have left the computer.
    menu.addAction(Tr::tr("Change the passphrase…"), this, [this] {
        askForPresentPassphrase(m_panel, m_key, Tr::tr("First give the present passphrase of %1.").arg(keyLabel(m_key)),
                                std::bind_front(&KeyActions::choosePassphrase, this));
    });
    menu.addAction(Tr::tr("Remove the passphrase…"), this, [this] {
        askForPresentPassphrase(m_panel, m_key,
                                Tr::tr("Give the passphrase of %1. The keyring will then keep its secret unencrypted.")
                                    .arg(keyLabel(m_key)),
                                std::bind_front(&KeyActions::storeWithoutPassphrase, this));
    });
}

void KeyActions::choosePassphrase(const Key& key)
{
    askForNewPassphrase(m_panel, key,
                        Tr::tr("The keyring will keep the secret of %1 encrypted. You will be asked for the "
                               "passphrase when the secret is first needed, once after each start.")
                            .arg(keyLabel(key)),
                        [this](const Key& locked) {
                            store(locked, Tr::tr("The key is locked with the new passphrase. Files that you exported "
                                                 "earlier have not changed."));
                        });
}

bool KeyActions::offerToReplaceWith(const Key& imported)
{
    const auto held = std::ranges::find(m_keys.keys(), imported.id(), &Key::id);
    if (held == m_keys.keys().end() || *held == exampleKey() || !imported.isOwn() || !held->isOwn() ||
        held->hasLock(imported.lock())) {
        return false;
    }
    auto* question =
        new QMessageBox(QMessageBox::Question, Tr::tr("Replace the keyring's copy?"), {}, QMessageBox::Cancel, m_panel);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setTextFormat(Qt::PlainText);
    question->setText(
        Tr::tr("Your keyring has %1 already, but the two copies differ in their passphrase, or one of them "
               "is damaged.\n\nThe imported copy can take its place, once its secret has been checked. From then on, "
               "only the imported copy's passphrase counts.")
            .arg(keyLabel(imported)));
    connect(question->addButton(Tr::tr("Use the imported copy"), QMessageBox::AcceptRole), &QPushButton::clicked, this,
            [this, imported] {
                if (!imported.isLocked()) {
                    storeWithoutPassphrase(imported);
                    return;
                }
                askForPresentPassphrase(
                    m_panel, imported, Tr::tr("Give the passphrase of the imported copy."), [this](const Key& key) {
                        store(lockedAgain(key), Tr::tr("The key is locked with the imported copy's passphrase. "
                                                       "Any other that it had no longer opens it."));
                    });
            });
    question->open();
    return true;
}

void KeyActions::store(const Key& key, const QString& news)
{
    m_notice.attempt([&] {
        m_keys.replace(key);
        m_notice.showMessage(key.lock() ? Tone::Good : Tone::Caution, news);
    });
}

void KeyActions::storeWithoutPassphrase(const Key& key)
{
    store(key.withoutLock(), Tr::tr("The key has no passphrase now. Whoever can read your files can sign as you."));
}

void KeyActions::exportKey(const Key& key, Format format)
{
    const bool isSecret = format == Format::SecretKey;
    const auto save = [this, key, format, isSecret](const QString& path) {
        m_notice.attempt([&] {
            if (isSecret && path.endsWith(fileEnding(Format::PublicKey), Qt::CaseInsensitive)) {
                throw fileError(path, Tr::tr("That ending would make the secret key look like a public one, which is "
                                             "safe to share. Use .smova."));
            }
            writeObject(path, toJson(key, format), IfExists::Replace);
            QString text = Tr::tr("Saved %1. It is safe to share.");
            if (isSecret) {
                text = key.lock() ? Tr::tr("Saved %1. Whoever has this file and its passphrase can sign as you.")
                                  : Tr::tr("Saved %1. Whoever has this file can sign as you.");
            }
            m_notice.showMessage(isSecret ? Tone::Caution : Tone::Good, text.arg(QFileInfo(path).fileName()));
        });
    };
    const QString distinction = m_keys.hasNamesake(key) ? u'-' + fingerprint(key.id()).left(4) : QString();
    chooseFileToSave(m_panel, isSecret ? Tr::tr("Export the secret key") : Tr::tr("Export the public key"),
                     fileStem(keyName(key)) + distinction + fileEnding(format), save);
}

} // namespace movalab
