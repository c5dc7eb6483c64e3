#pragma once

#include <QString>

namespace movalab {

/// Reads a text that is built into the program, such as "docs/user/glossary.md". If a folder beside it is named after
/// the language in use, as "docs/user/fr" is, the translation there is read instead. Throws UserError if there is
/// neither.
[[nodiscard]] QString resourceText(const QString& path);
/// Whether resourceText() finds a translation of this text.
[[nodiscard]] bool hasTranslation(const QString& path);

} // namespace movalab
