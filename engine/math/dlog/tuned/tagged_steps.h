#pragma once

#include "math/dlog/logarithm.h"

#include <cstdint>

namespace movalab::math {

/// A faster baby-step giant-step. It keeps up to 2^16 baby steps in 1 MiB, which leaves 16 giant steps for a 20-bit d,
/// and it always runs all the giant steps. A slot holds j and a tag, the low 47 bits of g^j, instead of the whole
/// power. Two tags can match falsely, so a second match that disagrees with the first is checked.
class TaggedSteps : public Logarithm {
public:
    explicit TaggedSteps(const Character& group);

    [[nodiscard]] long of(const ZZ& y, Observer* observer) const override;
    [[nodiscard]] std::size_t memoryBytes() const override { return m_slots.size() * sizeof(std::uint64_t); }

private:
    /// The slot that holds the tag, or else the empty one where it would go.
    [[nodiscard]] std::size_t slotOf(std::uint64_t tag) const;

    Character m_group;
    long m_stride;
    long m_slotBits;
    ZZ m_giantStep;
    std::vector<std::uint64_t> m_slots; // the tag in the high bits and j + 1 in the low bits; 0 if empty
};

} // namespace movalab::math
