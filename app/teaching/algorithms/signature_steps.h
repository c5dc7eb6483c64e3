#pragma once

#include "teaching/algorithms/exploration.h"

// Helpers shared by the explorers of the ordinary signature schemes.

namespace movalab {

/// The digests of a signature explorer's last two inputs: the text that was signed,
/// and the text that the verifier received.
struct TwoDocuments {
    Digest asSigned;
    Digest asReceived;

    explicit TwoDocuments(const QStringList& typed);
};

/// A signature explorer's inputs: `numbers`, followed by the signed and the received text.
[[nodiscard]] std::vector<Explorer::Input> signatureInputs(std::vector<Explorer::Input> numbers);

enum class KnownTo { Everyone, Signer, Verifier };

/// The frame that makes the public key. The two before it only name the group and the secret.
inline constexpr std::size_t publicKeyFrame = 2;

[[nodiscard]] QList<Formula> signatureColumns();
/// One step of signing or verifying. `value` goes into the table.
[[nodiscard]] Frame signatureFrame(const QString& title, KnownTo knownTo, const Formula& value,
                                   const QList<Formula>& working, const QString& reason);
/// The hash H of the given parts.
[[nodiscard]] Formula hashedParts(const QList<Formula>& parts);
/// The step of a Schnorr signature that hashes R, the power of the nonce. `name` is the letter of the hash.
[[nodiscard]] Frame hashFrame(const QString& name, const Formula& noncePower, const ZZ& hash);
/// The verifier's comparison in a Schnorr signature: her own hash of the rebuilt R, and the signer's.
[[nodiscard]] QList<Formula> hashComparison(const QString& name, const Formula& rebuilt, const ZZ& hers, const ZZ& his);
/// The last step, which shows the verifier's comparison and its result.
/// A changed document passes with a chance of 1 in `odds`.
[[nodiscard]] Frame verdictFrame(QList<Formula> comparison, bool isValid, const TwoDocuments& documents,
                                 const ZZ& odds);

[[nodiscard]] RunFacts signatureFacts(const ZZ& s, bool isValid, const TwoDocuments& documents);
/// The step that names the secret key z.
[[nodiscard]] Frame secretFrame(const ZZ& z, const QString& reason);
/// The step of a Schnorr signature that answers the hash h with s = k + z·h, modulo the group's order.
[[nodiscard]] Frame answerFrame(const ZZ& k, const ZZ& z, const ZZ& h, const ZZ& s, const ZZ& order);

/// Draws a ring around a point that the verifier computes.
void ringPoint(Diagram& diagram, QPointF at, const Formula& value);

} // namespace movalab
