#pragma once

#include "workflow/checking.h"

namespace movalab {

/// The inputs with which another panel or a lesson fills the Check panel.
struct CheckState {
    KeyId keyId;
    Document document;
    ClaimedSignature signature;
    /// Whether the document and the words are the program's own sample,
    /// which is removed when the user gives real inputs.
    bool isSample = false;
};

} // namespace movalab
