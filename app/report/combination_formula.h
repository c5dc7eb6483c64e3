#pragma once

#include "report/run_view.h"

// The two halves of Comb for the focused question, in letters and then in numbers. Markup.

namespace movalab {

/// u = r^d · ∏ x^a.
[[nodiscard]] QString questionFormula(const RunView& view);
/// w = Σ a·y, or ∏ y^a where values multiply.
[[nodiscard]] QString expectationFormula(const RunView& view);

/// The " (mod …)" that follows a sum or quotient of Hom's values.
[[nodiscard]] QString valueModulus(const RunView& view);

} // namespace movalab
