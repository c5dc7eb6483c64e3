#include "common/end_process.h"
#include "common/language.h"
#include "gui/shell/language_menu.h"
#include "gui/shell/main_window.h"
#include "render/windows_platform.h"
#include "storage/keyring.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QIcon>
#include <QScreen>

namespace {

int runWindow(int& argc, char** argv)
{
    using namespace movalab;
    chooseWindowsOptions();
    const QApplication application(argc, argv);
    QApplication::setApplicationName(u"MOVA Lab"_s);
    QApplication::setApplicationVersion(fromUtf8(MOVALAB_VERSION));
    QApplication::setDesktopFileName(u"movalab"_s);
    QApplication::setWindowIcon(QIcon(u":/movalab.png"_s));

    nameSpareFont();
    const Translation translation(startingLanguage(homeFolder()));

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Teach and study short undeniable signatures."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        u"FILE"_s, Tr::tr("Keys, signatures, transcripts, prepared runs, results, a lesson or a document to sign."),
        u"[FILE...]"_s);
    parser.process(application);

    MainWindow window(homeFolder());
    // A screen 720 pixels high has no room for the window and its title bar, so the window is maximized there.
    const bool fits = window.screen()->availableSize().height() > window.height() + 40;
    window.setWindowState(fits ? Qt::WindowNoState : Qt::WindowMaximized);
    window.show();
    window.open(parser.positionalArguments());
    return QApplication::exec();
}

} // namespace

int main(int argc, char* argv[])
{
    return movalab::endProcess(runWindow(argc, argv));
}
