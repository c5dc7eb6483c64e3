#pragma once

#include "mova/public_key.h"

namespace movalab {

/// It holds nothing about its document: whether they belong together is for the protocols to show.
struct Signature {
    const Kind* kind = nullptr;
    KeyId keyId;
    Integers symbols;

    /// Throws InputError unless this has the form of a signature under `key`.
    void checkAgainst(const PublicKey& key) const;
};

} // namespace movalab
