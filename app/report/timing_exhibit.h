#pragma once

#include "report/exhibit.h"
#include "report/presentation.h"

namespace movalab {

/// Its JSON is the main run's results file.
[[nodiscard]] ExhibitPtr timingExhibit(Presentation presentation);

} // namespace movalab
