#pragma once

#include "common/text.h"

#include <QMap>

namespace movalab::lesson {

/// A page's numbers, by their names.
using Numbers = QMap<QString, ZZ>;

/// The value of an expression such as "pow(x, 3, 7) + 1 mod 2". docs/user/lesson-format.md lists the operations. Throws
/// UserError if the expression is malformed, has no value, or is past a limit.
[[nodiscard]] ZZ valueOf(const QString& expression, const Numbers& numbers);
/// The values of expressions with commas between them.
[[nodiscard]] Integers valuesOf(const QString& expressions, const Numbers& numbers);

} // namespace movalab::lesson
