#pragma once

#include "workflow/checking.h"
#include "workflow/signing.h"

namespace movalab {

enum class Preset {
    ByHand,    ///< a statement for the blackboard, with no document
    Classroom, ///< a small throw-away key and a hashed document
    Real,      ///< the user's own key and document
};

/// What a walkthrough is about.
struct Scenario {
    static constexpr long classroomBits = 20;

    Preset preset = Preset::Classroom;
    std::string kind = "legendre"; ///< By hand and Classroom
    long signatureBits = 20;       ///< Classroom
    SecretKeyPtr key{};            ///< Real
    Document document = exampleDocument();
    /// The signature on trial, where that is not simply the signer's own for `document`.
    std::optional<Integers> givenSymbols{};
    std::optional<long> rounds{};

    // Tampering, which can be undone.
    std::optional<Document> alteredDocument{};
    std::optional<Integers> alteredSymbols{};

    [[nodiscard]] Document shownDocument() const { return alteredDocument.value_or(document); }
};

struct PlayedScenario {
    Run run;
    bool hasDocument = true;
    /// The symbols before any tampering.
    Integers originalSymbols;
    /// Whether the document was altered and the untouched signature is still the right one.
    bool keptByChance = false;
};

[[nodiscard]] PlayedScenario play(const Scenario& scenario, Progress& progress = Progress::unwatched());

/// The original symbols with the first one changed; by hand, into the example's own false value.
[[nodiscard]] Integers falseSymbols(const PlayedScenario& played);

} // namespace movalab
