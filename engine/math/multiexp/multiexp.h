#pragma once

#include "base/progress.h"
#include "math/integer/limbs.h"

#include <span>

// Multi-exponentiation: computing a product of many powers faster than one power at a time. This file has the four
// methods of Hoshino and Abe's paper, and Pippenger's bucket method. Exponents must be at least 0, and every method's
// running time depends on them. "HAC" is the Handbook of Applied Cryptography.
//
// A `Group` represents its members in two ways: as an `Element`, in which results accumulate, and as a `Base`, which
// may be smaller and cheaper to multiply by. It provides identity(), square(element), multiply(element, element or
// base), and basesOf(elements), which converts elements to bases. The bucket method also needs inverse(base).

namespace movalab::math {

/// One factor of a product: base^exponent.
template <class Group>
struct Term {
    Group::Base base;
    ZZ exponent;
};

template <class Group>
using Terms = std::span<const Term<Group>>;

/// Receives the progress and the memory use of a multi-exponentiation.
struct MultiexpMonitor {
    Progress& progress = Progress::unwatched();
    /// The peak size of the method's tables and accumulators, in bytes.
    std::size_t workingBytes = 0;

    /// Reports progress on every 256th step. `done` must go up by one from call to call.
    void step(std::size_t done, std::size_t total) const
    {
        if (done % 256 == 0) {
            progress.report(done, total);
        }
    }
};

template <class Item>
[[nodiscard]] std::size_t bytesHeldBy(const std::vector<Item>& items)
{
    return items.capacity() * sizeof(Item);
}

template <class Group>
[[nodiscard]] long longestExponent(Terms<Group> terms)
{
    long bits = 0;
    for (const Term<Group>& term : terms) {
        bits = std::max(bits, NTL::NumBits(term.exponent));
    }
    return bits;
}

/// The product of every subset of the terms' bases. Bit i of an entry's index says whether the subset contains term i.
/// Each entry costs one multiplication, of an earlier entry by one base.
template <class Group>
[[nodiscard]] std::vector<typename Group::Base> subsetTable(const Group& group, Terms<Group> terms)
{
    std::vector<typename Group::Element> products(std::size_t{1} << terms.size(), group.identity());
    for (std::size_t i = 0; i < terms.size(); ++i) {
        const std::size_t without = std::size_t{1} << i;
        for (std::size_t subset = 0; subset < without; ++subset) {
            products[without + subset] = products[subset];
            group.multiply(products[without + subset], terms[i].base);
        }
    }
    return group.basesOf(std::move(products));
}

/// The subset of the terms whose exponents have the given bit set, as an index into their subsetTable().
template <class Group>
[[nodiscard]] std::size_t columnOf(Terms<Group> terms, long bit)
{
    std::size_t subset = 0;
    for (std::size_t i = 0; i < terms.size(); ++i) {
        subset |= static_cast<std::size_t>(bitsAt(terms[i].exponent, bit, 1)) << i;
    }
    return subset;
}

/// The binary method for many bases; BME in the paper. It keeps one accumulator, and passes over all the terms once for
/// each bit of the exponents.
template <class Group>
[[nodiscard]] Group::Element binaryProduct(const Group& group, Terms<Group> terms, MultiexpMonitor& monitor)
{
    typename Group::Element product = group.identity();
    const long bits = longestExponent<Group>(terms);
    std::size_t done = 0;
    for (long bit = bits - 1; bit >= 0; --bit) {
        group.square(product);
        for (const auto& [base, exponent] : terms) {
            monitor.step(++done, bits * terms.size());
            if (bitsAt(exponent, bit, 1) != 0) {
                group.multiply(product, base);
            }
        }
    }
    monitor.workingBytes = sizeof(product);
    return product;
}

/// Computes each power separately by square-and-multiply, and multiplies the results.
template <class Group>
[[nodiscard]] Group::Element separateProduct(const Group& group, Terms<Group> terms, MultiexpMonitor& monitor)
{
    typename Group::Element product = group.identity();
    for (std::size_t i = 0; i < terms.size(); ++i) {
        monitor.step(i, terms.size());
        MultiexpMonitor ofOne;
        group.multiply(product, binaryProduct(group, terms.subspan(i, 1), ofOne));
    }
    monitor.workingBytes = 2 * sizeof(product);
    return product;
}

/// The chunked form of HAC Algorithm 14.88. It splits the terms into chunks of `width`, builds a subset table for each
/// chunk, and keeps all the tables in memory.
template <class Group>
[[nodiscard]] Group::Element chunkedProduct(const Group& group, Terms<Group> terms, std::size_t width,
                                            MultiexpMonitor& monitor)
{
    const auto chunk = [=](std::size_t i) {
        return terms.subspan(i * width, std::min(width, terms.size() - i * width));
    };
    const long bits = longestExponent<Group>(terms);
    std::vector<std::vector<typename Group::Base>> tables((terms.size() + width - 1) / width);
    monitor.workingBytes = bytesHeldBy(tables);
    for (std::size_t i = 0; i < tables.size(); ++i) {
        monitor.step(i, 0);
        tables[i] = subsetTable(group, chunk(i));
        monitor.workingBytes += bytesHeldBy(tables[i]);
    }
    typename Group::Element product = group.identity();
    std::size_t done = 0;
    for (long bit = bits - 1; bit >= 0; --bit) {
        group.square(product);
        for (std::size_t i = 0; i < tables.size(); ++i) {
            monitor.step(++done, bits * tables.size());
            group.multiply(product, tables[i][columnOf<Group>(chunk(i), bit)]);
        }
    }
    return product;
}

/// HAC Algorithm 14.88, which builds a single table of 2^n entries for n terms.
/// Throws std::length_error for more than 20 terms.
template <class Group>
[[nodiscard]] Group::Element subsetProduct(const Group& group, Terms<Group> terms, MultiexpMonitor& monitor)
{
    if (terms.size() > 20) {
        throw std::length_error("too many terms for one table");
    }
    return chunkedProduct(group, terms, std::max<std::size_t>(terms.size(), 1), monitor);
}

/// The method that Hoshino and Abe propose: chunkedProduct() with its two loops swapped. Each bit position has its own
/// accumulator, so a chunk's table is used once and discarded, and the terms can arrive one at a time.
template <class Group>
class RescheduledProduct {
public:
    using Element = Group::Element;

