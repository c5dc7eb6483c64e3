#pragma once

#include "storage/json_field.h"

#include <QFile>

#include <optional>

namespace movalab {

enum class Format { PublicKey, SecretKey, Signature, PreparedRun, Transcript, Results, Task, Answers, Assignment };

/// Every file has version 1, except a secret key under a passphrase, which has this one.
constexpr int lockedKeyVersion = 2;

/// The value of the "format" field.
[[nodiscard]] QString formatId(Format format);
/// The format's name for use in a sentence, such as "a public key".
[[nodiscard]] QString formatNoun(Format format);
/// The ending of the format's file names, with its dot.
[[nodiscard]] QString fileEnding(Format format);

/// An object with the "format" and "version" that every file starts from.
[[nodiscard]] QJsonObject newObject(Format format);
/// The format that an object declares. Throws UserError for an unknown format or a later version.
[[nodiscard]] Format formatOf(const JsonField& object);
[[nodiscard]] QByteArray serialize(const QJsonObject& object);

/// One of the program's own files, parsed as JSON. Its format comes from its content, not from its name.
struct StoredFile {
    QString path;
    Format format;
    JsonField root;
};

/// Reads and parses a file. Throws a UserError that names the file if it cannot be read or is not in one of the
/// `accepted` formats. An empty list accepts every format.
[[nodiscard]] StoredFile readStoredFile(const QString& path, std::initializer_list<Format> accepted = {});
/// Like readStoredFile(), for bytes that have been read already. `path` only names them in the result and in errors.
[[nodiscard]] StoredFile storedFileFrom(const QString& path, const QByteArray& bytes,
                                        std::initializer_list<Format> accepted);
/// The format that a regular file claims to have, even in a later version or with damaged fields.
[[nodiscard]] std::optional<Format> sniffFormat(const QString& path);

/// Opens the file for reading bytes, or throws a UserError that says why not.
void openToRead(QFile& file);

} // namespace movalab
