#pragma once

#include "math/residue/tuned/batch_matrix.h"
#include "math/residue/tuned/fast_symbol.h"
#include "math/residue/tuned/long_pair.h"
#include "math/residue/tuned/short_pair.h"
#include "math/residue/tuned/sign_tally.h"
#include "math/residue/tuned/symbol_tally.h"

#include <cassert>
#include <memory>

// The inner loop of FastSymbol: the Euclidean algorithm, which tracks a Jacobi or quartic symbol as it goes. As in
// Lehmer's gcd, a batch of steps runs on short approximations and is then applied to the full numbers as one matrix.
// The quotients come from the top bits, held in doubles, and the symbol from the low four bits.
// docs/theory/fast-symbols.md has the reasons and the bounds.

namespace movalab::math {

/// A group is one vector of lanes. The kernel takes the steps of up to this many groups in turn, so that the processor
/// can work on one while another waits for its division.
inline constexpr std::size_t mostLaneGroups = 4;

/// Computes the symbols of several numbers modulo the same modulus, side by side in groups of `Width` lanes. `Parts` is
/// 1 for the Jacobi symbol and 2 for the quartic symbol. An object serves for one run.
template <std::size_t Parts, std::size_t Width>
class EuclidKernel {
public:
    /// The most numbers that run() takes.
    static constexpr std::size_t capacity = Width == 1 ? 1 : Width * mostLaneGroups;

    explicit EuclidKernel(const SymbolTable& table) : m_table(table) {}

    /// Writes the symbol of each number and returns FallbackReason::None, or returns the reason for giving up.
    /// Requires at least one number, and all within the table's range.
    FallbackReason run(std::span<const ZZ> numbers, std::span<SymbolLog> symbols)
    {
        assert(!numbers.empty() && numbers.size() <= capacity);
        load(numbers);
        while (startBatch()) {
            const std::size_t steps = takeStepsOfAllGroups();
            for (Group& group : groups()) {
                group.numbers.apply(group.matrix.row(steps), group.matrix.row(steps + 1));
            }
        }
        return finish(symbols.first(numbers.size()));
    }

private:
    using Real = lanes::Types<Width>::Real;
    using Bits = lanes::Types<Width>::Bits;
    using Number = RingElement<Real, Parts>;
    using Pair = RingPair<Real, Parts>;
    using Approximation = ShortPair<Real, Parts>;
    using Tally = SymbolTally<Parts, Width>;
    using Residue = Tally::Residue;

    static_assert(mostLaneGroups <= Tally::slotCount);

    /// A lane becomes idle when N(b) has shrunk by this factor. That keeps its matrix small enough for exact products.
    static constexpr double batchShrink = Parts == 1 ? 0x1p-48 : 0x1p-46;
    /// A single lane takes steps until it is idle. Groups take about as many as the average lane needs, since waiting
    /// for the slowest lane costs more than it gains.
    static constexpr std::size_t groupSteps = Parts == 1 ? 10 : 14;
    static constexpr std::size_t mostSteps = Width == 1 ? Tally::stepsAtOnce : groupSteps;

    struct alignas(sizeof(Real)) Group {
        Approximation approximation;
        BatchMatrix<Real, Parts> matrix;
        SignTally<Bits> signs;
        LongPair<Parts, Width> numbers;
    };

    std::span<Group> groups() { return {m_groups.data(), Width == 1 ? 1 : m_groupCount}; }

    /// A single lane fits on the stack at any length. Groups of lanes might not.
    std::span<Pair> allocate(std::size_t count)
    {
        if constexpr (Width == 1) {
            return std::span(m_places).first(count);
        } else {
            m_places = std::make_unique_for_overwrite<Places>(count);
            return {m_places.get(), count};
        }
    }

    void load(std::span<const ZZ> numbers)
    {
        m_groupCount = (numbers.size() + Width - 1) / Width;
        const std::size_t places = LongPair<Parts, Width>::placesFor(m_table);
        const std::span<Pair> allPlaces = allocate(m_groupCount * places);
        Residue a{};
        Residue b{};
        for (std::size_t g = 0; g < groups().size(); ++g) {
            m_groups[g].numbers.load(m_table, numbers.subspan(g * Width), allPlaces.subspan(g * places, places));
            const Pair& low = m_groups[g].numbers.lowestDigits();
            for (std::size_t part = 0; part < Parts; ++part) {
                a[part] |= Tally::inSlot(lanes::bitsOf(low.a[part] + lanes::roundingShift), g);
                b[part] |= Tally::inSlot(lanes::bitsOf(low.b[part] + lanes::roundingShift), g);
            }
        }
        m_tally.start(a, b, numbers.size());
    }

