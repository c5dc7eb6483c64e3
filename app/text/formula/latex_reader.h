#pragma once

#include "text/formula/formula.h"

namespace movalab::formula {

/// Reads the part of LaTeX's maths mode that docs/user/lesson-format.md lists, such as "r^2 \cdot x \pmod{n}". Throws
/// UserError for anything else, and for a formula that is too long or too deeply nested.
[[nodiscard]] Formula fromLatex(const QString& source);

} // namespace movalab::formula
