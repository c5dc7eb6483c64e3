#include "schemes/hand_examples.h"

namespace movalab {
namespace {

Trapdoor smallTrapdoor(long p, long q, long d, decltype(Secret::fields) fields = {})
{
    return {{ZZ(p * q), ZZ(d)}, {.p = ZZ(p), .q = ZZ(q), .fields = std::move(fields)}};
}

HandExample quarticByHand(long falseSymbol)
{
    return {smallTrapdoor(13, 17, 4, {{"pi", Gaussian{ZZ(3), ZZ(2)}}, {"sigma", Gaussian{ZZ(1), ZZ(4)}}}),
            {{ZZ(2), ZZ(3)}, {ZZ(7)}},
            falseSymbol,
            {2, 1, 2, 1},
            {1, 3, 1, 1}};
}

} // namespace

HandExample legendreByHand()
{
    return {smallTrapdoor(7, 11, 2), {{ZZ(2), ZZ(3)}, {ZZ(5)}}, 0, {4, 1, 0, 1}, {1, 3, 1, 1}};
}

HandExample quarticPiByHand()
{
    return quarticByHand(3);
}

HandExample quarticPiSigmaByHand()
{
    return quarticByHand(0);
}

HandExample dlogByHand()
{
    return {smallTrapdoor(11, 13, 5, {{"gamma", ZZ(4)}}), {{ZZ(2)}, {ZZ(7)}}, 4, {2, 1, 2}, {3, 3, 1}};
}

HandExample rsaByHand()
{
    return {smallTrapdoor(11, 23, 0, {{"exponent", ZZ(7)}}), {{ZZ(4)}, {ZZ(49)}}, 9, {2, 3}, {3, 1}};
}

ZZ HandCoins::below(const ZZ& bound)
{
    constexpr long smallBound = 10;
    return m_drawn < m_first.size() ? ZZ(m_first[m_drawn++]) : HashStream::below(std::min(bound, ZZ(smallBound)));
}

} // namespace movalab
