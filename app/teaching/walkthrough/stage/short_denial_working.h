#pragma once

#include "teaching/walkthrough/run_view.h"
#include "teaching/walkthrough/stage/step_view.h"

namespace movalab::stage {

/// The step of a short denial as a table with a column for each symbol, in which every number is written out. It is
/// nothing unless isShortDenial(), and for a step that is not about the symbols.
[[nodiscard]] std::optional<Working> shortDenialWorking(const RunView& view);

} // namespace movalab::stage
