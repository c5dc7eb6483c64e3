#pragma once

#include "math/integer/limbs.h"

namespace movalab::math {

/// Computes powers of one fixed base from a table, without any squaring. The exponent is cut into digits of
/// `windowBits` bits, and the table holds the power for every digit value at every position. multiexp.h describes what
/// `Group` must provide.
template <class Group>
class FixedBase {
public:
    using Element = Group::Element;

    FixedBase(const Group& group, const Group::Base& base, long exponentBits, long windowBits)
        : m_group(group), m_windowBits(windowBits), m_exponentBits(exponentBits)
    {
        std::vector<Element> entries;
        Element unit(base);
        for (long low = 0; low < exponentBits; low += windowBits) {
            Element entry = group.identity();
            for (long digit = 0; digit < 1L << windowBits; ++digit) {
                entries.push_back(entry);
                group.multiply(entry, unit);
            }
            unit = entry;
        }
        m_entries = group.basesOf(entries);
    }

    /// Throws std::domain_error for an exponent that is negative or too long.
    [[nodiscard]] Element power(const ZZ& exponent) const
    {
        if (exponent < 0 || NTL::NumBits(exponent) > m_exponentBits) {
            throw std::domain_error("the exponent does not fit the table");
        }
        Element product = m_group.identity();
        for (long place = 0; place * m_windowBits < m_exponentBits; ++place) {
            m_group.multiply(product,
                             m_entries[(place << m_windowBits) + bitsAt(exponent, place * m_windowBits, m_windowBits)]);
        }
        return product;
    }

private:
    Group m_group;
    long m_windowBits;
    long m_exponentBits;
    std::vector<typename Group::Base> m_entries;
};

} // namespace movalab::math
