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
    /// Whether the result is shown, without waiting for the page's main button.
    bool runs = false;
    /// A seed that fixes the honest party's coins, so that a lesson can describe the outcome.
    std::optional<long> seed{};

    std::string strategy = "confirm-false";
    long rounds = 8;
    /// How many of its rounds the crowd of liars has been through.
    std::size_t roundShown = 0;
    DishonestKey dishonestKey = DishonestKey::WithoutHom;
    long trials = 5000; ///< the number of runs at each point of the chart, or of forgers
    /// The ids of the attacks whose safeguards are left out.
    std::set<std::string> missingSafeguards{};
    long signatureBits = 10;
    long budget = 64;
    long ballots = 20'000;
    long badBallots = 0;
    bool oddWeights = false;
    /// How many pairs of transcripts the user has judged. A lesson cannot set it.
    long guesses = 0;

    static constexpr long mostRounds = 40;
    static constexpr long mostSignatureBits = 32;
    /// The id of the NICE page's one safeguard.
    static constexpr const char* longNonce = "long-nonce";

    static constexpr QStringView panelName = u"lab";
    [[nodiscard]] static QStringList fieldNames();
    [[nodiscard]] static LabState fromJson(const JsonField& object);
    /// Writes only the fields that the page reads.
    [[nodiscard]] QJsonObject toJson() const;
    [[nodiscard]] QJsonObject observedFields() const;
    void tryOut(Progress& progress) const;
};

} // namespace movalab
