#pragma once

#include "workflow/prepared_run.h"

namespace movalab {

/// What a lesson asks of the walkthrough.
struct WalkthroughState {
    PreparedRun prepared;

    static constexpr QStringView panelName = u"walkthrough";
    [[nodiscard]] static QStringList fieldNames();
    [[nodiscard]] static WalkthroughState fromJson(const JsonField& object);
    [[nodiscard]] QJsonObject toJson() const;
};

} // namespace movalab
