#include "mova/signer.h"

namespace movalab::mova {

Signer::Signer(SecretKeyPtr key, HomomorphismPtr hom) : m_key(std::move(key)), m_hom(std::move(hom))
{
    const Secret& secret = m_key->trapdoor().secret;
    const long bits = publicKey().bits();
    m_primes = std::make_shared<const std::array<math::FixedDivisor, 2>>(
        std::array{math::FixedDivisor(secret.p, bits), math::FixedDivisor(secret.q, bits)});
}

Signature Signer::sign(const Digest& digest) const
{
    const PublicKey& key = publicKey();
    // Knowing p and q, the signer needs no gcd to test for a unit. A gcd can cost more than the symbol itself.
    const auto isCoprime = [this](const ZZ& x) {
        return std::ranges::none_of(*m_primes, [&x](const math::FixedDivisor& prime) { return prime.divides(x); });
    };
    return {&key.kind(), key.id(), symbolsAt(key.documentPoints(digest, isCoprime))};
}

Integers Signer::symbolsAt(const Integers& points) const
{
    const PublicKey& key = publicKey();
    Integers symbols = m_hom->evaluate(points);
    for (ZZ& symbol : symbols) {
        symbol = key.kind().symbolOf(key.domain(), symbol);
    }
    return symbols;
}

} // namespace movalab::mova
