#pragma once

#include "base/errors.h"
#include "base/integer.h"

#include <QTest>

#include <functional>
#include <memory>
#include <optional>

// Qt 6.8's QTRY macros narrow their timeout to an int, which would give a warning wherever they are used.
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
#pragma GCC diagnostic ignored "-Wconversion"
#endif

namespace movalab::test {

using namespace Qt::StringLiterals;

using SuiteFactory = std::unique_ptr<QObject> (*)();

bool registerSuite(const char* sourceFile, SuiteFactory factory);

/// Runs the suite whose file the first argument names; the other arguments are Qt Test's.
int runSuite(const QStringList& arguments);

/// The problem that `work` is refused with, if it is.
std::optional<AnyEnum> problemOf(const std::function<void()>& work);

Integers integers(std::initializer_list<long> values);

} // namespace movalab::test

namespace NTL {
/// Lets QCOMPARE print integers.
char* toString(const ZZ& value);
} // namespace NTL

#define MOVALAB_SUITE(Class)                                                                                           \
    const bool Class##IsRegistered =                                                                                   \
        movalab::test::registerSuite(__FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); })
