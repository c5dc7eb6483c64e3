#pragma once

#include "base/progress.h"
#include "math/dlog/logarithm.h"

#include <cstdint>
#include <map>

namespace movalab::math {

/// Discrete logarithms by lookup in a hash table of all d of them (Oswald §4.1). The table stores no keys, and takes 64
/// MiB for a 20-bit d.
///
/// The low bits of an element y select its slot. If two elements select the same slot, that slot is marked as contested
/// and each element moves to the slot that its next bits select. An Observer counts each slot read as one pass.
class LogTable : public Logarithm {
public:
    LogTable(const Character& group, Progress& progress);

    /// The memory that the table for this order takes.
    [[nodiscard]] static double bytesFor(long order);

    [[nodiscard]] long of(const ZZ& y, Observer* observer) const override;
    [[nodiscard]] std::size_t memoryBytes() const override { return m_slots.size() * sizeof(std::uint32_t); }

private:
    static constexpr std::uint32_t empty = 0xffffffff;
    static constexpr std::uint32_t contested = 0xfffffffe;

    /// The table has from 16 to 32 slots for each element.
    [[nodiscard]] static long indexBitsFor(long order) { return NTL::NumBits(order) + 4; }

    /// The first uncontested slot that y's bits select, or nothing if the bits run out before one is found.
    [[nodiscard]] std::optional<std::size_t> slotOf(const ZZ& y, Observer* observer) const;
    void insert(const ZZ& power, std::uint32_t exponent);

    Character m_group;
    long m_indexBits;
    std::vector<std::uint32_t> m_slots;
    std::map<ZZ, std::uint32_t> m_overflow; // used only when p is hardly longer than an index
};

} // namespace movalab::math
