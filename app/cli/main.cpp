#include "cli/commands.h"
#include "common/end_process.h"

#include <QCoreApplication>

#ifdef Q_OS_WIN
#include <qt_windows.h>

#include <fcntl.h>
#include <io.h>
#endif

int main(int argc, char** argv)
{
#ifdef Q_OS_WIN
    // In text mode a document would lose its carriage returns, and end at its first Ctrl+Z.
    _setmode(_fileno(stdin), _O_BINARY);
    SetConsoleOutputCP(CP_UTF8);
#endif
    // This application object only decodes the arguments. It must not last, since a command may need a QApplication.
    const QStringList arguments = [&] {
        const QCoreApplication application(argc, argv);
        return QCoreApplication::arguments().mid(1);
    }();
    return movalab::endProcess(static_cast<int>(movalab::runCommandLine(arguments)));
}
