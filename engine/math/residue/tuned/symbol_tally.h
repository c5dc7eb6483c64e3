#pragma once

#include "math/residue/tuned/lanes.h"
#include "math/residue/tuned/ring_element.h"
#include "math/residue/tuned/symbol_table.h"

#include <bit>
#include <cstring>
#include <utility>

namespace movalab::math {

/// Follows the remainders of the Euclidean algorithm modulo 16, and adds up what each step contributes to the symbol.
/// That takes so few bits that one vector serves four groups of lanes: each group has its own slot in every lane.
template <std::size_t Parts, std::size_t Width>
class SymbolTally {
public:
    using Bits = lanes::Types<Width>::Bits;
    using Slots = lanes::Types<Width>::Slots;
    using Residue = RingElement<Slots, Parts>;

    static constexpr std::size_t slotCount = 4;
    /// The number of steps for which makeRoom() makes room.
    static constexpr std::size_t stepsAtOnce = 64;

    /// Moves the low 16 bits of each lane to the slot of a group, and clears the other slots.
    static Slots inSlot(const Bits& bits, std::size_t group)
    {
        return __builtin_bit_cast(Slots, (bits & 0xffffU) << (16 * group));
    }

    /// Starts `count` symbols. Symbol k is in lane k % Width of group k / Width.
    void start(const Residue& a, const Residue& b, std::size_t count)
    {
        m_residues = {a, b};
        m_count = count;
        m_exponents = {};
        m_recorded = 0;
        record(b);
    }

    /// Replaces (a, b) by (b, a − q·b).
    void step(const Residue& q)
    {
        m_residues = {m_residues.b, remainderOf(m_residues.a, m_residues.b, q)};
        record(m_residues.b);
    }

    void makeRoom(std::span<const StepClass> classes)
    {
        if (m_recorded + stepsAtOnce > m_codes.size()) {
            addUp(classes);
        }
    }

    /// Adds the recorded steps to the exponents. The last remainder stays, as the divisor of the next step.
    void addUp(std::span<const StepClass> classes)
    {
        for (std::size_t k = 0; k < m_count; ++k) {
            const auto classAt = [&](std::size_t step) -> const StepClass& { return classes[codeAt(step, k)]; };
            // Swapping a remainder and its divisor negates their term. So one product counts both steps in which a
            // number takes part. Adding 4 to each field keeps the differences from borrowing.
            constexpr std::uint64_t fours = 0x0004'0004'0004'0004;
            std::uint64_t sum = 0;
            std::uint64_t before = classAt(0).asDivisor;
            std::size_t step = 1;
#pragma GCC unroll 2
            for (; step + 1 < m_recorded; step += 2) {
                const std::uint64_t after = classAt(step + 1).asDivisor;
                sum += classAt(step).asRemainder * (std::exchange(before, after) + fours - after);
            }
            if (step < m_recorded) {
                sum += classAt(step).asRemainder * before;
            }
            m_exponents[k] += sum >> 48U;
        }
        m_codes[0] = m_codes[m_recorded - 1];
        m_recorded = 1;
    }

    /// The sum of the steps that addUp() has seen. Only its value modulo 4 means anything.
    [[nodiscard]] std::uint64_t exponent(std::size_t k) const { return m_exponents[k]; }

private:
    void record(const Residue& remainder)
    {
        Slots code = remainder[0] & 15U;
        if constexpr (Parts == 2) {
            code = (code << 4U) | (remainder[1] & 15U);
        }
        m_codes[m_recorded++] = code;
    }

    [[nodiscard]] std::uint16_t codeAt(std::size_t step, std::size_t k) const
    {
        const std::size_t slot = std::endian::native == std::endian::little ? k / Width : slotCount - 1 - k / Width;
        std::uint16_t code = 0;
        const std::size_t offset = (k % Width * slotCount + slot) * sizeof code;
        std::memcpy(&code, reinterpret_cast<const std::byte*>(&m_codes[step]) + offset, sizeof code);
        return code;
    }

    RingPair<Slots, Parts> m_residues;
    /// The indices of the remainders' StepClass entries, in the order of the steps. They are few enough that no
    /// field of addUp()'s sum overflows.
    std::array<Slots, 3 * stepsAtOnce> m_codes;
    std::array<std::uint64_t, slotCount * Width> m_exponents;
    std::size_t m_recorded;
    std::size_t m_count;
};

} // namespace movalab::math
