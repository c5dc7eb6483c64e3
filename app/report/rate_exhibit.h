#pragma once

#include "report/exhibit.h"
#include "workflow/rate_study.h"

namespace movalab {

enum class ChanceScale { Logarithmic, Linear };

/// Measured success with its intervals, against the theory's curve.
[[nodiscard]] ExhibitPtr rateExhibit(Rates rates, ChanceScale scale = ChanceScale::Logarithmic);

} // namespace movalab
