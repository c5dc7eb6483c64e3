#include "math/multiexp/tuned/product_plan.h"

#include <algorithm>
#include <array>

namespace movalab::math {

ProductPlan::ProductPlan(MontgomeryLanes& lanes) : m_lanes(lanes), m_steps(1), m_forms{lanes.radixPower(1)}
{
    m_radix = addMontgomeryForm(lanes.radixPower(2));
}

ProductPlan::Id ProductPlan::add(const ZZ& value)
{
    // The value is the Montgomery form of value/R.
    return product(addMontgomeryForm(value), m_radix);
}

ProductPlan::Id ProductPlan::addMontgomeryForm(const ZZ& form)
{
    const Id id = append({});
    m_forms.resize(m_steps.size());
    m_forms.back() = form;
    return id;
}

ProductPlan::Id ProductPlan::product(Id a, Id b)
{
    if (a == one || b == one) {
        return a == one ? b : a;
    }
    const Id firstUse = m_steps[indexOf(b)].firstUse;
    for (Id use = firstUse; use != one; use = m_steps[indexOf(use)].nextUse) {
        if (m_steps[indexOf(use)].left == a) {
            return use;
        }
    }
    const Id id = append({a, b, 1 + std::max(m_steps[indexOf(a)].depth, m_steps[indexOf(b)].depth), one, firstUse});
    m_steps[indexOf(b)].firstUse = id;
    return id;
}

ProductPlan::Id ProductPlan::product(std::span<Id> factors)
{
    for (std::size_t stride = 1; stride < factors.size(); stride *= 2) {
        for (std::size_t k = 0; k + stride < factors.size(); k += 2 * stride) {
            factors[k] = product(factors[k], factors[k + stride]);
        }
    }
    return factors.empty() ? one : factors.front();
}

ProductPlan::Id ProductPlan::power(Id base, long exponent)
{
    if (exponent <= 1) {
        return exponent == 0 ? one : base;
    }
    const Id root = power(base, exponent / 2);
    return product(product(root, root), exponent % 2 == 0 ? one : base);
}

void ProductPlan::compute(const Progress& progress)
{
    m_forms.resize(m_steps.size());
    // The products are ordered by depth, so that each comes after those that it needs. Depth 0 has only the inputs.
    std::vector<std::vector<std::size_t>> byDepth(1);
    for (std::size_t index = 0; index < m_steps.size(); ++index) {
        const std::size_t depth = m_steps[index].depth;
        byDepth.resize(std::max(byDepth.size(), depth + 1));
        byDepth[depth].push_back(index);
    }
    std::vector<std::size_t> order;
    order.reserve(m_steps.size());
    for (const std::vector<std::size_t>& level : std::span(byDepth).subspan(1)) {
        order.insert(order.end(), level.begin(), level.end());
    }

    for (std::span<const std::size_t> rest = order; !rest.empty();) {
        progress.check();
        // A batch ends when the lanes are full, or before a step that needs one of the batch's own results.
        std::size_t count = 1;
        const auto isInBatch = [&](Id id) { return std::ranges::count(rest.first(count), indexOf(id)) != 0; };
        while (count < std::min(m_lanes.width(), rest.size()) && !isInBatch(m_steps[rest[count]].left) &&
               !isInBatch(m_steps[rest[count]].right)) {
            ++count;
        }
        computeTogether(rest.first(count));
        rest = rest.subspan(count);
    }
}

ProductPlan::Id ProductPlan::append(const Step& step)
{
    m_steps.push_back(step);
    return static_cast<Id>(m_steps.size() - 1);
}

void ProductPlan::computeTogether(std::span<const std::size_t> indices)
{
    std::array<const ZZ*, MontgomeryLanes::mostLanes> left{};
    std::array<const ZZ*, MontgomeryLanes::mostLanes> right{};
    std::array<ZZ, MontgomeryLanes::mostLanes> results;
    for (std::size_t lane = 0; lane < indices.size(); ++lane) {
        left[lane] = &montgomeryForm(m_steps[indices[lane]].left);
        right[lane] = &montgomeryForm(m_steps[indices[lane]].right);
    }
    m_lanes.load(std::span(left).first(indices.size()));
    if (left == right) {
        m_lanes.square();
    } else {
        m_lanes.multiplyBy(std::span(right).first(indices.size()));
    }
    m_lanes.store(std::span(results).first(indices.size()));
    for (std::size_t lane = 0; lane < indices.size(); ++lane) {
        m_forms[indices[lane]].swap(results[lane]);
    }
}

} // namespace movalab::math
