#pragma once

#include "base/instructions.h"
#include "base/integer.h"

#include <memory>
#include <span>

namespace movalab::math {

/// Several running products modulo one odd n, which are all advanced by the same instructions. Each lives in a lane,
/// which is one element of the processor's vectors. Every multiplication is Montgomery's, and so also divides by the
/// radix R, a power of two. Each thread needs its own object. See docs/theory/fast-products.md.
class MontgomeryLanes {
public:
    /// One number in [0, n) for each lane. There may be fewer than lanes, and then the other lanes get the number 1.
    using Operands = std::span<const ZZ* const>;

    /// No implementation has more lanes than this.
    static constexpr std::size_t mostLanes = 8;

    virtual ~MontgomeryLanes() = default;

    /// The number of lanes.
    [[nodiscard]] virtual std::size_t width() const = 0;
    /// The number R^exponent mod n. Requires exponent ≥ 0.
    [[nodiscard]] virtual ZZ radixPower(long exponent) const = 0;

    /// Sets each lane to its operand.
    virtual void load(Operands values) = 0;
    /// Replaces each lane's x by x²/R mod n.
    virtual void square() = 0;
    /// Replaces each lane's x by x·operand/R mod n.
    virtual void multiplyBy(Operands factors) = 0;
    /// Copies the first lanes to `results`, each in [0, n). Requires no more results than lanes.
    virtual void store(std::span<ZZ> results) = 0;
};

/// The fastest lanes for these instructions, which the processor must have: eight with IFMA, and four with AVX2.
/// Otherwise, or if n is longer than any key's, there is one lane, which uses GMP.
/// Throws std::domain_error unless n is odd and above 1.
[[nodiscard]] std::unique_ptr<MontgomeryLanes> makeMontgomeryLanes(const ZZ& n,
                                                                   Instructions instructions = bestInstructions());

/// Deals the values out to the lanes in turn, and returns each lane's product, divided by some power of the radix.
/// Requires values in [0, n).
[[nodiscard]] Integers productsByLane(std::span<const ZZ> values, MontgomeryLanes& lanes);

} // namespace movalab::math