    RescheduledProduct(const Group& group, std::size_t width) : m_group(group), m_waiting(width) {}

    void add(const Group::Base& base, const ZZ& exponent)
    {
        m_waiting[m_count].base = base;
        m_waiting[m_count].exponent = exponent;
        if (++m_count == m_waiting.size()) {
            flush();
        }
    }

    /// The product of the terms added so far.
    [[nodiscard]] Element result()
    {
        flush();
        Element product = m_group.identity();
        for (std::size_t bit = m_byBit.size(); bit-- > 0;) {
            m_group.square(product);
            m_group.multiply(product, m_byBit[bit]);
        }
        return product;
    }

    [[nodiscard]] std::size_t workingBytes() const
    {
        return bytesHeldBy(m_waiting) + m_byBit.size() * sizeof(Element) +
               ((sizeof(Element) + sizeof(typename Group::Base)) << m_waiting.size());
    }

private:
    void flush()
    {
        const Terms<Group> chunk(m_waiting.data(), std::exchange(m_count, 0));
        const long bits = longestExponent<Group>(chunk);
        m_byBit.resize(std::max<std::size_t>(m_byBit.size(), bits), m_group.identity());
        const auto table = subsetTable(m_group, chunk);
        for (long bit = 0; bit < bits; ++bit) {
            m_group.multiply(m_byBit[bit], table[columnOf<Group>(chunk, bit)]);
        }
    }

    const Group& m_group;
    std::vector<Term<Group>> m_waiting;
    std::size_t m_count = 0;
    std::vector<Element> m_byBit;
};

template <class Group>
[[nodiscard]] Group::Element rescheduledProduct(const Group& group, Terms<Group> terms, std::size_t width,
                                                MultiexpMonitor& monitor)
{
    RescheduledProduct<Group> product(group, width);
    for (std::size_t i = 0; i < terms.size(); ++i) {
        monitor.step(i, terms.size());
        product.add(terms[i].base, terms[i].exponent);
    }
    typename Group::Element result = product.result();
    monitor.workingBytes = product.workingBytes();
    return result;
}

/// The digit width at which bucketProduct() is cheapest. Adding a bucket to the result costs about three times as much
/// as adding a base to a bucket.
[[nodiscard]] inline long bucketWidth(std::size_t termCount, long bits)
{
    const auto cost = [=](long width) {
        return static_cast<std::size_t>(bits / width + 1) * (termCount + (std::size_t{3} << (width - 1)));
    };
    long best = 1;
    for (long width = 2; width <= 20; ++width) {
        best = cost(width) < cost(best) ? width : best;
    }
    return best;
}

/// The signed digit that starts at bit `low` in Booth's recoding of the exponent. It lies between −2^(width−1) and
/// 2^(width−1), and can be computed without a carry from the lower digits.
[[nodiscard]] inline long boothDigit(const ZZ& exponent, long low, long width)
{
    const long window = low == 0 ? 2 * bitsAt(exponent, 0, width) : bitsAt(exponent, low - 1, width + 1);
    return (window + 1) / 2 - (window >> width << width);
}

/// Pippenger's bucket method with signed digits. For each digit position, every base is multiplied into the bucket for
/// its exponent's digit, and the buckets are then combined.
template <class Group>
[[nodiscard]] Group::Element bucketProduct(const Group& group, Terms<Group> terms, MultiexpMonitor& monitor)
{
    using Element = Group::Element;
    const long bits = longestExponent<Group>(terms);
    const long width = bucketWidth(terms.size(), bits);
    std::vector<Element> buckets(std::size_t{1} << (width - 1), group.identity());
    monitor.workingBytes = bytesHeldBy(buckets);
    Element product = group.identity();
    std::size_t done = 0;
    for (long low = bits / width * width; low >= 0; low -= width) {
        for (const auto& [base, exponent] : terms) {
            monitor.step(++done, (bits / width + 1) * terms.size());
            if (const long digit = boothDigit(exponent, low, width); digit != 0) {
                group.multiply(buckets[std::abs(digit) - 1], digit > 0 ? base : group.inverse(base));
            }
        }
        for (long bit = 0; bit < width; ++bit) {
            group.square(product);
        }
        // The bucket for digit d enters `running` d steps before the end, so it is multiplied into `product` d times.
        Element running = group.identity();
        for (std::size_t bucket = buckets.size(); bucket-- > 0;) {
            group.multiply(running, std::exchange(buckets[bucket], group.identity()));
            group.multiply(product, running);
        }
    }
    return product;
}

} // namespace movalab::math
