#pragma once

#include "base/integer.h"

#include <algorithm>
#include <span>

// Exponentiation with signed digits, for groups in which inversion costs almost nothing, such as elliptic curves.
// Negative digits make nonzero digits rarer, which saves multiplications.
//
// A `Group` defines the type `Element`, and provides identity(), inverse(x), square(x) and multiply(x, y). The last two
// change x in place.

namespace movalab::math {

/// Writes the value in the non-adjacent form (NAF) of the given width, lowest digit first. Each digit is either 0, or
/// odd and below 2^(width−1) in absolute value. Width 2 gives the plain NAF. The value may be negative.
[[nodiscard]] std::vector<int> signedDigits(const ZZ& value, int width);

/// A power prepared for productOfSignedPowers(): a table for its base, and the signed digits of its exponent.
template <class Element>
struct SignedPower {
    /// The odd powers of the base: base, base³, base⁵, …
    std::vector<Element> oddPowers;
    std::vector<int> digits;
};

/// The odd powers base, base³, base⁵, …, as many as signed digits of the given width need.
template <class Group>
[[nodiscard]] std::vector<typename Group::Element> oddPowersOf(Group& group, const typename Group::Element& base,
                                                               int width)
{
    std::vector<typename Group::Element> powers(std::size_t{1} << (width - 2), base);
    typename Group::Element squared = base;
    if (powers.size() > 1) {
        group.square(squared);
    }
    for (std::size_t i = 1; i < powers.size(); ++i) {
        powers[i] = powers[i - 1];
        group.multiply(powers[i], squared);
    }
    return powers;
}

/// The product of the powers, which all share one sequence of squarings.
template <class Group, class Base>
[[nodiscard]] Group::Element productOfSignedPowers(Group& group, const std::vector<SignedPower<Base>>& powers)
{
    std::size_t length = 0;
    for (const SignedPower<Base>& power : powers) {
        length = std::max(length, power.digits.size());
    }
    typename Group::Element product = group.identity();
    for (std::size_t place = length; place-- > 0;) {
        if (place + 1 < length) {
            group.square(product);
        }
        for (const auto& [oddPowers, digits] : powers) {
            if (const int digit = place < digits.size() ? digits[place] : 0; digit > 0) {
                group.multiply(product, oddPowers[digit / 2]);
            } else if (digit < 0) {
                group.multiply(product, group.inverse(oddPowers[-digit / 2]));
            }
        }
    }
    return product;
}

/// Raises `base` to any integer exponent, using signed digits of the given width.
template <class Group>
[[nodiscard]] Group::Element signedPower(Group& group, const typename Group::Element& base, const ZZ& exponent,
                                         int width)
{
    std::vector<SignedPower<typename Group::Element>> powers;
    powers.push_back({oddPowersOf(group, base, width), signedDigits(exponent, width)});
    return productOfSignedPowers(group, powers);
}

} // namespace movalab::math
