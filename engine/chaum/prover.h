#pragma once

#include "chaum/verifier.h"

namespace movalab::chaum {

/// The signer's side of one run, as a state machine without I/O. Pass each question to receive(), and send back what it
/// returns. A subclass supplies the answers: HonestProver follows the protocol, and those of lying_provers.h do not.
class Prover {
public:
    virtual ~Prover() = default;

    /// The answer, or nothing if he refuses, which ends the run. He refuses a third question, and one outside the
    /// group, whose answer would tell whether b is even.
    [[nodiscard]] std::optional<ZZ> receive(const ZZ& question);

protected:
    /// The key must outlive the prover.
    explicit Prover(const SecretKey& key) : m_key(key) {}

    /// The answer to a question that lies in the group. `round` is 0 or 1.
    [[nodiscard]] virtual ZZ answer(const ZZ& question, std::size_t round) const = 0;

    [[nodiscard]] const SecretKey& key() const { return m_key; }

private:
    const SecretKey& m_key;
    std::size_t m_answerCount = 0;
    bool m_hasRefused = false;
};

/// Answers d = c^b. He needs no message or signature, and so never learns which one he is being asked about.
class HonestProver : public Prover {
public:
    explicit HonestProver(const SecretKey& key) : Prover(key) {}

private:
    [[nodiscard]] ZZ answer(const ZZ& question, std::size_t round) const override;
};

/// Carries the messages between the two parties until the run is over, and returns its outcome.
Outcome converse(Verifier& verifier, Prover& prover);

} // namespace movalab::chaum
