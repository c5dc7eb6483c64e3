#pragma once

#include "mova/protocol/messages.h"
#include "mova/protocol/outcome.h"

namespace movalab::mova {

/// The rounds that hold a cheating signer, who has a single attempt, to a chance of 2^−20.
[[nodiscard]] Rounds defaultRounds(const PublicKey& key);
/// The most rounds that both protocols allow under this key.
[[nodiscard]] long mostRounds(const PublicKey& key);
/// Throws InputError unless the request is for this key, with well-formed symbols and rounds within the limits.
void checkRequest(const PublicKey& key, const Request& request);

/// The public side of one confirmation or denial. Each party builds its own Session from the first two messages.
///
/// A proof is about two lists of (point, value) pairs: the key's pairs S, which are true by definition, and the pairs T
/// that the signature claims. The verifier draws random numbers, called coins, and combines the pairs into questions
/// (u, w). If all the pairs are true, then Hom(u) = w. In a confirmation the verifier sends only u, and the signer must
/// find w. In a denial the verifier sends both, with a claimed pair mixed in λ times, and the signer must find λ, which
/// is possible only if that pair is false.
///
/// This class has every computation that needs no secret; Prover and Verifier call them in order. Confirmation is
/// GHIproof and denial is coGHIproof in Monnerat's thesis. See also docs/theory/mova.md.
class Session {
public:
    /// Requires a request that checkRequest() accepts. The key must outlive the session.
    Session(const PublicKey& key, const Request& request, const Announcement& announcement);
    /// Takes claimed pairs that the caller has derived already. The two-move protocol has no nonce from the signer.
    Session(const PublicKey& key, const Request& request, Claim claim, const std::optional<Nonce>& signersNonce,
            std::vector<Pair> claimed);

    [[nodiscard]] const Algebra& algebra() const { return m_key->algebra(); }
    [[nodiscard]] Claim claim() const { return m_claim; }
    [[nodiscard]] std::size_t rounds() const { return m_rounds; }
    /// The hash of the claim, the key, the claimed pairs, the rounds and the nonces, which ties a commitment to this
    /// run; ctx in the protocol's description.
    [[nodiscard]] const Digest& context() const { return m_context; }
    /// The (point, value) pairs that the signature claims; T in the protocol's description.
    [[nodiscard]] const std::vector<Pair>& claimedPairs() const { return m_claimed; }
    /// A round has one question in a confirmation, and one for each symbol in a denial.
    [[nodiscard]] std::size_t questionsPerRound() const;
    /// The number of exponents a in one question: one for each of the key's pairs, and in a confirmation also one for
    /// each claimed pair.
    [[nodiscard]] std::size_t coinsPerQuestion() const;

    /// How drawCoins() makes sure that the blinding factors r are units. Testing all at once is faster, but only
    /// testing one by one reads a seeded stream in the order that the protocol specifies.
    enum class Units { AtOnce, OneByOne };
    [[nodiscard]] Coins drawCoins(RandomSource& random, const Progress& progress, Units units = Units::AtOnce) const;

    /// The pairs that are combined into question number `index`.
    [[nodiscard]] std::vector<Pair> basesOf(std::size_t index) const;
    /// The exponents of the pairs from basesOf(): the question's list a, followed in a denial by the round's λ.
    [[nodiscard]] Integers exponentsOf(std::size_t index, const Coins& coins) const;

    /// A challenge together with its correct answer.
    struct Questions {
        Challenge challenge; ///< what the verifier sends
        Integers answer;     ///< what the verifier keeps and the signer must match: the values w, or in a denial λ

        bool operator==(const Questions&) const = default;
    };
    /// How buildChallenge() multiplies.
    /// The questions are the same either way; OnePowerPerBase is a benchmark's baseline.
    enum class Products { FromTables, OnePowerPerBase };
    /// Computes the questions that these coins give. Requires well-formed coins.
    [[nodiscard]] Questions buildChallenge(const Coins& coins, Progress& progress,
                                           Products products = Products::FromTables) const;

    /// Whether the message's lists have the right lengths, and its numbers are in range. That depends on public data
    /// only, so a failure may be reported at once.
    [[nodiscard]] bool isWellFormed(const Challenge& challenge) const;
    [[nodiscard]] bool isWellFormed(const Coins& coins) const;

    /// The commitment to `opening`, bound to this run.
    [[nodiscard]] CommitmentHash commitmentTo(const Opening& opening) const;
    /// The verifier's last check: the opening must match the commitment, and hold the expected answer.
    [[nodiscard]] Outcome judge(const Commitment& commitment, const Opening& opening, const Integers& answer) const;

private:
    [[nodiscard]] std::size_t questionCount() const { return m_rounds * questionsPerRound(); }
    /// Every question u with its value w, whatever the claim.
    [[nodiscard]] Challenge questionsOneByOne(const Coins& coins, Progress& progress, Products products) const;

    const PublicKey* m_key;
    Claim m_claim;
    std::size_t m_rounds;
    std::vector<Pair> m_claimed;
    Digest m_context;
};

} // namespace movalab::mova
