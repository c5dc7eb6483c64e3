#include "gui/shell/about.h"

#include "common/text.h"

#include <QMessageBox>

namespace movalab {

void showAbout(QWidget* parent)
{
    const QStringList paragraphs{
        Tr::tr("MOVA Lab %1 is for teaching and studying short signatures.").arg(fromUtf8(MOVALAB_VERSION)),
        Tr::tr("Its code is not constant-time and has not been audited. Do not use it to protect anything of value."),
        Tr::tr("MOVA is by Jean Monnerat and Serge Vaudenay. The algorithms follow Yvonne Anne Oswald's report of "
               "2005."),
        Tr::tr("It is free software under the GNU GPL, version 3 or later, with no warranty. It is built on Qt, NTL, "
               "GMP, OpenSSL, libcsv, Boost.Beast and Project Nayuki's QR code generator."),
        Tr::tr("The folder “licences” that came with the program has their licences, and says where their source is."),
        Tr::tr("The French translation was made by a language model, and may have mistakes."),
        Tr::tr("Three fonts are built in. Inter, by the Inter Project Authors, and STIX, by the STI Pub Companies, are "
               "under the SIL Open Font License 1.1. Material Icons, by the Material Design Authors and Jossef Harush, "
               "is under the Apache License 2.0.")};
    auto* dialog = new QMessageBox(QMessageBox::NoIcon, Tr::tr("About MOVA Lab"), paragraphs.join(u"\n\n"),
                                   QMessageBox::Ok, parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setIconPixmap(parent->windowIcon().pixmap(64));
    dialog->open();
}

} // namespace movalab
