#pragma once

#include "base/bytes.h"

#include <openssl/types.h>

#include <memory>

namespace movalab {

/// SHA-256 of a stream of any length.
class Sha256 {
public:
    Sha256();

    Sha256& update(ByteView bytes);
    /// Gives the digest and starts a new message.
    [[nodiscard]] Digest finish();

private:
    std::unique_ptr<EVP_MD_CTX, void (*)(EVP_MD_CTX*)> m_context;
};

[[nodiscard]] Digest sha256(ByteView bytes);

} // namespace movalab
