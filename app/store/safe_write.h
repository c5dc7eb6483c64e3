#pragma once

#include "store/stored_file.h"

// A file appears whole or not at all, and a failure is a UserError that leaves the old file as it was.

namespace movalab {

enum class IfExists { Refuse, Replace };

/// Throws what writeFile() is sure to throw, so that long work is not done in vain.
void checkWritable(const QString& path, IfExists ifExists, std::optional<Format> format);

/// `format` is that of the bytes, if they are one of the program's own files. Such a file is replaced only by one of
/// the same format, and a secret key is readable by its owner alone.
void writeFile(const QString& path, const QByteArray& bytes, IfExists ifExists, std::optional<Format> format = {});
/// The same, in the format that the object declares.
void writeObject(const QString& path, const QJsonObject& object, IfExists ifExists);

/// Throws if writing `output` would destroy one of the files that the work is done on.
void checkNotAnInput(const QString& output, const QStringList& inputs);

} // namespace movalab
