#pragma once

#include "math/residue/tuned/lanes.h"

#include <utility>

namespace movalab::math {

/// Counts the steps that start from two negative numbers. Each contributes a factor −1 to a Jacobi symbol (the Hilbert
/// symbol at the real place). In every argument and member, only the top bit of a lane matters.
template <class Bits>
class SignTally {
public:
    /// The signs of an idle lane are not certain, so its steps are counted when it next starts a batch as an active
    /// lane. Those steps only swapped a and b, which leaves it the same whether both are negative.
    void startBatch(const Bits& signOfA, const Bits& signOfB, const Bits& active)
    {
        m_parity ^= signOfA & signOfB & m_uncountedSteps & active;
        m_uncountedSteps &= ~active;
        m_signOfA = signOfA;
    }

    void step(const Bits& signOfB, const Bits& active)
    {
        m_parity ^= std::exchange(m_signOfA, signOfB) & signOfB & active;
        m_uncountedSteps ^= ~active;
    }

    /// Returns 1 if the count is odd, and otherwise 0.
    [[nodiscard]] std::uint64_t parity(std::size_t lane) const { return lanes::lane(m_parity, lane) >> 63U; }

private:
    Bits m_parity{};
    Bits m_uncountedSteps{};
    Bits m_signOfA{};
};

} // namespace movalab::math
