#pragma once

#include "report/run_view.h"

namespace movalab {

struct WireMessage {
    std::size_t step;
    Role sender;
    QString title; ///< plain text, after the number of its step
};

/// The run's messages in order, those still to come as well.
[[nodiscard]] std::vector<WireMessage> wireMessages(const RunView& view);

/// What the message sent at `step` holds, with a row for each round. Markup.
/// Requires a step no later than the view's. The focused round's row holds the anchor "new".
[[nodiscard]] QString messageRows(const RunView& view, std::size_t step);

} // namespace movalab
