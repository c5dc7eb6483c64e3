#pragma once

#include "math/integer/limbs.h"
#include "math/integer/tuned/vector_lanes.h"

namespace movalab::test {

/// IfmaMultiplier with its two instructions written in plain integers, so that any machine can test eight lanes.
struct PlainIfmaMultiplier {
    using Vector [[gnu::vector_size(64)]] = std::uint64_t;
    static constexpr std::uint64_t lowBias = 0;
    static constexpr std::uint64_t highBias = 0;

    static void encode(Vector& /*digit*/) {}
    static void decode(Vector& /*digit*/) {}

    [[gnu::noinline]] static void multiplyAdd(Vector& low, Vector& high, const Vector& a, const Vector& b)
    {
        constexpr std::uint64_t mask = (std::uint64_t{1} << 52U) - 1;
        for (int lane = 0; lane < 8; ++lane) {
            const math::DoubleLimb product = math::DoubleLimb{a[lane] & mask} * (b[lane] & mask);
            low[lane] += static_cast<std::uint64_t>(product) & mask;
            high[lane] += static_cast<std::uint64_t>(product >> 52U);
        }
    }

    template <class Work>
    static void run(const Work& work)
    {
        work();
    }
};

/// Lanes for n on every path that this processor can run: those of each instruction set, and the plain twin of IFMA.
inline std::vector<std::unique_ptr<math::MontgomeryLanes>> lanesOnEveryPath(const ZZ& n)
{
    std::vector<std::unique_ptr<math::MontgomeryLanes>> all;
    all.push_back(std::make_unique<math::VectorLanes<PlainIfmaMultiplier>>(n));
    for (const Instructions each : {Instructions::Portable, Instructions::Avx2, Instructions::Avx512Ifma}) {
        if (each <= supportedInstructions()) {
            all.push_back(math::makeMontgomeryLanes(n, each));
        }
    }
    return all;
}

} // namespace movalab::test
