#pragma once

#include "mova/signer.h"
#include "store/safe_write.h"
#include "store/stored_file.h"

namespace movalab {

/// A checked key, with its secret if we hold that. Cheap to copy.
class Key {
public:
    explicit Key(PublicKey key) : m_public(std::make_shared<const PublicKey>(std::move(key))) {}
    explicit Key(SecretKey key) : Key(std::make_shared<const SecretKey>(std::move(key))) {}
    explicit Key(SecretKeyPtr key) : m_secret(std::move(key)), m_public(m_secret, &m_secret->publicKey()) {}

    [[nodiscard]] const PublicKey& publicKey() const { return *m_public; }
    /// Null for someone else's key.
    [[nodiscard]] const SecretKeyPtr& secret() const { return m_secret; }
    [[nodiscard]] const KeyId& id() const { return m_public->id(); }

private:
    SecretKeyPtr m_secret;
    std::shared_ptr<const PublicKey> m_public;
};

/// The form of a key proof, and of a conversion.
[[nodiscard]] QJsonArray toJson(const std::vector<Representation>& proof);
[[nodiscard]] std::vector<Representation> representationsFrom(const JsonField& list);

[[nodiscard]] QJsonObject toJson(const PublicKey& key);
[[nodiscard]] QJsonObject toJson(const SecretKey& key);

/// Reads a public or a secret key and makes every check, the key proof included.
[[nodiscard]] Key keyFromJson(const JsonField& object, Progress& progress = Progress::unwatched());
[[nodiscard]] Key readKey(const StoredFile& file, Progress& progress = Progress::unwatched());
[[nodiscard]] Key readKey(const QString& path, Progress& progress = Progress::unwatched());

void writeKey(const QString& path, const PublicKey& key, IfExists ifExists);
void writeKey(const QString& path, const SecretKey& key, IfExists ifExists);

} // namespace movalab
