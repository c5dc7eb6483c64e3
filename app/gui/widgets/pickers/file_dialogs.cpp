#include "gui/widgets/pickers/file_dialogs.h"

#include "common/text.h"
#include "storage/key_file.h"
#include "storage/stored_file.h"
#include "text/key_text.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QTimer>

namespace movalab {
namespace {

QFileDialog* newFileDialog(QWidget* parent, const QString& title, const QString& filter, const PathReceiver& chosen)
{
    auto* dialog = new QFileDialog(parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters((filter.isEmpty() ? QStringList() : QStringList{filter}) << Tr::tr("All files (*)"));
    // Qt remembers only a folder that was browsed to, and not one that was typed.
    static QString lastFolder;
    if (!lastFolder.isEmpty() && QFileInfo::exists(lastFolder)) {
        dialog->setDirectory(lastFolder);
    }
    QObject::connect(dialog, &QFileDialog::fileSelected,
                     [](const QString& path) { lastFolder = QFileInfo(path).absolutePath(); });
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen);
    return dialog;
}

QString lossText(const QString& path)
{
    const QString name = printable(QFileInfo(path).fileName());
    if (sniffFormat(path) != Format::SecretKey) {
        return Tr::tr("“%1” exists already.\n\nIf you replace it, its contents are lost.").arg(name);
    }
    const QString loss = u"\n\n"_s + Tr::tr("If you replace it, that key is lost unless you have another copy.");
    try {
        return Tr::tr("“%1” exists already, and holds the secret key %2.").arg(name, keyLabel(readKey(path))) + loss;
    } catch (const UserError&) {
        // A key that does not open here has no name to give.
        return Tr::tr("“%1” exists already, and holds a secret key.").arg(name) + loss;
    }
}

/// Asks whether to replace an existing file. `ending` is the usual ending for the type of file being saved.
void askToReplace(QWidget* parent, const QString& path, const QString& ending, const std::function<void()>& replace,
                  const std::function<void()>& chooseAgain)
{
    auto* question = new QMessageBox(QMessageBox::Warning, Tr::tr("The file exists"), {}, QMessageBox::Cancel, parent);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setTextFormat(Qt::PlainText);
    QPushButton* another = question->addButton(Tr::tr("Choose another name"), QMessageBox::ActionRole);
    // One of the program's own files is only ever replaced by another of its format.
    if (const std::optional<Format> existing = sniffFormat(path); existing && fileEnding(*existing) != u'.' + ending) {
        //: %1 is a file's name, and %2 says what it holds, such as "a public key".
        question->setText(Tr::tr("“%1” is %2, which would be lost.")
                              .arg(printable(QFileInfo(path).fileName()), formatNoun(*existing)));
    } else {
        question->setText(lossText(path));
        QObject::connect(question->addButton(Tr::tr("Replace"), QMessageBox::DestructiveRole), &QPushButton::clicked,
                         parent, replace);
    }
    question->setDefaultButton(another);
    // Queued, so that the question has closed before the next dialog opens.
    QObject::connect(another, &QPushButton::clicked, parent, chooseAgain, Qt::QueuedConnection);
    question->open();
}

} // namespace

void chooseFileToOpen(QWidget* parent, const QString& title, const QString& filter, const PathReceiver& chosen)
{
    QFileDialog* dialog = newFileDialog(parent, title, filter, chosen);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void chooseFileToSave(QWidget* parent, const QString& title, const QString& suggestion, const PathReceiver& chosen)
{
    const QString ending = QFileInfo(suggestion).suffix();
    // A desktop's own dialog asks about the name as typed, before its ending is added. So the question is asked here.
    const auto confirmed = [=](const QString& path) {
        if (!QFileInfo::exists(path)) {
            chosen(path);
            return;
        }
        const QString again = QFileInfo(path).suffix() == ending ? path : suggestion;
        QTimer::singleShot(0, parent, [=] {
            askToReplace(
                parent, path, ending, [=] { chosen(path); }, [=] { chooseFileToSave(parent, title, again, chosen); });
        });
    };
    QFileDialog* dialog = newFileDialog(parent, title, Tr::tr("%1 files (*.%1)").arg(ending), confirmed);
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(ending);
    dialog->selectFile(suggestion);
    dialog->open();
}

void chooseFolder(QWidget* parent, const QString& title, const PathReceiver& chosen)
{
    QFileDialog* dialog = newFileDialog(parent, title, {}, chosen);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    dialog->open();
}

} // namespace movalab
