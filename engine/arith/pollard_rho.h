#pragma once

#include "arith/logarithm.h"

namespace movalab {

/// Oswald's Algorithm 4, Pollard's rho with Floyd's cycle finding and the partition by x mod 3. It needs no memory.
class PollardRho : public Logarithm {
public:
    explicit PollardRho(Character group) : m_group(std::move(group)) {}

    [[nodiscard]] long of(const ZZ& y, PassCounter* counter) const override;

private:
    Character m_group;
};

} // namespace movalab
