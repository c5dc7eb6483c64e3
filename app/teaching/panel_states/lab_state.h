#pragma once

#include "storage/json_field.h"
#include "workflow/lab/dishonest_key_trials.h"

#include <optional>
#include <set>
#include <string>

namespace movalab {

/// The page and the settings that a lesson asks of the lab. Each page reads only the fields that concern it.
struct LabState {
    /// The pages, in the order in which a presenter goes through them.
    enum class Page {
        Crowd,
        LyingSigner,
        DishonestKeys,
        CarelessSigner,
        Guessing,
        Transcripts,
        Nice,
        Election,
        Lenient
    };

    Page page = Page::LyingSigner;
    std::string kind = "legendre";
    /// Whether to start at once, without waiting for the Run button.
    bool runs = false;
    /// A seed that fixes the honest party's coins, so that a lesson can describe the outcome.
    std::optional<long> seed{};

    std::string strategy = "confirm-false";
    long rounds = 8;
    /// How many of its rounds the crowd of liars has been through.
    std::size_t roundShown = 0;
    DishonestKey dishonestKey = DishonestKey::WithoutHom;
    long trials = 5000; ///< the number of runs at each point of the chart, or of forgers
    /// The ids of the attacks whose safeguards are left out. The NICE page's safeguard has the id "long-nonce".
    std::set<std::string> missingSafeguards{};
    long signatureBits = 10;
    long budget = 64;
    long ballots = 20'000;
    long badBallots = 0;
    bool oddWeights = false;

    static constexpr QStringView panelName = u"lab";
    [[nodiscard]] static QStringList fieldNames();
    [[nodiscard]] static LabState fromJson(const JsonField& object);
    [[nodiscard]] QJsonObject toJson() const;
};

} // namespace movalab
