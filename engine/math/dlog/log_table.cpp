#include "math/dlog/log_table.h"

#include "math/integer/modular.h"

#include <NTL/ZZ_limbs.h>

#include <cmath>
#include <stdexcept>

namespace movalab::math {
namespace {

/// The lowest `count` bits of y ≥ 0. NTL::trunc_long would give at most 32 on Windows.
std::size_t lowBitsOf(const ZZ& y, long count)
{
    return NTL::IsZero(y) != 0 ? 0 : NTL::ZZ_limbs_get(y)[0] & ((std::size_t{1} << count) - 1);
}

} // namespace

LogTable::LogTable(const Character& group, Progress& progress)
    : m_group(group), m_indexBits(indexBitsFor(group.order())), m_slots(std::size_t{1} << m_indexBits, empty)
{
    ZZ power(1);
    for (long j = 0; j < group.order(); ++j) {
        if (j % 1024 == 0) {
            progress.report(j, group.order());
        }
        insert(power, static_cast<std::uint32_t>(j));
        NTL::MulMod(power, power, group.root(), group.prime());
    }
}

double LogTable::bytesFor(long order)
{
    return std::ldexp(sizeof(std::uint32_t), static_cast<int>(indexBitsFor(order)));
}

std::optional<std::size_t> LogTable::slotOf(const ZZ& y, Observer* observer) const
{
    for (long shift = 0; shift < NTL::NumBits(m_group.prime()); shift += m_indexBits) {
        countPass(observer);
        const std::size_t slot = shift == 0 ? lowBitsOf(y, m_indexBits) : lowBitsOf(y >> shift, m_indexBits);
        if (m_slots[slot] != contested) {
            return slot;
        }
    }
    return std::nullopt;
}

void LogTable::insert(const ZZ& power, std::uint32_t exponent)
{
    for (auto slot = slotOf(power, nullptr); slot; slot = slotOf(power, nullptr)) {
        const std::uint32_t occupant = m_slots[*slot];
        if (occupant == empty) {
            m_slots[*slot] = exponent;
            return;
        }
        // The table stores no keys, so the displaced element is recomputed from its exponent and then inserted again.
        m_slots[*slot] = contested;
        insert(powMod(m_group.root(), ZZ(static_cast<long>(occupant)), m_group.prime()), occupant);
    }
    m_overflow.emplace(power, exponent);
}

long LogTable::of(const ZZ& y, Observer* observer) const
{
    const auto slot = slotOf(y, observer);
    const std::uint32_t exponent = slot ? m_slots[*slot] : m_overflow.at(y);
    if (exponent == empty) {
        throw std::domain_error("the element is outside the subgroup");
    }
    return static_cast<long>(exponent);
}

} // namespace movalab::math
