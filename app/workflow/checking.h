#pragma once

#include "mova/protocol/verifier.h"
#include "store/key_file.h"
#include "workflow/document.h"

namespace movalab {

/// A signature as the user hands it in.
struct ClaimedSignature {
    enum class Source { Words, File, JustMade };

    Source source = Source::Words;
    QString content{}; ///< the words, or the file's path
    Signature made{};

    /// Throws if it is not a well-formed signature under this key, which is bad input and no denial.
    [[nodiscard]] Integers symbols(const PublicKey& key) const;
};

/// A finished run with both parties in this process. The log holds the signer's secrets.
struct Run {
    SecretKeyPtr key;
    Inquiry inquiry;
    Messages messages;
    StepLog log;
    Outcome outcome = Outcome::Unfinished;

    [[nodiscard]] Claim claim() const { return std::get<Announcement>(messages.at(1)).claim; }
    [[nodiscard]] long rounds() const { return inquiry.rounds.of(claim()); }
};

/// `rounds` for both protocols, or else the key's defaults.
[[nodiscard]] Rounds roundsOrDefault(const PublicKey& key, std::optional<long> rounds);

/// Why a public key alone gives no verdict.
[[nodiscard]] QString signerNeededText();

[[nodiscard]] Run runBothParties(const Signer& signer, const Inquiry& inquiry, RandomSource& verifierCoins,
                                 Progress& progress = Progress::unwatched());

/// Throws UserError for a public key.
[[nodiscard]] Run checkDocument(const Key& key, const Document& document, const ClaimedSignature& signature,
                                std::optional<long> rounds = {}, Progress& progress = Progress::unwatched());

} // namespace movalab
