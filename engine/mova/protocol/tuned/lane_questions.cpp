#include "mova/protocol/tuned/lane_questions.h"

#include "math/multiexp/tuned/product_plan.h"

#include <algorithm>
#include <array>

namespace movalab::mova {
namespace {

using math::ProductPlan;

/// A pair whose point a ProductPlan will compute. Its value is not reduced modulo d.
struct PlannedPair {
    ProductPlan::Id x = ProductPlan::one;
    long y = 0;
};

/// Plans the combinations of pairs that the questions need, without their blinding factors r^d.
class CombinationPlanner {
public:
    CombinationPlanner(ProductPlan& plan, const PublicKey& key, const std::vector<Pair>& claimed, const ZZ& scale)
        : m_plan(plan),
          m_keyPairs(planned(key.keyPairs())),
          m_claimed(planned(claimed)),
          m_scale(plan.addMontgomeryForm(scale))
    {
    }

    /// `a` has the exponents of the key's pairs, and then those of all the claimed pairs.
    PlannedPair forConfirmation(std::span<const ZZ> a)
    {
        return joined(keyShare(a), combined(m_claimed, a.subspan(m_keyPairs.size())));
    }

    /// `a` has the exponents of the key's pairs, and `lambda` is that of claimed pair number `symbol`.
    PlannedPair forDenial(std::span<const ZZ> a, std::size_t symbol, const ZZ& lambda)
    {
        return joined(keyShare(a), raised(m_claimed[symbol], lambda));
    }

private:
    std::vector<PlannedPair> planned(const std::vector<Pair>& pairs)
    {
        std::vector<PlannedPair> all(pairs.size());
        std::ranges::transform(pairs, all.begin(), [this](const Pair& pair) {
            return PlannedPair{m_plan.add(pair.x), NTL::to_long(pair.y)};
        });
        return all;
    }

    PlannedPair raised(const PlannedPair& pair, const ZZ& exponent)
    {
        const long times = NTL::to_long(exponent);
        return {m_plan.power(pair.x, times), times * pair.y};
    }

    PlannedPair joined(const PlannedPair& a, const PlannedPair& b) { return {m_plan.product(a.x, b.x), a.y + b.y}; }

    PlannedPair combined(const std::vector<PlannedPair>& pairs, std::span<const ZZ> exponents)
    {
        m_factors.clear();
        long sum = 0;
        for (std::size_t j = 0; j < pairs.size(); ++j) {
            const PlannedPair power = raised(pairs[j], exponents[j]);
            m_factors.push_back(power.x);
            sum += power.y;
        }
        return {m_plan.product(m_factors), sum};
    }

    /// The scale joins the key's pairs, since they have the fewest combinations.
    PlannedPair keyShare(std::span<const ZZ> exponents)
    {
        PlannedPair share{m_scale};
        for (std::size_t j = 0; j < m_keyPairs.size(); ++j) {
            share = joined(share, raised(m_keyPairs[j], exponents[j]));
        }
        return share;
    }

    ProductPlan& m_plan;
    std::vector<PlannedPair> m_keyPairs;
    std::vector<PlannedPair> m_claimed;
    ProductPlan::Id m_scale;
    std::vector<ProductPlan::Id> m_factors;
};

/// For each r and its factor, the number r^d·factor/R^d mod n.
Integers blinded(const Integers& r, long d, std::span<const ZZ* const> factors, math::MontgomeryLanes& lanes,
                 Progress& progress)
{
    Integers u(r.size());
    std::array<const ZZ*, math::MontgomeryLanes::mostLanes> blinders{};
    for (std::size_t first = 0; first < r.size(); first += lanes.width()) {
        progress.report(first, r.size());
        const std::size_t count = std::min(lanes.width(), r.size() - first);
        for (std::size_t lane = 0; lane < count; ++lane) {
            blinders[lane] = &r[first + lane];
        }
        lanes.load(std::span(blinders).first(count));
        for (long exponent = 1; exponent < d; exponent *= 2) {
            lanes.square();
        }
        lanes.multiplyBy(factors.subspan(first, count));
        lanes.store(std::span(u).subspan(first, count));
    }
    return u;
}

} // namespace

bool hasTinyExponents(const PublicKey& key)
{
    return key.algebra().isAdditive() && (key.domain().d == 2 || key.domain().d == 4);
}

Challenge questionsInLanes(const PublicKey& key, const std::vector<Pair>& claimed, Claim claim, const Coins& coins,
                           math::MontgomeryLanes& lanes, Progress& progress)
{
    const long d = NTL::to_long(key.domain().d);
    ProductPlan plan(lanes);
    // Each combination gets the scale R^d, which cancels the divisions by R in blinding it.
    CombinationPlanner planner(plan, key, claimed, lanes.radixPower(d));
    std::vector<ProductPlan::Id> points;
    Integers w;
    w.reserve(coins.a.size());
    const auto append = [&](const PlannedPair& pair) {
        points.push_back(pair.x);
        w.emplace_back(pair.y & (d - 1)); // d is a power of two
    };
    if (claim == Claim::Confirm) {
        for (const Integers& a : coins.a) {
            append(planner.forConfirmation(a));
        }
    } else {
        for (const ZZ& lambda : coins.lambda) {
            for (std::size_t symbol = 0; symbol < claimed.size(); ++symbol) {
                append(planner.forDenial(coins.a[points.size()], symbol, lambda));
            }
        }
    }
    plan.compute(progress);

    std::vector<const ZZ*> factors(points.size());
    std::ranges::transform(points, factors.begin(), [&plan](ProductPlan::Id id) { return &plan.montgomeryForm(id); });
    return {blinded(coins.r, d, factors, lanes, progress), std::move(w)};
}

} // namespace movalab::mova
