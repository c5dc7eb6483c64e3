#pragma once

#include "common/text.h"
#include "mova/protocol/outcome.h"
#include "mova/signer.h"

// The games in which Eve wants a document signed need a key that hashes documents to points of their own.

namespace movalab::games {

/// A signer with a throw-away Legendre key, whose n has four digits. Each seed gives other points and signatures.
[[nodiscard]] mova::Signer classroomSigner(long signatureBits, long seed);

/// The text that Eve wants signed. It is not translated, so that its points are the same in every language.
[[nodiscard]] QString wantedDocument();
[[nodiscard]] Digest wantedDigest();

/// Plays the honest verifier against the honest signer, on whether `symbols` is the wanted document's signature.
[[nodiscard]] mova::Outcome checkWantedSignature(const mova::Signer& signer, const Integers& symbols,
                                                 RandomSource& random);

} // namespace movalab::games
