#pragma once

#include "store/user_error.h"

// Whole numbers as people type them into a field. `field` names it in the UserError that says what is wrong.

namespace movalab {

/// Spaces around it and either minus sign are fine.
[[nodiscard]] ZZ typedInteger(const QString& field, const QString& text);
/// Separated by commas, semicolons or spaces, with or without brackets.
[[nodiscard]] Integers typedIntegers(const QString& field, const QString& text);

/// What typedIntegers() reads.
[[nodiscard]] QString commaSeparated(const Integers& values);

} // namespace movalab
