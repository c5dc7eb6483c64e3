#pragma once

#include "chaum/keys.h"

#include <array>
#include <optional>

namespace movalab::chaum {

/// The verifier's two secret exponents for one question: (e₁, e₂) in the first round, and (f₁, f₂) in the second. They
/// count modulo q, so they may be larger than q, as they are in textbook exercises.
struct Coins {
    ZZ ofSignature;
    ZZ ofKey;

    /// Draws coins against which a lying signer has one chance in q − 1.
    [[nodiscard]] static Coins draw(const Group& group, RandomSource& random);
    /// Draws coins against which he has one chance in `odds`, which saves the verifier two long exponentiations. The
    /// key's coin keeps its full length, since it alone hides the other. Requires 1 ≤ odds < q.
    [[nodiscard]] static Coins drawForOdds(const Group& group, const ZZ& odds, RandomSource& random);

    bool operator==(const Coins&) const = default;
};

/// One question and its answer.
struct Round {
    Coins coins;
    ZZ question; ///< c = s^e₁ · y^e₂
    ZZ expected; ///< w = m^e₁ · g^e₂, which is the honest answer exactly if the signature is true
    std::optional<ZZ> answer{};
};

/// The comparison that ends a disavowal, with an entry for each round.
struct CrossCheck {
    /// The answers without the key's part: d · g^−e₂ and D · g^−f₂.
    std::array<ZZ, 2> stripped;
    /// Those values raised to the other round's coin of the signature. An honest signer's are equal.
    std::array<ZZ, 2> sides;
};

/// How a run ended for the verifier. Only the first two prove anything about the signature.
enum class Outcome {
    Confirmed,
    Denied,
    Unfinished,
    AnswerOutsideGroup,
    Inconsistent, ///< the first answer was wrong, and the cross-check failed
};

/// The verifier's side, as a state machine without I/O. Send the question from start(), pass each answer to receive(),
/// and send back what that returns. A right first answer confirms the signature. After a wrong one she asks a second
/// question, and the two rounds together are the disavowal.
class Verifier {
public:
    /// Throws InputError if the signed message fails PublicKey::check(), if a coin is negative, or if a coin of the
    /// signature is 0 modulo q, which would leave s out of the question. The key must outlive the verifier.
    Verifier(const PublicKey& key, SignedMessage claimed, std::array<Coins, 2> coins);

    /// The first question. Requires that the run has not begun.
    [[nodiscard]] ZZ start();
    /// The next question, or nothing once the run is over. An answer that no question awaits is ignored.
    [[nodiscard]] std::optional<ZZ> receive(const ZZ& answer);

    /// The outcome stays Unfinished until the run ends, so a signer who falls silent has proved nothing.
    [[nodiscard]] Outcome outcome() const { return m_outcome; }
    [[nodiscard]] const std::vector<Round>& rounds() const { return m_rounds; }
    /// Present once there are two answers in the group.
    [[nodiscard]] const std::optional<CrossCheck>& crossCheck() const { return m_crossCheck; }

private:
    [[nodiscard]] ZZ beginRound();
    [[nodiscard]] CrossCheck compareAnswers(const std::array<ZZ, 2>& answers) const;

    const PublicKey& m_key;
    SignedMessage m_claimed;
    std::array<Coins, 2> m_coins;
    std::vector<Round> m_rounds;
    std::optional<CrossCheck> m_crossCheck;
    Outcome m_outcome = Outcome::Unfinished;
};

} // namespace movalab::chaum
