#include "gui/widgets/file_dialogs.h"

#include "store/text.h"

#include <QFileDialog>

namespace movalab {
namespace {

QFileDialog* newFileDialog(QWidget* parent, const QString& title, const QString& filter, const PathReceiver& chosen)
{
    auto* dialog = new QFileDialog(parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters((filter.isEmpty() ? QStringList() : QStringList{filter}) << Tr::tr("All files (*)"));
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen);
    return dialog;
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
    QFileDialog* dialog = newFileDialog(parent, title, Tr::tr("%1 files (*.%1)").arg(ending), chosen);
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
