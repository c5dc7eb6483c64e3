#include "mova/signer.h"

namespace movalab {

Signature Signer::sign(const Digest& digest) const
{
    const PublicKey& key = publicKey();
    const Secret& secret = m_key->trapdoor().secret;
    // Two divisions cost far less than the gcd that others need, which can cost more than the symbol itself.
    const auto isCoprime = [&secret](const ZZ& x) {
        return NTL::divide(x, secret.p) == 0 && NTL::divide(x, secret.q) == 0;
    };
    Integers symbols = m_hom->evaluate(key.documentPoints(digest, isCoprime));
    for (ZZ& symbol : symbols) {
        symbol = key.kind().symbolOf(key.domain(), symbol);
    }
    return {&key.kind(), key.id(), std::move(symbols)};
}

} // namespace movalab
