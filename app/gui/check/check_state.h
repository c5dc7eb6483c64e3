#pragma once

#include "workflow/checking.h"

namespace movalab {

struct CheckState {
    KeyId keyId;
    Document document;
    ClaimedSignature signature;
};

} // namespace movalab
