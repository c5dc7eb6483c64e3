#pragma once

#include "cli/invocation.h"
#include "storage/key.h"

// Passphrases on the command line. They come from a file or a terminal, since other users can see a command's
// arguments.

namespace movalab {

/// The option --passphrase-file, for a command that needs a key's secret.
[[nodiscard]] QCommandLineOption passphraseOption();

/// The first line of the file that the option names.
[[nodiscard]] QString passphraseInFile(const Invocation& invocation, const QString& option);
/// Asks twice on the terminal. Throws UserError if there is none, and then names `option` as the other way.
[[nodiscard]] QString askForNewPassphrase(const QString& option);

/// The key with its secret, if it is locked, and otherwise as it is. `path` is its file.
[[nodiscard]] Key unlockedAsAsked(const Invocation& invocation, const Key& key, const QString& path);
/// Reads the key that --key names, and unlocks it if it is locked.
[[nodiscard]] Key readUnlockedKey(const Invocation& invocation);

} // namespace movalab
