#include "math/dlog/tuned/tagged_steps.h"

#include "math/integer/modular.h"

#include <NTL/ZZ_limbs.h>

#include <algorithm>
#include <stdexcept>

namespace movalab::math {
namespace {

constexpr long mostBabySteps = 1L << 16;
constexpr unsigned stepFieldBits = 17;
constexpr std::uint64_t stepField = (std::uint64_t{1} << stepFieldBits) - 1;

/// The low 47 bits of the value, shifted to their position in a slot. Requires value > 0.
std::uint64_t tagOf(const ZZ& value)
{
    static_assert(GMP_NUMB_BITS == 64, "a tag is cut from one limb");
    return static_cast<std::uint64_t>(NTL::ZZ_limbs_get(value)[0]) << stepFieldBits;
}

} // namespace

TaggedSteps::TaggedSteps(const Character& group)
    : m_group(group),
      m_stride(std::min(group.order(), mostBabySteps)),
      m_slotBits(NTL::NumBits(m_stride - 1) + 1),
      m_slots(std::size_t{1} << m_slotBits)
{
    ZZ power(1);
    for (long j = 0; j < m_stride; ++j) {
        m_slots[slotOf(tagOf(power))] = tagOf(power) | static_cast<std::uint64_t>(j + 1);
        NTL::MulMod(power, power, group.root(), group.prime());
    }
    m_giantStep = invMod(power, group.prime());
}

std::size_t TaggedSteps::slotOf(std::uint64_t tag) const
{
    constexpr std::uint64_t goldenRatio = 0x9e3779b97f4a7c15; // spreads the tags of a small p too
    std::size_t slot = (tag >> stepFieldBits) * goldenRatio >> (64 - m_slotBits);
    while (m_slots[slot] != 0 && (m_slots[slot] & ~stepField) != tag) {
        slot = (slot + 1) & (m_slots.size() - 1);
    }
    return slot;
}

long TaggedSteps::of(const ZZ& y, Observer* observer) const
{
    if (y < 1) {
        throw std::domain_error("the element is outside the subgroup");
    }
    // All the tags are computed first, so that the processor can fetch their slots from memory together.
    std::vector<std::uint64_t> tags{tagOf(y)};
    for (ZZ gamma = y; std::ssize(tags) * m_stride < m_group.order(); tags.push_back(tagOf(gamma))) {
        NTL::MulMod(gamma, gamma, m_giantStep, m_group.prime());
    }
    long logarithm = -1;
    for (long i = 0; i < std::ssize(tags); ++i) {
        countPass(observer);
        if (const std::uint64_t slot = m_slots[slotOf(tags[i])]; slot != 0) {
            const long candidate = (i * m_stride + static_cast<long>(slot & stepField) - 1) % m_group.order();
            // Of two matches that disagree one is false, which only the whole power can tell.
            if (logarithm < 0 || candidate == logarithm ||
                powMod(m_group.root(), ZZ(candidate), m_group.prime()) == y) {
                logarithm = candidate;
            }
        }
    }
    if (logarithm < 0) {
        throw std::domain_error("the element is outside the subgroup");
    }
    return logarithm;
}

} // namespace movalab::math
