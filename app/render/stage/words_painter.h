#pragma once

#include "render/stage/painting.h"

// The parts of the stage that are made of words.

namespace movalab::stage {

void paintHeadline(const Painting& painting, const QRectF& box, const StepView& stepView);
/// Paints side question number `index` with its answer, above a link to what else there is to read.
void paintSideQuestion(const Painting& painting, const QRectF& box, const StepView& stepView, std::size_t index);
/// Requires a step that has a stamp.
void paintStamp(const Painting& painting, const QRectF& box, const StepView& stepView);
/// Paints the steps as a row of named dots, each of which can be clicked.
/// The steps after `lockedBeyond` cannot be clicked.
void paintStepBar(const Painting& painting, const QRectF& box, const std::vector<StepLabel>& steps,
                  std::optional<std::size_t> lockedBeyond = {});

} // namespace movalab::stage
