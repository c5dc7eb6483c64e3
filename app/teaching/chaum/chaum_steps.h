#pragma once

#include "teaching/chaum/chaum_view.h"
#include "teaching/walkthrough/stage/step_view.h"

namespace movalab::stage {

/// The steps of a run of Chaum and van Antwerpen's scheme: six for a confirmation, and three more after a wrong answer.
/// No step shows whether those three will follow before the verifier knows it.
[[nodiscard]] std::vector<StepView> chaumStepViews(const ChaumView& view);

} // namespace movalab::stage
