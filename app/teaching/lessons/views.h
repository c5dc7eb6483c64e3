#pragma once

#include "teaching/lessons/sections.h"

// How the lines "show:", "reveal:" and "until:" make a page's views and its goal.

namespace movalab {
struct PanelState;
}

namespace movalab::lesson {

/// The view after a "show:" or "reveal:" line. Throws UserError unless its panel can read the result.
[[nodiscard]] View viewAfter(const View& before, const Line& line);

/// The goal of an "until:" line, and the view in which the goal's fields are set.
struct GoalAndView {
    Goal goal;
    View view;
};
/// Throws UserError if the goal names a field that the view's panel does not have, or if it holds from the start.
[[nodiscard]] GoalAndView goalFor(const View& view, const Line& line);

[[nodiscard]] bool isReached(const Goal& goal, const PanelState& state);

/// A "show:" line that sets up this view afresh.
[[nodiscard]] QString showLineFor(const QJsonObject& fields);

} // namespace movalab::lesson
