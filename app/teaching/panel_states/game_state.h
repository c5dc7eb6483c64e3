#pragma once

#include "storage/json_field.h"

namespace movalab {

/// What the Games panel is to show. docs/user/games.md says which field belongs to which game.
struct GameState {
    enum class Game { BuildQuestion, DenyTruth, NoSeal, GetSigned, ForgeTranscript, GuessWords };

    static constexpr long mostRounds = 20;
    static constexpr long leastSignatureBits = 2;
    static constexpr long mostSignatureBits = 6;

    Game game = Game::BuildQuestion;
    /// Fixes the opponent's coins. Without it they are drawn afresh.
    std::optional<long> seed{};
    /// Whether the game's aim has been reached, in this play or an earlier one.
    bool isSolved = false;

    /// The question u to build.
    std::optional<long> target{};
    /// Whether the claimed point must go into the target, or must stay out. Without it either will do.
    std::optional<bool> withPoint{};
    /// The number of rounds, if it is not the game's usual one.
    std::optional<long> rounds{};
    bool claimIsFalse = false;
    /// Whether the signer opens his envelope without rebuilding the question.
    bool isCareless = false;
    /// Whether the signer must seal his answer before the coins come.
    bool isSealed = false;
    long signatureBits = 5;
    /// How many requests the signer answers.
    long budget = 4;

    [[nodiscard]] long roundCount() const;
    bool operator==(const GameState&) const = default;

    static constexpr QStringView panelName = u"game";
    [[nodiscard]] static QStringList fieldNames();
    [[nodiscard]] static GameState fromJson(const JsonField& object);
    [[nodiscard]] QJsonObject toJson() const;
};

} // namespace movalab
