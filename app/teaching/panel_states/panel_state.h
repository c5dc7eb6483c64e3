#pragma once

#include "teaching/panel_states/algorithm_state.h"
#include "teaching/panel_states/chaum_state.h"
#include "teaching/panel_states/check_example.h"
#include "teaching/panel_states/game_state.h"
#include "teaching/panel_states/grid_state.h"
#include "teaching/panel_states/lab_state.h"
#include "teaching/panel_states/sign_example.h"
#include "teaching/panel_states/timings_state.h"
#include "teaching/panel_states/walkthrough_state.h"

#include <variant>

namespace movalab {

/// One of the panels with what it is to show, as a plain value. A lesson writes it as a JSON object, whose fields are
/// listed in docs/user/lesson-views.md.
///
/// Each alternative of `Content` has these members:
/// - `panelName` is the value of the field "panel", and `fieldNames()` lists its other fields.
/// - `fromJson()` reads them. It is quick, and throws UserError for a value that is malformed or past a lesson's
/// limits.
/// - `toJson()` writes them, so that fromJson() gives the same state again. It leaves out defaults.
/// - `observedFields()` is optional. It gives facts that a goal may name but a lesson cannot set, such as the product
///   of the picked tiles. It always has the same keys, with null for a fact that does not apply.
/// - `tryOut(Progress&)` is optional. It throws if the values do not fit together, which may take a computation.
struct PanelState {
    using Content = std::variant<SignExample, CheckExample, WalkthroughState, ChaumState, GridState, GameState,
                                 LabState, AlgorithmState, TimingsState>;

    Content content;
    /// Whether the panel keeps the controls that set it up, for the student to try.
    bool hasControls = false;
    /// Whether the student may click ahead to any step. Otherwise the step that is shown is the furthest.
    bool isUnlocked = false;
};

/// Throws UserError if the object has a field that its panel does not know, or a value that does not suit its field.
[[nodiscard]] PanelState panelStateFrom(const QJsonObject& object);
[[nodiscard]] QJsonObject toJson(const PanelState& state);
[[nodiscard]] QJsonObject observedFieldsOf(const PanelState& state);
/// Throws UserError or InputError if the panel could not show the state.
void tryOut(const PanelState& state, Progress& progress = Progress::unwatched());

} // namespace movalab
