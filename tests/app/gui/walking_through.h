#pragma once

#include "app/gui/user.h"

// What several tests do in the Walkthrough panel.

namespace movalab::test {

/// Presses Next until the step with this number is in view.
void stepTo(const User& user, int step);
/// Goes to the panel, and opens its drawer.
void openOptions(const User& user);
/// Goes through all steps, each of which must fit and leave the parts of the stage where they were. Each step is
/// photographed under `name`.
void requireSteadySteps(const User& user, const QString& name = QStringLiteral("stage"));

} // namespace movalab::test
