#pragma once

#include "workflow/prepared_run.h"

namespace movalab {

/// The tag beside a step's headline, such as "As she sees it". It is empty for the view that shows everything.
[[nodiscard]] QString viewpointText(Viewpoint viewpoint);
/// The next in the cycle that a presenter's key goes through.
[[nodiscard]] Viewpoint viewpointAfter(Viewpoint viewpoint);
/// A click on a party's figure takes that party's viewpoint, and a second click shows everything again.
[[nodiscard]] Viewpoint viewpointAfterClick(Viewpoint viewpoint, bool isOnSigner);

} // namespace movalab
