#pragma once

#include "base/integer.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace movalab::test {

/// A file of tests/vectors, or of the folder that MOVALAB_VECTORS names.
QJsonDocument readVectors(const QString& name);
bool hasVectors(const QString& name);
/// The path of a file in tests/samples.
QString samplePath(const QString& name);

// These throw if they fail, which fails the test.
QByteArray contentOf(const QString& path);
QJsonObject jsonOf(const QString& path);
/// Returns the path.
QString put(const QString& path, const QByteArray& content);
ZZ integerOf(const QJsonValue& decimalString);
Integers integersOf(const QJsonValue& list);

} // namespace movalab::test
