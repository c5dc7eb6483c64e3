#pragma once

#include "mova/public_key.h"
#include "mova/representer.h"
#include "teaching/walkthrough/stage/step_view.h"

// A representation writes a point as r^d · ∏ g^a, with the key's points g. A conversion and the key proof both show
// these.

namespace movalab::stage {

/// The product with its numbers filled in.
[[nodiscard]] Formula representationFormula(const mova::PublicKey& key, const mova::Representation& given);
/// The same as tiles multiplied, which shows anyone the point's colour.
[[nodiscard]] Diagram representationDiagram(const mova::PublicKey& key, const Formula& pointName,
                                            const mova::Representation& given);
/// The signer finding it: the point goes through his secret, and the root and the exponents come out as coins.
[[nodiscard]] Diagram findingDiagram(const mova::PublicKey& key, const Formula& pointName, const ZZ& point,
                                     const mova::Representation& given);
/// The lists r and a of several representations.
[[nodiscard]] QList<Formula> representationsSent(const std::vector<mova::Representation>& proof);

} // namespace movalab::stage
