#include "teaching/secret_map/two_maps.h"

#include "mova/kinds/residue_kind.h"
#include "registry/registry.h"

#include <numeric>

namespace movalab {
namespace {

const mova::SecretKey& legendreExample()
{
    static const mova::SecretKeyPtr key = registry::exampleKeyOf(registry::kindNamed("legendre"));
    return *key;
}

} // namespace

std::vector<long> TwoMaps::examplePoints()
{
    std::vector<long> points;
    for (const ZZ& point : legendreExample().publicKey().keyPoints()) {
        points.push_back(NTL::to_long(point));
    }
    return points;
}

TwoMaps::TwoMaps(const GridState& state)
    : m_p(NTL::to_long(legendreExample().trapdoor().secret.p)),
      m_q(NTL::to_long(legendreExample().trapdoor().secret.q)),
      m_keyPoints(state.keyPoints.empty() ? examplePoints() : state.keyPoints),
      m_covered(state.covered)
{
    for (long x = 1; x < modulus(); ++x) {
        if (std::gcd(x, modulus()) == 1) {
            m_units.push_back(x);
        }
    }
    findRecipes();
}

void TwoMaps::findRecipes()
{
    for (const long root : m_units) {
        m_recipes.try_emplace(root * root % modulus(), Recipe{root, {}});
    }
    // A key point is needed at most once, since two copies of it make a square.
    for (const long point : m_keyPoints) {
        for (auto [x, recipe] : std::map(m_recipes)) {
            recipe.keyPoints.push_back(point);
            m_recipes.try_emplace(x * point % modulus(), recipe);
        }
    }
}

bool TwoMaps::isCovered(long x) const
{
    return std::ranges::count(m_covered, x) > 0;
}

HomValue TwoMaps::colourOf(Map map, long x) const
{
    return {isCovered(x) ? std::nullopt : std::optional(ZZ(mova::jacobiBit(ZZ(x), ZZ(primeOf(map))))), ZZ(2)};
}

std::optional<bool> TwoMaps::agreeAt(long x) const
{
    if (isCovered(x)) {
        return std::nullopt;
    }
    return colourOf(Map::First, x).value == colourOf(Map::Second, x).value;
}

std::optional<bool> TwoMaps::fitsKey(Map map) const
{
    if (std::ranges::any_of(m_keyPoints, std::bind_front(&TwoMaps::isCovered, this))) {
        return std::nullopt;
    }
    return map == Map::First || std::ranges::all_of(m_keyPoints, [this](long point) { return agreeAt(point) == true; });
}

std::optional<TwoMaps::Recipe> TwoMaps::recipeFor(long x) const
{
    const auto found = m_recipes.find(x);
    return found == m_recipes.end() ? std::nullopt : std::optional(found->second);
}

} // namespace movalab
