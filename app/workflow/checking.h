#pragma once

#include "mova/protocol/verifier.h"
#include "net/client.h"
#include "storage/key_file.h"
#include "storage/signature_file.h"
#include "workflow/document.h"

namespace movalab {

/// A signature as the user supplies it: as typed words, as a file, or fresh from signing.
struct ClaimedSignature {
    enum class Source { Words, File, JustMade };

    Source source = Source::Words;
    QString content{};   ///< the words, or the file's path
    AnySignature made{}; ///< the signature itself, if the source is JustMade

    /// Reads the signature. Throws if it is not well formed under this key, which counts as bad input, not as a denial.
    [[nodiscard]] mova::Signature under(const mova::PublicKey& key) const;
    [[nodiscard]] Integers symbols(const mova::PublicKey& key) const { return under(key).symbols; }
};

/// A finished confirmation or denial. If the key has its secret, the log may hold the signer's secret values.
struct Run {
    Key key;
    mova::Inquiry inquiry;
    mova::Messages messages;
    mova::StepLog log;
    mova::Outcome outcome = mova::Outcome::Unfinished;
    /// What went wrong on the network, if anything did.
    QString failure{};
    /// Where the signer was asked, unless this program played both parties.
    std::optional<Endpoint> signerAddress{};
    /// The id of the key that the remote signer serves, if the request was refused as being for another key.
    std::optional<KeyId> signersKeyId{};

    [[nodiscard]] mova::Claim claim() const { return std::get<mova::Announcement>(messages.at(1)).claim; }
    [[nodiscard]] long rounds() const { return inquiry.rounds.of(claim()); }
};

/// The given number of rounds for both confirmation and denial, or else the key's defaults.
[[nodiscard]] mova::Rounds roundsOrDefault(const mova::PublicKey& key, std::optional<long> rounds);

/// The message that explains why a public key alone gives no verdict.
[[nodiscard]] QString signerNeededText();
/// The same, without the advice.
[[nodiscard]] QString whySignerIsNeededText();

/// Plays a run in this process between an honest signer and an honest verifier.
[[nodiscard]] Run runBothParties(const mova::Signer& signer, const mova::Inquiry& inquiry, RandomSource& verifierCoins,
                                 Progress& progress = Progress::unwatched());

/// Confirms or denies a document's signature, playing both parties. Throws UserError for a public key.
[[nodiscard]] Run checkDocument(const Key& key, const Document& document, const ClaimedSignature& signature,
                                std::optional<long> rounds = {}, Progress& progress = Progress::unwatched());

/// Asks a signer on the network to confirm or deny a document's signature. A failed connection does not throw: the run
/// then ends with no proof.
[[nodiscard]] Run askAboutDocument(const Remote& remote, const Key& key, const Document& document,
                                   const ClaimedSignature& signature, std::optional<long> rounds = {},
                                   Progress& progress = Progress::unwatched());

/// Signs the document and attaches a proof that anyone can check. Throws UserError for a public key.
[[nodiscard]] mova::Signature convertDocument(const Key& key, const Document& document,
                                              Progress& progress = Progress::unwatched());
/// Whether the signature carries a conversion proof that holds.
[[nodiscard]] bool verifyDocument(const Key& key, const Document& document, const ClaimedSignature& signature,
                                  Progress& progress = Progress::unwatched());

/// Verifies a signature of an ordinary scheme. Throws if the signature is not well formed under this key.
[[nodiscard]] ordinary::Verification verifyOrdinary(const ordinary::Key& key, const Document& document,
                                                    const ClaimedSignature& signature,
                                                    Progress& progress = Progress::unwatched());

} // namespace movalab
