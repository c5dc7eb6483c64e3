#pragma once

#include "ordinary/pairing/pairing.h"
#include "text/formula/formula.h"

// What the explorers of the pairing and of ZSS share. A value of the pairing takes twelve numbers to write down, so
// they show it as a power of w = e(P, Q).

namespace movalab {

/// The curve modulo 103, whose groups have the order 97.
[[nodiscard]] const pairing::PairingCurve& toyPairingCurve();
/// Pairs two points of that curve's groups, and searches for the n from 0 to 96 with e(first, second) = wⁿ.
[[nodiscard]] long toyPairingPosition(const pairing::CurvePointNumbers& first,
                                      const pairing::CurvePointNumbers& second);

/// e(first, second).
[[nodiscard]] Formula pairingOf(const Formula& first, const Formula& second);
/// The sentence which says that e(aP, bQ) is w to the power a·b.
[[nodiscard]] Formula pairingRule();

} // namespace movalab
