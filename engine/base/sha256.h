#pragma once

#include "base/bytes.h"

#include <openssl/types.h>

#include <memory>

namespace movalab::inline base {

/// Computes the SHA-256 hash of a message of any length that arrives in pieces.
class Sha256 {
public:
    Sha256();

    Sha256& update(ByteView bytes);
    /// Ends the message and returns its hash.
    [[nodiscard]] Digest finish();

private:
    std::unique_ptr<EVP_MD_CTX, void (*)(EVP_MD_CTX*)> m_context;
};

[[nodiscard]] Digest sha256(ByteView bytes);
/// The SHA-256 hash of key ‖ counter. A stream needs many of these hashes, and going through the class
/// above would double their cost.
[[nodiscard]] Digest sha256OfCounter(const Digest& key, std::uint32_t counter);

} // namespace movalab::inline base
