#include "gui/widgets/pickers/passphrase_dialog.h"

#include "common/job.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/form.h"
#include "gui/widgets/job_bar.h"
#include "gui/widgets/notice.h"
#include "storage/key_lock.h"
#include "text/key_text.h"

#include <QDialog>
#include <QDialogButtonBox>

namespace movalab {
namespace {

QLineEdit* passphraseField(const QString& name)
{
    QLineEdit* field = lineField(20, longestPassphrase);
    field->setAccessibleName(name);
    field->setEchoMode(QLineEdit::Password);
    return field;
}

/// Takes a passphrase, and makes a key with it in the background, since scrypt is slow on purpose.
class PassphraseDialog : public QDialog {
public:
    /// The words of one use of the dialog.
    struct Wording {
        QString title;
        QString explanation;
        QString button;
    };
    enum class Entry { Once, Twice };
    using Work = std::function<Key(const QString& passphrase, Progress& progress)>;

    PassphraseDialog(QWidget* parent, const Wording& wording, Entry entry, Work work, KeyReceiver receive)
        : QDialog(parent->window()), m_entry(entry), m_work(std::move(work)), m_receive(std::move(receive))
    {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(wording.title);
        QFrame* form =
            formCard({{m_passphrase->accessibleName(), m_passphrase}, {m_repeated->accessibleName(), m_repeated}});
        setFormRowVisible(m_repeated, entry == Entry::Twice);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        buttons->addButton(button(wording.button, "primary"), QDialogButtonBox::AcceptRole);
        setLayout(column({textLabel(wording.explanation), form, m_notice, new JobBar(m_job), {}, buttons}));
        layout()->setContentsMargins(QMargins(1, 1, 1, 1) * em(parent));
        setMinimumWidth(em(parent, 34));
        m_passphrase->setFocus();

        connect(buttons, &QDialogButtonBox::accepted, this, &PassphraseDialog::start);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(this, &QDialog::rejected, &m_job, &Job::cancel);
        connect(&m_job, &Job::failed, this, [this](const QString& message) { refuse(message, m_passphrase); });
    }

private:
    void start()
    {
        if (m_entry == Entry::Twice && m_repeated->text() != m_passphrase->text()) {
            const bool isUnfinished = m_repeated->text().isEmpty();
            refuse(isUnfinished ? Tr::tr("Type the passphrase a second time.")
                                : Tr::tr("The two passphrases differ. Type them again."),
                   isUnfinished ? m_repeated : m_passphrase);
            return;
        }
        m_notice->clear();
        m_job.start([work = m_work, text = m_passphrase->text()](Progress& progress) { return work(text, progress); },
                    [this](const Key& key) {
                        accept();
                        m_receive(key);
                    });
    }

    void refuse(const QString& message, QLineEdit* field)
    {
        m_notice->showError(message);
        resize(width(), std::max(height(), heightForWidth(width())));
        field->selectAll();
        field->setFocus();
    }

    Entry m_entry;
    Work m_work;
    KeyReceiver m_receive;
    QLineEdit* m_passphrase = passphraseField(Tr::tr("Passphrase"));
    QLineEdit* m_repeated = passphraseField(Tr::tr("The same again"));
    Notice* m_notice = new Notice(Tr::tr("Passphrase message"));
    Job m_job;
};

} // namespace

void askToUnlock(QWidget* parent, const Key& key, const KeyReceiver& receive, const std::function<void()>& cancelled)
{
    auto* dialog = new PassphraseDialog(
        parent,
        {Tr::tr("Unlock the key"),
         //: %1 is the key's name and fingerprint.
         Tr::tr("This needs the secret of the key %1, which is locked with a passphrase. The key stays unlocked until "
                "you quit MOVA Lab, or choose Passphrase > Lock now in the panel Keys.")
             .arg(keyLabel(key)),
         Tr::tr("Unlock")},
        PassphraseDialog::Entry::Once, std::bind_front(unlocked, key), receive);
    if (cancelled) {
        QObject::connect(dialog, &QDialog::rejected, parent, cancelled);
    }
    dialog->open();
}

void askForPresentPassphrase(QWidget* parent, const Key& key, const QString& purpose, const KeyReceiver& receive)
{
    auto* dialog = new PassphraseDialog(parent, {Tr::tr("Passphrase"), purpose, Tr::tr("Continue")},
                                        PassphraseDialog::Entry::Once, std::bind_front(unlocked, key), receive);
    dialog->open();
}

void askForNewPassphrase(QWidget* parent, const Key& key, const QString& purpose, const KeyReceiver& receive)
{
    const QString advice = Tr::tr("Several unrelated words make a good passphrase. If you forget it, nobody can "
                                  "recover the secret.");
    auto* dialog = new PassphraseDialog(
        parent,
        {Tr::tr("Choose a passphrase"), purpose + u"\n\n"_s + advice, Tr::tr("Lock", "a key, with a passphrase")},
        PassphraseDialog::Entry::Twice,
        [key](const QString& passphrase, Progress&) { return lockedAgain(withPassphrase(key, passphrase)); }, receive);
    dialog->open();
}

} // namespace movalab
