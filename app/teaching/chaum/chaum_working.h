#pragma once

#include "teaching/chaum/chaum_view.h"
#include "teaching/walkthrough/stage/step_view.h"

// The picture and the formulas of each step of Chaum and van Antwerpen's scheme. Rounds count from 0.

namespace movalab::stage::chaum_working {

[[nodiscard]] Working ofKey(const ChaumView& view);
[[nodiscard]] Working ofSignature(const ChaumView& view);
[[nodiscard]] Working ofQuestion(const ChaumView& view, std::size_t round);
[[nodiscard]] Working ofExpectation(const ChaumView& view);
[[nodiscard]] Working ofAnswer(const ChaumView& view, std::size_t round);
[[nodiscard]] Working ofComparison(const ChaumView& view);
/// Requires a run of two rounds.
[[nodiscard]] Working ofCrossCheck(const ChaumView& view);

} // namespace movalab::stage::chaum_working
