#pragma once

#include "teaching/walkthrough/run_view.h"
#include "teaching/walkthrough/stage/step_view.h"

namespace movalab::stage {

/// Each party as the viewer sees it at the focused step, with what it keeps secret just then.
[[nodiscard]] Party signerOf(const RunView& view);
[[nodiscard]] Party verifierOf(const RunView& view);

/// The signer's primes on one line, or on one each if they are long.
[[nodiscard]] QList<Formula> primeLines(const RunView& view);

/// What both parties know before the run: the document, the modulus, the key's points and the signature's claims.
[[nodiscard]] Board boardOf(const RunView& view);
/// A text in quotation marks, or a file's name.
[[nodiscard]] QString documentTitle(const Document& document, qsizetype mostCharacters = 200);

} // namespace movalab::stage
