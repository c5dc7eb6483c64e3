#pragma once

#include <QByteArray>
#include <QString>

// A file appears whole or not at all, and a failure is a UserError that leaves the old file as it was.

namespace movalab {

enum class IfExists { Refuse, Replace };

/// A secret file is readable by its owner alone. Only a secret file may replace a secret key.
enum class Privacy { Ordinary, Secret };

/// Throws what writeFile() is sure to throw, so that long work is not done in vain.
void checkWritable(const QString& path, IfExists ifExists, Privacy privacy = Privacy::Ordinary);

void writeFile(const QString& path, const QByteArray& bytes, IfExists ifExists, Privacy privacy = Privacy::Ordinary);

/// Throws if writing `output` would destroy one of the files that the work is done on.
void checkNotAnInput(const QString& output, const QStringList& inputs);

} // namespace movalab
