#pragma once

#include "storage/json_field.h"
#include "storage/key.h"

// A passphrase on a secret key. The key's *lock* is its secret, encrypted under the passphrase.

namespace movalab {

constexpr int longestPassphrase = 1024;

/// The field "locked" of a key's file.
[[nodiscard]] QJsonObject toJson(const Encrypted& lock);
/// Throws UserError if the field is damaged, or if trying a passphrase would cost too much.
[[nodiscard]] Encrypted lockFrom(const JsonField& field);

/// The same key, from now on written only under this passphrase. It keeps its secret in memory. The key must have its
/// secret. Throws UserError for an empty or overlong passphrase.
[[nodiscard]] Key withPassphrase(const Key& key, const QString& passphrase);
/// A key that has a passphrase, without the secret that it may hold in memory.
[[nodiscard]] Key lockedAgain(const Key& key);
/// The locked key with its secret, after every check. It keeps its lock, and so is still written under its passphrase.
/// Throws UserError if the passphrase is wrong or the file was changed.
[[nodiscard]] Key unlocked(const Key& key, const QString& passphrase, Progress& progress = Progress::unwatched());

} // namespace movalab
