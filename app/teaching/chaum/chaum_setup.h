#pragma once

#include "base/integer.h"

#include <array>
#include <optional>

namespace movalab {

/// The numbers that fix one run of Chaum and van Antwerpen's scheme. The defaults are an example for the blackboard.
/// Only playChaum() checks that they fit together.
struct ChaumSetup {
    /// The limit for each number. It keeps a run quick enough to be played again at every keystroke.
    static constexpr long mostBits = 512;

    ZZ p{23};
    ZZ g{2};
    ZZ a{4};
    ZZ m{6};
    /// The signature that the verifier holds. Without one, she holds the true signature.
    std::optional<ZZ> s{};
    /// Her coins e₁, e₂, f₁ and f₂.
    std::array<ZZ, 4> coins{ZZ(3), ZZ(2), ZZ(2), ZZ(5)};
    /// Whether the signer tries to confirm a false signature, or to deny a true one.
    bool signerLies = false;
    /// The exponent k that he then guesses.
    ZZ guess{1};

    bool operator==(const ChaumSetup&) const = default;
};

} // namespace movalab
