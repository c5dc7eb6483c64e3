#pragma once

#include "base/random.h"

#include <optional>

// Encryption under a passphrase: scrypt (RFC 7914) makes a key from it, and AES-256-GCM encrypts with that key.

namespace movalab::inline base {

/// How costly each guess at the passphrase is. One guess fills 128 · r · 2^logN bytes, p times in a row.
struct ScryptCost {
    static constexpr long mostMebibytes = 1024;
    static constexpr long mostP = 16;

    long logN = 17;
    long r = 8;
    long p = 1;

    /// Whether scrypt is defined for this cost, and stays within the two limits above.
    [[nodiscard]] bool isAllowed() const;
    bool operator==(const ScryptCost&) const = default;
};

using GcmNonce = FixedBytes<12, struct GcmNonceRole>;

/// Encrypted bytes, with all that is needed to decrypt them but the passphrase.
struct Encrypted {
    ScryptCost cost;
    Bytes salt;
    GcmNonce nonce;
    /// It ends with the 16 bytes of the authentication tag.
    Bytes ciphertext;

    bool operator==(const Encrypted&) const = default;
};

/// Encrypts with a new salt and nonce. The associated data is not stored, but decrypting needs the same again.
/// Requires cost.isAllowed().
[[nodiscard]] Encrypted encrypt(ByteView plaintext, ByteView passphrase, ByteView associatedData, RandomSource& random,
                                const ScryptCost& cost = {});
/// The plaintext, or nothing if the passphrase or the associated data is wrong, or any byte has been changed. These
/// causes cannot be told apart. Requires encrypted.cost.isAllowed().
[[nodiscard]] std::optional<Bytes> decrypt(const Encrypted& encrypted, ByteView passphrase, ByteView associatedData);

} // namespace movalab::inline base
