#include "chaum/keys.h"

#include "chaum/problems.h"
#include "math/integer/decimal.h"
#include "math/integer/modular.h"

namespace movalab::chaum {
namespace {

PublicKey publicKeyOf(const Group& group, const ZZ& g, const ZZ& a)
{
    group.checkGenerator("g", g);
    if (a < 1 || a >= group.q()) {
        throw InputError(Problem::SecretRange, math::toDigits(group.q() - 1));
    }
    return {group, g, group.power(g, a)};
}

} // namespace

PublicKey::PublicKey(Group group, ZZ g, ZZ y) : m_group(std::move(group)), m_g{std::move(g)}, m_y{std::move(y)}
{
    m_group.checkGenerator("g", m_g.base);
    m_group.checkGenerator("y", m_y.base);
}

void PublicKey::check(const SignedMessage& claimed) const
{
    m_group.checkGenerator("m", claimed.m);
    m_group.checkGenerator("s", claimed.s);
}

PublicKey PublicKey::withTables() const
{
    constexpr long expectedUses = 1000;
    PublicKey key = *this;
    for (FixedBase* fixed : {&key.m_g, &key.m_y}) {
        fixed->table = std::make_shared<const math::SubsetProducts>(Integers{fixed->base}, NTL::NumBits(m_group.q()),
                                                                    expectedUses, m_group.p());
    }
    return key;
}

ZZ PublicKey::powerOf(const FixedBase& fixed, const ZZ& exponent) const
{
    if (!fixed.table) {
        return m_group.power(fixed.base, exponent);
    }
    ZZ product(1);
    fixed.table->multiplyInto(product, std::array{math::reduce(exponent, m_group.q())});
    return product;
}

SecretKey::SecretKey(const Group& group, const ZZ& g, const ZZ& a)
    : m_publicKey(publicKeyOf(group, g, a)), m_a(a), m_b(math::invMod(a, group.q()))
{
}

SecretKey SecretKey::generate(const Group& group, const ZZ& g, RandomSource& random)
{
    return {group, g, group.drawNonzeroExponent(random)};
}

SignedMessage SecretKey::sign(const ZZ& m) const
{
    const Group& group = m_publicKey.group();
    group.checkGenerator("m", m);
    return {m, group.power(m, m_a)};
}

SignedMessage SecretKey::sign(const Digest& digest) const
{
    return sign(m_publicKey.group().messageOf(digest));
}

ZZ SecretKey::preimageOf(const ZZ& value) const
{
    return m_publicKey.group().power(value, m_b);
}

} // namespace movalab::chaum
