#pragma once

#include "base/encryption.h"
#include "mova/signer.h"
#include "ordinary/scheme.h"

#include <QString>

namespace movalab {

/// A checked key of any kind, MOVA or ordinary, with its secret if the user has that. It is cheap to copy.
///
/// A key under a passphrase also has a *lock*, which is its secret in encrypted form. Such a key is *locked*, and acts
/// as a public key, until the passphrase has been given. It keeps its lock afterwards, and only the lock is ever
/// written.
class Key {
public:
    explicit Key(mova::PublicKey key) : m_public(std::make_shared<const mova::PublicKey>(std::move(key))) {}
    explicit Key(mova::SecretKey key) : Key(std::make_shared<const mova::SecretKey>(std::move(key))) {}
    explicit Key(mova::SecretKeyPtr key) : m_secret(std::move(key)), m_public(m_secret, &m_secret->publicKey()) {}
    explicit Key(ordinary::Key key) : m_ordinary(std::make_shared<const ordinary::Key>(std::move(key))) {}

    [[nodiscard]] const KeyId& id() const { return m_ordinary ? m_ordinary->id() : m_public->id(); }
    [[nodiscard]] bool hasSecret() const { return m_ordinary ? m_ordinary->hasSecret() : m_secret != nullptr; }
    [[nodiscard]] bool isLocked() const { return m_lock && !hasSecret(); }
    /// Whether this is a secret key, locked or not.
    [[nodiscard]] bool isOwn() const { return m_lock || hasSecret(); }
    [[nodiscard]] std::string_view kindId() const;
    [[nodiscard]] const std::string& name() const;
    [[nodiscard]] long bits() const;
    [[nodiscard]] long signatureBits() const;

    /// The key of an ordinary scheme, whose signatures anyone can verify; null for a MOVA key.
    [[nodiscard]] const ordinary::Key* ordinary() const { return m_ordinary.get(); }
    /// The MOVA public key. Throws UserError for an ordinary key, so every operation that needs MOVA refuses one.
    [[nodiscard]] const mova::PublicKey& publicKey() const;
    /// The MOVA secret key, or null if only the public key is known. Throws UserError for an ordinary key.
    [[nodiscard]] const mova::SecretKeyPtr& secret() const;

    /// The lock, or null if the key has no passphrase.
    [[nodiscard]] const Encrypted* lock() const { return m_lock.get(); }
    /// Whether the key has an equal lock. For null, that is whether it has none.
    [[nodiscard]] bool hasLock(const Encrypted* lock) const
    {
        return lock && m_lock ? *lock == *m_lock : lock == m_lock.get();
    }
    [[nodiscard]] Key withLock(Encrypted lock) const;
    /// The key without a passphrase. Of a locked key, that leaves only the public key.
    [[nodiscard]] Key withoutLock() const;

    /// Throws UserError for a public or a locked key.
    void requireSecret() const;

    /// Whether one Key is a copy of the other. Equal keys that were read separately compare as different.
    bool operator==(const Key&) const = default;

private:
    void requireMova() const;

    mova::SecretKeyPtr m_secret;
    std::shared_ptr<const mova::PublicKey> m_public;
    std::shared_ptr<const ordinary::Key> m_ordinary;
    std::shared_ptr<const Encrypted> m_lock;
};

} // namespace movalab
