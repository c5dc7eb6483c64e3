#pragma once

#include "net/signer_session.h"

// What the signer puts before the room: documents with their words, some of them false.

namespace movalab::hall {

inline constexpr std::size_t mostDocuments = 6;
inline constexpr qsizetype longestDocument = 120;

/// A text that the lecturer wants to publish.
struct DocumentChoice {
    QString text;
    /// Whether it gets its true signature, or a false one.
    bool isTrue = true;
};

/// A text with the signature that the students are given for it. Nothing in it tells whether that is true.
struct PublishedDocument {
    QString text;
    Digest digest;
    Integers symbols;
    /// It is empty for a kind whose signatures are too long for words.
    std::optional<QString> words;
    /// It differs whenever the key, the text or the signature does.
    QByteArray id;

    [[nodiscard]] bool isAskedBy(const mova::Request& request) const
    {
        return request.digest == digest && request.symbols == symbols;
    }
};

/// A signer who is ready to answer, with his documents.
struct Publication {
    std::shared_ptr<const SignerService> service;
    /// The public key's file, which every phone fetches.
    QByteArray keyJson;
    std::vector<PublishedDocument> documents;

    [[nodiscard]] const mova::PublicKey& key() const { return service->signer.publicKey(); }
};

/// Four notes that promise nothing, two of them with false words.
[[nodiscard]] std::vector<DocumentChoice> sampleDocuments();

/// Signs the texts. A false signature looks as random as a true one, and is the same each time. Throws UserError for
/// too many texts, and for one that is empty or too long.
[[nodiscard]] Publication publish(std::shared_ptr<const SignerService> service,
                                  const std::vector<DocumentChoice>& choices);

/// A signer with a new throw-away key, who confirms one false signature and gets through half of all rounds.
/// Throws UserError if there is no room for the key's budget, which is kept in a temporary folder.
[[nodiscard]] Publication publishLie(Progress& progress = Progress::unwatched());

} // namespace movalab::hall
