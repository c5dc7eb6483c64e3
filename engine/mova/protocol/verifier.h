#pragma once

#include "mova/protocol/session.h"
#include "mova/protocol/step_log.h"

namespace movalab::mova {

/// The question put to the signer: are these the symbols of the document with this digest?
struct Inquiry {
    Digest digest;
    Integers symbols;
    Rounds rounds;
};

/// The honest verifier's side of a confirmation or a denial, as a state machine without I/O. It has only the public
/// key. Send the message from start(), pass each of the signer's messages to receive(), and send back what that
/// returns. When the run is over, outcome() tells what was proved.
///
/// Subclasses change the claimed pairs, the random numbers (coins) or the whole challenge, for batches,
/// for lessons and for attacks.
class Verifier {
public:
    /// Throws InputError for a malformed inquiry. The key, `random`,
    /// the progress and the log must outlive the verifier.
    Verifier(const PublicKey& key, const Inquiry& inquiry, RandomSource& random,
             Progress& progress = Progress::unwatched(), StepLog* log = nullptr);
    virtual ~Verifier() = default;

    [[nodiscard]] Message start();
    /// The verifier's reply, or nothing once the run is over.
    [[nodiscard]] std::optional<Message> receive(const Message& message);

    /// The outcome stays Unfinished until the run ends, so a signer who falls silent has proved nothing.
    [[nodiscard]] Outcome outcome() const { return m_outcome; }

    /// The challenge to send, the coins to reveal later, and the answer to expect. An attacker who cannot know the
    /// answer leaves it empty.
    struct Plan {
        Coins coins;
        Session::Questions questions;
    };

protected:
    /// The (point, value) pairs that the request's signature claims; T in the protocol's description.
    [[nodiscard]] virtual std::vector<Pair> claimedPairsFor(const PublicKey& key, const Request& request) const;
    [[nodiscard]] virtual Coins drawCoins(const Session& session);
    /// Prepares the challenge. If this returns nothing, the verifier aborts the run.
    [[nodiscard]] virtual std::optional<Plan> plan(const Session& session);

private:
    [[nodiscard]] Message challenge(const Announcement& announcement);

    const PublicKey& m_key;
    RandomSource& m_random;
    Progress& m_progress;
    StepRecorder m_recorder;
    Request m_request;
    std::optional<Session> m_session;
    Coins m_coins; // kept only until they are revealed
    Integers m_answer;
    std::optional<Commitment> m_commitment;
    Outcome m_outcome = Outcome::Unfinished;
};

} // namespace movalab::mova
