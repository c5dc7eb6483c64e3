#include "gui/panels/keys/keys_panel.h"

#include "gui/panels/keys/key_actions.h"
#include "gui/panels/keys/key_details.h"
#include "gui/panels/keys/new_key_form.h"
#include "gui/widgets/job_bar.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/pickers/file_dialogs.h"
#include "teaching/secret_map/hom_map.h"
#include "text/key_text.h"
#include "workflow/open_files.h"
#include "workflow/signing.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QListWidget>
#include <QMessageBox>
#include <QShortcut>

namespace movalab {
namespace {

class ShortList : public QListWidget {
public:
    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }
    [[nodiscard]] QSize minimumSizeHint() const override { return {em(this, 10), em(this, 8)}; }
};

QString keyringEntry(const Key& key)
{
    //: %1 is a kind of key, such as Legendre.
    QStringList lines{keyName(key), fingerprint(key.id()), Tr::tr("%1, %2 bits").arg(kindName(key)).arg(key.bits())};
    if (!key.isOwn()) {
        lines << Tr::tr("public only");
    } else if (key.lock()) {
        lines << (key.isLocked() ? Tr::tr("locked") : Tr::tr("unlocked for now"));
    }
    return lines.join(u'\n');
}

} // namespace

KeysPanel::KeysPanel(KeyList& keys)
    : m_keys(keys),
      m_form(new NewKeyForm(keys)),
      m_list(new ShortList),
      m_delete(button(Tr::tr("Delete…"))),
      m_keyring(makeKeyring()),
      m_details(new KeyDetails),
      m_notice(new Notice(Tr::tr("Keyring message"))),
      m_use(button({})),
      m_showMap(button(Tr::tr("Its secret &map →"))),
      m_actions(new KeyActions(keys, *m_notice, this))
{
    QBoxLayout* chosen = column({{m_details, 1}, m_notice, new JobBar(m_importing), makeKeyActions()});
    setContent(
        column({card(column({m_form})), {columnsOrStack(44, {{hideWhenPresenting(m_keyring), 2}, {chosen, 7}}), 1}}),
        m_form);
    addPresenterAction(Tr::tr("Next key"), Qt::Key_K,
                       [this] { m_list->setCurrentRow((m_list->currentRow() + 1) % m_list->count()); });

    connect(&keys, &KeyList::changed, this, [this](KeyList::Origin origin) {
        // When the keyring has loaded, its newest key takes the place of the example.
        if (origin == KeyList::Origin::ThisWindow && m_shown == exampleKey()) {
            m_shown.reset();
        }
        refill();
    });
    const auto showProblems = [this] {
        if (!m_keys.problems().isEmpty()) {
            m_notice->showMessage(Tone::Caution,
                                  Tr::tr("These keyring files were left as they are:\n%1").arg(m_keys.problems()));
        }
    };
    connect(&keys, &KeyList::loadFailed, this, showProblems);
    connect(m_list, &QListWidget::currentRowChanged, this, &KeysPanel::showSelected);
    connect(m_form, &NewKeyForm::generationRequested, m_notice, &Notice::clear);
    connect(m_form, &NewKeyForm::generated, this,
            [this](const Key& key) { store(key, Tr::tr("The new key is in your keyring.")); });
    connect(new QShortcut(QKeySequence::Paste, this), &QShortcut::activated, this, &KeysPanel::pasteKey);
    connect(&m_importing, &Job::failed, m_notice, &Notice::showError);
    refill();
    showProblems();
}

