#pragma once

#include "base/random.h"

// Chaum and van Antwerpen's undeniable signature (Crypto 1989); docs/theory/chaum.md has the mathematics.
//
// Make a Group and a SecretKey in it, and sign with SecretKey::sign(). To check a signature, give it to a Verifier,
// and let converse() carry the messages between her and a Prover. Running times depend on the secrets throughout.

namespace movalab::chaum {

/// The squares modulo a safe prime p = 2q + 1; G in the scheme's description. There are q of them, and q is prime, so
/// every square but 1 generates them all.
class Group {
public:
    static constexpr long mostBits = 4096;

    /// Throws InputError unless p is a safe prime of at most mostBits, and at least 7.
    [[nodiscard]] static Group modulo(const ZZ& p);
    /// The group of the shortest prime of RFC 2409 or RFC 3526 that has at least this many bits: 768, 1024, 1536, 2048,
    /// 3072 or 4096. 2 is a square in each. Throws InputError for more than mostBits.
    [[nodiscard]] static Group standard(long leastBits);

    [[nodiscard]] const ZZ& p() const { return m_p; }
    [[nodiscard]] const ZZ& q() const { return m_q; }

    /// Whether the value lies in [1, p) and is a square.
    [[nodiscard]] bool contains(const ZZ& value) const;
    /// Throws InputError unless the value is an element other than 1. The error calls it `letter`.
    void checkGenerator(std::string_view letter, const ZZ& value) const;

    [[nodiscard]] ZZ multiply(const ZZ& left, const ZZ& right) const;
    /// Requires an element of the group. The exponent counts modulo q, so it may be any integer.
    [[nodiscard]] ZZ power(const ZZ& element, const ZZ& exponent) const;

    /// Draws a uniform exponent from 1 to q − 1.
    [[nodiscard]] ZZ drawNonzeroExponent(RandomSource& random) const;
    /// The message that stands for a document: a unit hashed from its digest, and then squared. It is never 1.
    [[nodiscard]] ZZ messageOf(const Digest& digest) const;

private:
    explicit Group(ZZ p);

    ZZ m_p;
    ZZ m_q;
};

} // namespace movalab::chaum
