#pragma once

#include "base/random.h"
#include "teaching/lessons/sections.h"

namespace movalab::lesson {

/// Carries out a page's lines "draw:", "let:" and "require:", and gives its other lines with each "@x" replaced by its
/// number. A page that has none of those lines is given back as it is. Throws a Mistake.
[[nodiscard]] Section withDrawnNumbers(const Section& page, RandomSource& random);

} // namespace movalab::lesson
