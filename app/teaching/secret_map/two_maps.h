#pragma once

#include "teaching/panel_states/grid_state.h"
#include "text/formula/formula.h"

#include <map>

namespace movalab {

/// The two maps that the primes of the Legendre example give: "square modulo p", which is the signer's, and "square
/// modulo q". A key states the colours of its points under the first. It is invalid if the second fits them too.
class TwoMaps {
public:
    enum class Map { First, Second };

    /// A way to build a unit: the square of `root`, times some of the key points.
    struct Recipe {
        long root;
        std::vector<long> keyPoints;
    };

    static constexpr qsizetype mostKeyPoints = 4;
    [[nodiscard]] static std::vector<long> examplePoints();

    /// Uses the state's key points and covered units, which must be units modulo the example's n.
    explicit TwoMaps(const GridState& state);

    [[nodiscard]] long modulus() const { return m_p * m_q; }
    [[nodiscard]] long primeOf(Map map) const { return map == Map::First ? m_p : m_q; }
    /// All the units, in increasing order.
    [[nodiscard]] const std::vector<long>& units() const { return m_units; }
    [[nodiscard]] const std::vector<long>& keyPoints() const { return m_keyPoints; }

    /// The colour of a unit, which has no value while the unit is covered.
    [[nodiscard]] HomValue colourOf(Map map, long x) const;
    /// Whether both maps give the unit the same colour; nothing while it is covered.
    [[nodiscard]] std::optional<bool> agreeAt(long x) const;
    /// Whether the map gives each key point the colour that the key states; nothing while one of them is covered.
    [[nodiscard]] std::optional<bool> fitsKey(Map map) const;

    /// How to build the unit; nothing if it is out of the key points' reach.
    [[nodiscard]] std::optional<Recipe> recipeFor(long x) const;
    [[nodiscard]] std::size_t reachableCount() const { return m_recipes.size(); }

private:
    [[nodiscard]] bool isCovered(long x) const;
    void findRecipes();

    long m_p;
    long m_q;
    std::vector<long> m_keyPoints;
    std::vector<long> m_covered;
    std::vector<long> m_units;
    std::map<long, Recipe> m_recipes;
};

} // namespace movalab
