#include "support/suite.h"

#include <QApplication>

int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    return movalab::test::runSuite(QCoreApplication::arguments());
}
