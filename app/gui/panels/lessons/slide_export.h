#pragma once

#include "common/job.h"

namespace movalab {

/// Writes a lesson's slides, and waits until that is done. Throws UserError with the reason if it fails.
///
/// The slides show real panels, which only a window's own thread may draw. So this runs "movalab-cli lesson export",
/// which leaves the window free, and is in the light theme at the normal size whatever the window's look.
void exportSlides(const QString& lessonPath, const QString& slidesPath, bool withAnswers, Progress& progress);

} // namespace movalab