    /// Reads the approximations and sets their bounds. Returns whether any lane is active.
    bool startBatch()
    {
        m_tally.makeRoom(m_table.classes);
        Bits anyActive{};
        for (Group& group : groups()) {
            const Pair top = group.numbers.top();
            const Real bound = lanes::larger(normOf(top.a), normOf(top.b)) * batchShrink;
            // Where digits were cut off, a lane that is far ahead of its group has few bits left, and must stop sooner.
            const double leastBound = group.numbers.isShort() ? 0.25 : 0x1p54;
            group.approximation.start(top, lanes::larger(bound, Real{} + leastBound));
            group.matrix.reset();
            const Bits active = group.approximation.active();
            anyActive |= active;
            if constexpr (Parts == 1) {
                group.signs.startBatch(lanes::bitsOf(top.a[0]), lanes::bitsOf(top.b[0]), active);
            }
        }
        return lanes::any(anyActive);
    }

    /// Makes the number of groups a constant, so that the compiler can unroll the loops over them.
    template <std::size_t Count = capacity / Width>
    std::size_t takeStepsOfAllGroups()
    {
        if constexpr (Count > 1) {
            if (m_groupCount < Count) {
                return takeStepsOfAllGroups<Count - 1>();
            }
        }
        // The loop works on copies. The compiler would otherwise store every change twice, here and in the members.
        std::array<Approximation, Count> approximations;
        std::array<SignTally<Bits>, Count> signs;
#pragma GCC unroll 4
        for (std::size_t g = 0; g < Count; ++g) {
            approximations[g] = m_groups[g].approximation;
            signs[g] = m_groups[g].signs;
        }
        std::size_t steps = 0;
        do {
            takeStep(steps++, approximations, signs);
        } while (steps < mostSteps && (Width > 1 || lanes::any(approximations[0].active())));
#pragma GCC unroll 4
        for (std::size_t g = 0; g < Count; ++g) {
            m_groups[g].signs = signs[g];
        }
        return steps;
    }

    /// Takes step number k of the batch. Each stage is done for all groups before the next, which needs its results.
    template <std::size_t Count>
    void takeStep(std::size_t k, std::array<Approximation, Count>& approximations,
                  std::array<SignTally<Bits>, Count>& signs)
    {
        std::array<Number, Count> quotients;
#pragma GCC unroll 4
        for (std::size_t g = 0; g < Count; ++g) {
            auto& approximation = approximations[g];
            if constexpr (Parts == 1) {
                signs[g].step(approximation.signOfB(), Width == 1 ? ~Bits{} : approximation.active());
            }
            quotients[g] = approximation.shiftedQuotient();
        }
        Residue lowQuotients{};
#pragma GCC unroll 4
        for (std::size_t g = 0; g < Count; ++g) {
            Number& q = quotients[g];
            for (std::size_t part = 0; part < Parts; ++part) {
                lowQuotients[part] |= Tally::inSlot(lanes::bitsOf(q[part]), g);
                q[part] -= lanes::roundingShift;
            }
            approximations[g].subtract(q);
            m_groups[g].matrix.step(k, q);
        }
#pragma GCC unroll 4
        for (std::size_t g = 0; g < Count; ++g) {
            approximations[g].invert();
        }
        m_tally.step(lowQuotients);
    }

    /// No lane can take a step. The algorithm has ended if a or b is 0 in each, and the other one is then the gcd.
    FallbackReason finish(std::span<SymbolLog> symbols)
    {
        m_tally.addUp(m_table.classes);
        for (std::size_t k = 0; k < symbols.size(); ++k) {
            const Group& group = m_groups[k / Width];
            const Pair top = group.numbers.top();
            const double normA = lanes::lane(normOf(top.a), k % Width);
            const double normB = lanes::lane(normOf(top.b), k % Width);
            if (!group.numbers.isShort() || (normA != 0 && normB != 0)) {
                return FallbackReason::HugeQuotient;
            }
            const std::uint64_t exponent = m_tally.exponent(k) + group.signs.parity(k % Width);
            symbols[k] = normA + normB == 1 ? SymbolLog(exponent % (2 * Parts)) : std::nullopt;
        }
        return FallbackReason::None;
    }

    using Places = Pair[]; // NOLINT(modernize-avoid-c-arrays): a std::vector would first clear them

    std::array<Group, capacity / Width> m_groups;
    Tally m_tally;
    const SymbolTable& m_table;
    std::size_t m_groupCount = 0;
    std::conditional_t<Width == 1, std::array<Pair, LongPair<Parts, Width>::mostPlaces>, std::unique_ptr<Places>>
        m_places;
};

} // namespace movalab::math
