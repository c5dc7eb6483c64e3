#pragma once

#include "workflow/checking.h"

namespace movalab {

struct CheckState {
    KeyId keyId;
    Document document;
    ClaimedSignature signature;
    /// A lesson's pretence that only the public key is at hand.
    bool signerIsAway = false;
};

} // namespace movalab
