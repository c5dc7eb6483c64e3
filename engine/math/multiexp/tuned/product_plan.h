#pragma once

#include "base/progress.h"
#include "math/integer/tuned/montgomery_lanes.h"

#include <cstdint>

namespace movalab::math {

/// Collects multiplications modulo n, and then does them together, several at a time in lanes. A multiplication that is
/// asked for twice is done once. The results are in Montgomery form: multiplied by the radix R of the lanes.
class ProductPlan {
public:
    /// Names a number that is given to the plan, or that the plan will compute.
    enum class Id : std::uint32_t {};
    /// The number 1, by which it costs nothing to multiply.
    static constexpr Id one{0};

    /// The lanes must outlive the plan.
    explicit ProductPlan(MontgomeryLanes& lanes);

    /// Adds a number in [0, n). Converting it to Montgomery form will cost one multiplication.
    [[nodiscard]] Id add(const ZZ& value);
    /// Adds the number whose Montgomery form is `form`, which must lie in [0, n).
    [[nodiscard]] Id addMontgomeryForm(const ZZ& form);

    [[nodiscard]] Id product(Id a, Id b);
    /// The product of all the factors. It is planned as a balanced tree, so lists that agree on an aligned stretch
    /// share the product of that stretch. It overwrites `factors`.
    [[nodiscard]] Id product(std::span<Id> factors);
    /// Requires exponent ≥ 0.
    [[nodiscard]] Id power(Id base, long exponent);

    /// Does all the multiplications. Call it once, after planning them.
    void compute(const Progress& progress);
    /// Requires that compute() has returned.
    [[nodiscard]] const ZZ& montgomeryForm(Id id) const { return m_forms[indexOf(id)]; }

private:
    struct Step {
        Id left{};
        Id right{};
        /// The length of the longest chain of multiplications that ends here; 0 for a number that was given.
        int depth = 0;
        // The products that have the same right factor form a linked list, which ends with `one`.
        Id firstUse = one; ///< the first product whose right factor is this number
        Id nextUse = one;  ///< the next product with the same right factor as this one
    };

    [[nodiscard]] static std::size_t indexOf(Id id) { return static_cast<std::size_t>(id); }
    [[nodiscard]] Id append(const Step& step);
    /// Does the steps with these indices, of which none may need another's result.
    void computeTogether(std::span<const std::size_t> indices);

    MontgomeryLanes& m_lanes;
    std::vector<Step> m_steps; // by id
    Integers m_forms;          // by id
    Id m_radix{};
};

} // namespace movalab::math
