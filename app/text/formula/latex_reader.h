#pragma once

#include "text/formula/formula.h"

namespace movalab::formula {

/// Reads the part of LaTeX's maths mode that docs/user/lesson-format.md lists, such as "r^2 \cdot x \pmod{n}". Throws
/// UserError for anything else, and for a formula that is too long or too deeply nested.
[[nodiscard]] Formula fromLatex(const QString& source);
/// Reads words in which such formulas stand between dollar signs, such as "The point is $x = 5$."
[[nodiscard]] Formula fromLatexSentence(const QString& source);

} // namespace movalab::formula
