#pragma once

#include "teaching/chaum/chaum_setup.h"
#include "workflow/prepared_run.h"

namespace movalab {

/// What the panel of Chaum and van Antwerpen's scheme is to show.
struct ChaumState {
    /// The number of steps in a run of two rounds.
    static constexpr std::size_t mostSteps = 9;

    /// What the panel shows besides. A lesson cannot set these.
    struct Observed {
        std::optional<bool> isSignatureTrue{};
        /// These two are known once the last step is in view.
        std::optional<mova::Verdict> verdict{};
        std::optional<bool> isVerifierFooled{};
    };

    ChaumSetup setup{};
    Viewpoint viewpoint = Viewpoint::Everyone;
    /// The index of the step, counting from 0. A run that is shorter shows its last step.
    std::size_t step = 0;
    Observed observed{};

    static constexpr QStringView panelName = u"chaum";
    [[nodiscard]] static QStringList fieldNames();
    [[nodiscard]] static ChaumState fromJson(const JsonField& object);
    [[nodiscard]] QJsonObject toJson() const;
    [[nodiscard]] QJsonObject observedFields() const;
    void tryOut(Progress& progress) const;
};

} // namespace movalab
