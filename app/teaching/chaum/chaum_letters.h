#pragma once

#include "text/formula/formula.h"

// The letters of Chaum and van Antwerpen's scheme, and its numbers as formulas.

namespace movalab::stage {

/// The heading of the Glossary under which these letters are explained.
inline constexpr QStringView chaumGlossaryTopic = u"Chaum";

/// The letters of one round: e₁, e₂, c, w and d in the first, and f₁, f₂, C, W and D in the second.
struct ChaumLetters {
    explicit ChaumLetters(std::size_t round);

    Formula coinOfSignature;
    Formula coinOfKey;
    Formula question;
    Formula expected;
    Formula answer;
};

/// The number, or the dots that stand for one which the viewer cannot know.
[[nodiscard]] Formula numberOrMask(const std::optional<ZZ>& value);
/// For example "c = 18".
[[nodiscard]] Formula equationOf(const Formula& name, const std::optional<ZZ>& value);

} // namespace movalab::stage
