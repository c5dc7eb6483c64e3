#pragma once

#include "mova/protocol/messages.h"
#include "mova/signer.h"

#include <array>

// Most games use the Legendre key of the By hand example: n = 77, the key points 2 and 3, and the document's point 5.

namespace movalab::games {

/// A question may use three points: the key's two, and then the claimed one.
inline constexpr std::size_t handPointCount = 3;
inline constexpr std::size_t claimedPointIndex = 2;

/// The coins of one question under that key.
struct QuestionCoins {
    long r = 1;
    /// Whether each point goes in.
    std::array<bool, handPointCount> uses{};

    [[nodiscard]] bool usesClaimedPoint() const { return uses[claimedPointIndex]; }
    /// The exponents a, as the engine takes them.
    [[nodiscard]] Integers exponents() const;
    bool operator==(const QuestionCoins&) const = default;
};

/// A question u with the colour w that it has if the claim is true.
struct HandQuestion {
    long u;
    long w;
};

[[nodiscard]] const mova::Signer& handSigner();
[[nodiscard]] long handModulus();
/// Hom of a unit, as the signer computes it.
[[nodiscard]] long trueColourOf(long point);
/// The colour that a true or a false signature claims for the document's point.
[[nodiscard]] long claimedColour(bool isTrue);
/// The key's points with their colours, and then the document's point with the colour `claimed`.
[[nodiscard]] std::vector<mova::Pair> handPairs(long claimed);
[[nodiscard]] HandQuestion questionFrom(const QuestionCoins& coins, long claimed);

[[nodiscard]] long squareOf(long r);
/// The least r for each square modulo n. No other r gives a new question.
[[nodiscard]] const std::vector<long>& offeredBlinders();

} // namespace movalab::games
