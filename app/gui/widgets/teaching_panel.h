#pragma once

#include "gui/widgets/panel.h"

namespace movalab {

struct PanelState;

/// A panel that a lesson can set up and watch.
///
/// Each Job inside such a panel must be the child of one of its objects. That is how an export of slides knows that
/// the panel is still at work.
class TeachingPanel : public Panel {
public:
    /// Requires a state whose content is meant for this panel.
    virtual void showState(const PanelState& state) = 0;
    /// What the panel shows now. A field such as "run" is true once its result is there. Throws UserError if a lesson
    /// could not show the same, as for a key from the keyring. It is called several times a second, so it is quick.
    [[nodiscard]] virtual PanelState panelState() const = 0;
    /// Makes this a lesson's own panel for good. It then has no buttons for steps, counts no steps, leads to no other
    /// panel, and shows no step beyond that of the latest state unless the state is unlocked.
    virtual void joinLesson() = 0;
};

} // namespace movalab
