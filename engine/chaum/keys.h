#pragma once

#include "chaum/group.h"
#include "math/multiexp/products.h"

#include <memory>

namespace movalab::chaum {

/// A message with a signature that is claimed for it, which may be true or false.
struct SignedMessage {
    ZZ m;
    ZZ s;
};

/// A generator g of the group, and y = g^a for the secret a.
class PublicKey {
public:
    /// Throws InputError unless g and y are elements other than 1. Every such pair is the key of exactly one secret.
    PublicKey(Group group, ZZ g, ZZ y);

    [[nodiscard]] const Group& group() const { return m_group; }
    [[nodiscard]] const ZZ& g() const { return m_g.base; }
    [[nodiscard]] const ZZ& y() const { return m_y.base; }

    /// Throws InputError unless m and s are elements other than 1. Without this check, the false signature −s would be
    /// confirmed whenever the verifier's first coin is even.
    void check(const SignedMessage& claimed) const;

    /// The exponent counts modulo q.
    [[nodiscard]] ZZ powerOfG(const ZZ& exponent) const { return powerOf(m_g, exponent); }
    [[nodiscard]] ZZ powerOfY(const ZZ& exponent) const { return powerOf(m_y, exponent); }
    /// The same key with tables that speed up those two functions, for a verifier who will use it often.
    [[nodiscard]] PublicKey withTables() const;

private:
    struct FixedBase {
        ZZ base;
        std::shared_ptr<const math::SubsetProducts> table{};
    };

    [[nodiscard]] ZZ powerOf(const FixedBase& fixed, const ZZ& exponent) const;

    Group m_group;
    FixedBase m_g;
    FixedBase m_y;
};

/// The secret exponent a, which makes the secret map x ↦ x^a.
class SecretKey {
public:
    /// Throws InputError unless g is an element other than 1, and 1 ≤ a < q.
    SecretKey(const Group& group, const ZZ& g, const ZZ& a);
    [[nodiscard]] static SecretKey generate(const Group& group, const ZZ& g, RandomSource& random);

    [[nodiscard]] const PublicKey& publicKey() const { return m_publicKey; }
    [[nodiscard]] const ZZ& a() const { return m_a; }
    /// The inverse of a modulo q, which undoes the secret map.
    [[nodiscard]] const ZZ& b() const { return m_b; }

    /// The message with its signature m^a. Throws InputError unless m is an element other than 1.
    [[nodiscard]] SignedMessage sign(const ZZ& m) const;
    /// Signs the message that stands for the document with this digest.
    [[nodiscard]] SignedMessage sign(const Digest& digest) const;
    /// The one element x with x^a = value. Requires an element of the group.
    [[nodiscard]] ZZ preimageOf(const ZZ& value) const;

private:
    PublicKey m_publicKey;
    ZZ m_a;
    ZZ m_b;
};

} // namespace movalab::chaum
