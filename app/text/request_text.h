#pragma once

#include "net/request_record.h"
#include "storage/budget.h"

// Texts about the requests that a signer answers over the network.

namespace movalab {

/// A signature as its words, or as a shortened number if it is too long for words.
[[nodiscard]] QString signatureText(const mova::PublicKey& key, const Integers& symbols);
/// What the verifier asked about: the signature, and the document's name or else the start of its digest.
[[nodiscard]] QString requestText(const RequestRecord& record, const QString& documentName = {});
/// The verifier's address, with the number of a student.
[[nodiscard]] QString askerText(const RequestRecord& record);
[[nodiscard]] QString statusText(const RequestRecord& record);
[[nodiscard]] QString budgetText(const Budget::State& state);

} // namespace movalab
