#include "gui/main_window.h"
#include "store/keyring.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QIcon>

int main(int argc, char* argv[])
{
    using namespace movalab;
    const QApplication application(argc, argv);
    QApplication::setApplicationName(u"MOVA Lab"_s);
    QApplication::setApplicationVersion(fromUtf8(MOVALAB_VERSION));
    QApplication::setDesktopFileName(u"movalab"_s);
    QApplication::setWindowIcon(QIcon(u":/movalab.png"_s));

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Teach and study short undeniable signatures."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(u"FILE"_s, Tr::tr("Keys, signatures, transcripts, results or a document to sign."),
                                 u"[FILE...]"_s);
    parser.process(application);

    MainWindow window(homeFolder());
    window.show();
    window.open(parser.positionalArguments());
    return QApplication::exec();
}
