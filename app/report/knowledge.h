#pragma once

#include "report/run_view.h"

namespace movalab {

/// What one party knows at the focused step, as a table of secret and public values. Markup.
/// The first row that this step changed holds the anchor "new".
[[nodiscard]] QString knowledgeOf(Role role, const RunView& view);

} // namespace movalab