QWidget* KeysPanel::makeKeyring()
{
    m_list->setAccessibleName(Tr::tr("Keyring"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QPushButton* import = button(Tr::tr("&Import…"));
    QPushButton* paste = button(Tr::tr("&Paste a key"));
    paste->setToolTip(Tr::tr("Import a public key that you have copied as text, from an e-mail or a web page"));
    connect(import, &QPushButton::clicked, this, &KeysPanel::chooseImport);
    connect(paste, &QPushButton::clicked, this, &KeysPanel::pasteKey);
    connect(m_delete, &QPushButton::clicked, this, &KeysPanel::askToDelete);
    auto* keyring = new QWidget;
    keyring->setLayout(column({{m_list, 1}, wrappingRow({import, paste, m_delete})}));
    return keyring;
}

QWidget* KeysPanel::makeKeyActions()
{
    connect(m_use, &QPushButton::clicked, this, [this] { emit keyChosen(selectedKey()); });
    connect(m_showMap, &QPushButton::clicked, this,
            [this] { m_actions->withSecret([this](const Key& key) { emit mapRequested(key); }); });
    connect(m_details, &KeyDetails::unlockWanted, this,
            [this] { m_actions->withSecret([this](const Key&) { m_details->showSecrets(); }); });
    return wrappingRow({m_use, m_showMap, hideWhenPresenting(m_actions->copyButton()),
                        hideWhenPresenting(m_actions->exportPublicButton()),
                        hideWhenPresenting(m_actions->exportSecretButton()),
                        hideWhenPresenting(m_actions->passphraseButton())});
}

Key KeysPanel::selectedKey() const
{
    return m_keys.keys().at(std::max(m_list->currentRow(), 0));
}

void KeysPanel::refill()
{
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    for (const Key& key : m_keys.keys()) {
        m_list->addItem(keyringEntry(key));
    }
    // The selection stays with its key, or Delete would hit another one after a second window has added some.
    m_list->setCurrentRow(0);
    if (m_shown) {
        select(m_shown->id());
    }
    if (selectedKey() != m_shown) {
        showSelected();
    }
}

void KeysPanel::select(const KeyId& id)
{
    const std::vector<Key>& keys = m_keys.keys();
    if (const auto found = std::ranges::find(keys, id, &Key::id); found != keys.end()) {
        m_list->setCurrentRow(static_cast<int>(found - keys.begin()));
    }
}

void KeysPanel::showSelected()
{
    const Key key = selectedKey();
    m_shown = key;
    m_notice->clear();
    m_details->setKey(key);
    m_use->setText(key.isOwn() ? Tr::tr("&Sign with this key →") : Tr::tr("&Check a signature with this key →"));
    m_showMap->setVisible(!key.ordinary() && key.isOwn() && HomMap::canShow(key.publicKey()));
    m_actions->setKey(key);
    m_delete->setEnabled(key.id() != exampleKey().id());
}

void KeysPanel::importKey(const Key& key)
{
    store(key, key.isLocked() ? Tr::tr("The key is in your keyring, still locked. Its public part passed every check; "
                                       "its secret is checked when you unlock it.")
                              : Tr::tr("The key passed every check and is in your keyring."));
}

void KeysPanel::store(const Key& key, const QString& success)
{
    m_notice->attempt([&] {
        const bool isNew = m_keys.add(key);
        select(key.id());
        if (!isNew && m_actions->offerToReplaceWith(key)) {
            return;
        }
        if (!isNew) {
            m_notice->showMessage(Tone::Info, Tr::tr("This key is in your keyring already."));
        } else if (m_keys.hasNamesake(key)) {
            m_notice->showMessage(
                Tone::Caution,
                success + u' ' + Tr::tr("Another key has the same name, so tell them apart by their fingerprints."));
        } else {
            m_notice->showMessage(Tone::Good, success);
        }
        m_use->setFocus();
    });
}

void KeysPanel::chooseImport()
{
    chooseFileToOpen(this, Tr::tr("Import a key"), Tr::tr("Keys (*.smova *.pmova)"), [this](const QString& path) {
        m_notice->clear();
        m_importing.start([path](Progress& progress) { return readKey(path, progress); },
                          [this](const Key& key) { importKey(key); });
    });
}

void KeysPanel::pasteKey()
{
    m_notice->clear();
    m_importing.start(
        [text = QGuiApplication::clipboard()->text()](Progress& progress) { return keyFromPastedText(text, progress); },
        [this](const Key& key) { importKey(key); });
}

void KeysPanel::askToDelete()
{
    const Key key = selectedKey();
    const QString secretLoss =
        key.ordinary() ? Tr::tr("Without its secret, nobody can ever sign with it again.")
                       : Tr::tr("Without its secret, nobody can ever confirm or deny its signatures again.");
    const QString loss = key.isOwn() ? secretLoss + u' ' + Tr::tr("Export the secret key first if you may need it.")
                                     : Tr::tr("You can import it again from its owner's file.");
    const std::optional<Key>& served = m_keys.servedKey();
    const bool isServed = served && served->id() == key.id();
    const QString inUse =
        isServed ? u' ' + Tr::tr("You are answering requests with this key, and that will stop.") : QString();
    auto* warning = new QMessageBox(QMessageBox::Warning, Tr::tr("Delete the key?"), {}, QMessageBox::Cancel, this);
    warning->setAttribute(Qt::WA_DeleteOnClose);
    warning->setTextFormat(Qt::PlainText);
    warning->setText(Tr::tr("Delete %1?\n\n%2").arg(keyLabel(key), loss + inUse));
    const QPushButton* confirm = warning->addButton(Tr::tr("Delete the key"), QMessageBox::DestructiveRole);
    warning->setDefaultButton(QMessageBox::Cancel);
    connect(confirm, &QPushButton::clicked, this, [this, key] {
        m_notice->attempt([&] {
            m_keys.remove(key.id());
            m_notice->showMessage(Tone::Info, Tr::tr("%1 was deleted.").arg(keyLabel(key)));
        });
    });
    warning->open();
}

} // namespace movalab
