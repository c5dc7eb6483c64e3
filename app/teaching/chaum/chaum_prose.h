#pragma once

#include "teaching/chaum/chaum_view.h"
#include "teaching/walkthrough/step_prose.h"
#include "text/tone.h"

// The words of each step of Chaum and van Antwerpen's scheme. Rounds count from 0.

namespace movalab::stage::chaum_prose {

[[nodiscard]] StepProse ofKey();
[[nodiscard]] StepProse ofSignature();
[[nodiscard]] StepProse ofQuestion(std::size_t round);
[[nodiscard]] StepProse ofExpectation();
[[nodiscard]] StepProse ofAnswer(const ChaumView& view, std::size_t round);
[[nodiscard]] StepProse ofComparison(const ChaumView& view);
[[nodiscard]] StepProse ofCrossCheck();

/// The verdict. Only a viewer who knows of a lie is told that it has worked.
[[nodiscard]] Stamp stampOf(const ChaumView& view);

} // namespace movalab::stage::chaum_prose
