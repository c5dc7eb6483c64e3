#pragma once

#include "storage/key.h"
#include "storage/safe_write.h"
#include "storage/stored_file.h"

namespace movalab {

/// The JSON form of a list of representations, which key proofs and conversion proofs share.
[[nodiscard]] QJsonArray toJson(const std::vector<mova::Representation>& proof);
[[nodiscard]] std::vector<mova::Representation> representationsFrom(const JsonField& list);

[[nodiscard]] QJsonObject toJson(const mova::PublicKey& key);
[[nodiscard]] QJsonObject toJson(const mova::SecretKey& key);
/// `format` must be Format::PublicKey, or Format::SecretKey for a key of one's own. If the key has a passphrase, its
/// secret is written only in encrypted form.
[[nodiscard]] QJsonObject toJson(const Key& key, Format format);

/// Reads a public or a secret key and makes every check, the key proof included. A key under a passphrase comes out
/// locked, and its secret is checked when it is unlocked.
[[nodiscard]] Key keyFromJson(const JsonField& object, Progress& progress = Progress::unwatched());
[[nodiscard]] Key readKey(const StoredFile& file, Progress& progress = Progress::unwatched());
[[nodiscard]] Key readKey(const QString& path, Progress& progress = Progress::unwatched());

/// The lock in a key's file, without the slow checks of the key itself; nothing if the key has no passphrase.
[[nodiscard]] std::optional<Encrypted> lockOfKeyFile(const JsonField& object);

/// Writes the secret and the public file of a key. If either fails, both paths are left as they were.
void writeKeyPair(const Key& key, const QString& secretPath, const QString& publicPath, IfExists ifExists);

} // namespace movalab
