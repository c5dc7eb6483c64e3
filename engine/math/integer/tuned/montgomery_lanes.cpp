#include "math/integer/tuned/montgomery_lanes.h"

#include "math/integer/tuned/multipliers.h"
#include "math/integer/tuned/vector_lanes.h"

namespace movalab::math {
namespace {

/// One lane, in GMP's 64-bit limbs.
class SingleLane final : public MontgomeryLanes {
public:
    explicit SingleLane(const ZZ& n) : m_montgomery(n) {}

    [[nodiscard]] std::size_t width() const override { return 1; }

    [[nodiscard]] ZZ radixPower(long exponent) const override
    {
        ZZ power(1);
        for (long k = 0; k < exponent; ++k) {
            power = m_montgomery.timesRadix(power);
        }
        return power;
    }

    void load(Operands values) override { m_product = operand(values); }
    void square() override { m_montgomery.multiply(m_product, m_product, m_product); }
    void multiplyBy(Operands factors) override { m_montgomery.multiply(m_product, m_product, operand(factors)); }
    void store(std::span<ZZ> results) override { std::ranges::fill(results, m_product); }

private:
    [[nodiscard]] const ZZ& operand(Operands values) const { return values.empty() ? m_one : *values.front(); }

    Montgomery m_montgomery;
    ZZ m_one{1};
    ZZ m_product;
};

} // namespace

std::unique_ptr<MontgomeryLanes> makeMontgomeryLanes(const ZZ& n, [[maybe_unused]] Instructions instructions)
{
    std::unique_ptr<MontgomeryLanes> lanes;
#ifdef __x86_64__
    if (instructions >= Instructions::Avx512Ifma) {
        lanes = makeVectorLanes<IfmaMultiplier>(n);
    } else if (instructions >= Instructions::Avx2) {
        lanes = makeVectorLanes<FmaMultiplier>(n);
    }
#endif
    return lanes ? std::move(lanes) : std::make_unique<SingleLane>(n);
}

Integers productsByLane(std::span<const ZZ> values, MontgomeryLanes& lanes)
{
    std::vector<const ZZ*> pointers(values.size());
    std::ranges::transform(values, pointers.begin(), [](const ZZ& value) { return &value; });
    MontgomeryLanes::Operands rest = pointers;
    const auto next = [&] {
        const MontgomeryLanes::Operands some = rest.first(std::min(lanes.width(), rest.size()));
        rest = rest.subspan(some.size());
        return some;
    };
    lanes.load(next());
    while (!rest.empty()) {
        lanes.multiplyBy(next());
    }
    Integers products(lanes.width());
    lanes.store(products);
    return products;
}

} // namespace movalab::math
