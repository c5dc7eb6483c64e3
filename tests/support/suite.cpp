#include "support/suite.h"

#include "arith/decimal.h"

#include <QFileInfo>

namespace movalab::test {
namespace {

QMap<QString, SuiteFactory>& suites()
{
    static QMap<QString, SuiteFactory> byName;
    return byName;
}

} // namespace

bool registerSuite(const char* sourceFile, SuiteFactory factory)
{
    suites().insert(QFileInfo(QString::fromUtf8(sourceFile)).baseName(), factory);
    return true;
}

int runSuite(const QStringList& arguments)
{
    const SuiteFactory factory = suites().value(arguments.value(1));
    if (!factory) {
        qWarning() << "Name one of" << suites().keys();
        return 2;
    }
    return QTest::qExec(factory().get(), arguments.mid(1));
}

std::optional<Problem> problemOf(const std::function<void()>& work)
{
    try {
        work();
    } catch (const InputError& error) {
        return error.problem();
    }
    return std::nullopt;
}

Integers integers(std::initializer_list<long> values)
{
    Integers list;
    for (const long value : values) {
        list.emplace_back(value);
    }
    return list;
}

} // namespace movalab::test

char* NTL::toString(const ZZ& value)
{
    return qstrdup(movalab::toDigits(value).c_str());
}
