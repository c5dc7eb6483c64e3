#include "cli/commands.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    // The application lives only to decode the arguments: `bench` may need to make one of another class.
    const QStringList arguments = [&] {
        const QCoreApplication application(argc, argv);
        return QCoreApplication::arguments().mid(1);
    }();
    return static_cast<int>(movalab::runCommandLine(arguments));
}
