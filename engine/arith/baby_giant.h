#pragma once

#include "arith/logarithm.h"

#include <unordered_map>

namespace movalab {

/// Oswald's Algorithm 3, baby-step giant-step, with ⌈√d⌉ baby steps. A pass is one giant step.
class BabyGiant : public Logarithm {
public:
    enum class GiantSteps {
        UntilFound, ///< as in the paper; the running time then gives the logarithm away
        All,
    };

    BabyGiant(const Character& group, GiantSteps steps);

    [[nodiscard]] long of(const ZZ& y, PassCounter* counter) const override;

private:
    struct LowBits {
        std::size_t operator()(const ZZ& value) const { return NTL::trunc_long(value, 30); }
    };

    Character m_group;
    GiantSteps m_steps;
    long m_stride;
    ZZ m_giantStep; // g^−stride
    std::unordered_map<ZZ, long, LowBits> m_babySteps;
};

} // namespace movalab
