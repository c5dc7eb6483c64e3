#pragma once

#include "workflow/prepared_run.h"

namespace movalab {

/// What a lesson asks of the walkthrough.
struct WalkthroughState {
    /// What the panel shows besides. A lesson cannot set these.
    struct Observed {
        /// The round whose numbers are in view, counting from 0.
        std::optional<std::size_t> round{};
        /// The verifier's question in that round, once she has asked it.
        std::optional<long> question{};
        std::optional<mova::Verdict> verdict{};
    };

    PreparedRun prepared;
    /// Whether the signer's task at this step has been worked out or given up, so that the step itself is shown.
    bool isSolved = false;
    Observed observed{};

    static constexpr QStringView panelName = u"walkthrough";
    [[nodiscard]] static QStringList fieldNames();
    [[nodiscard]] static WalkthroughState fromJson(const JsonField& object);
    [[nodiscard]] QJsonObject toJson() const;
    [[nodiscard]] QJsonObject observedFields() const;
    void tryOut(Progress& progress) const;
};

} // namespace movalab
