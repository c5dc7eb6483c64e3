#pragma once

#include "math/residue/tuned/fixed_divisor.h"
#include "mova/secret_key.h"
#include "mova/signature.h"

namespace movalab::mova {

using SecretKeyPtr = std::shared_ptr<const SecretKey>;

/// A secret key with an algorithm for its Hom. Cheap to copy; threads may share it.
class Signer {
public:
    Signer(SecretKeyPtr key, HomomorphismPtr hom);

    [[nodiscard]] const SecretKeyPtr& key() const { return m_key; }
    [[nodiscard]] const PublicKey& publicKey() const { return m_key->publicKey(); }
    [[nodiscard]] const Homomorphism& hom() const { return *m_hom; }
    /// A signer that uses this one's algorithm under another key. Requires a key with the same secret.
    [[nodiscard]] Signer withKey(SecretKeyPtr key) const { return {std::move(key), m_hom}; }

    [[nodiscard]] Signature sign(const Digest& digest) const;
    /// The signature symbol of each point. Requires units modulo n.
    [[nodiscard]] Integers symbolsAt(const Integers& points) const;

private:
    SecretKeyPtr m_key;
    HomomorphismPtr m_hom;
    /// The primes p and q.
    std::shared_ptr<const std::array<math::FixedDivisor, 2>> m_primes;
};

} // namespace movalab::mova
