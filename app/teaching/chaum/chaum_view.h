#pragma once

#include "teaching/chaum/chaum_run.h"
#include "workflow/prepared_run.h"

namespace movalab {

/// A run of Chaum and van Antwerpen's scheme from one viewpoint. All its text and pictures read their values here, so
/// secrets are masked in one place: a value that the viewer cannot know is empty. Rounds count from 0.
class ChaumView {
public:
    enum class Lie { ConfirmsFalse, DeniesTrue };

    /// What the verifier alone knows of one round.
    struct VerifiersRound {
        std::optional<ZZ> coinOfSignature{};
        std::optional<ZZ> coinOfKey{};
        std::optional<ZZ> expected{};
        /// This round's entries of the chaum::CrossCheck, if the run has one.
        std::optional<ZZ> stripped{};
        std::optional<ZZ> side{};
    };

    /// The run must outlive the view.
    ChaumView(const ChaumRun& run, Viewpoint viewpoint) : m_run(run), m_viewpoint(viewpoint) {}

    [[nodiscard]] Viewpoint viewpoint() const { return m_viewpoint; }
    [[nodiscard]] const chaum::PublicKey& key() const { return m_run.key.publicKey(); }
    [[nodiscard]] const chaum::Group& group() const { return key().group(); }
    [[nodiscard]] const chaum::SignedMessage& claimed() const { return m_run.claimed; }
    [[nodiscard]] const ZZ& question(std::size_t round) const { return m_run.rounds.at(round).question; }
    [[nodiscard]] ZZ answer(std::size_t round) const { return m_run.rounds.at(round).answer.value_or(ZZ()); }
    [[nodiscard]] mova::Verdict verdict() const { return m_run.verdict; }
    /// Whether the numbers are so short that a formula has room for all of them.
    [[nodiscard]] bool hasShortNumbers() const;

    [[nodiscard]] std::optional<ZZ> a() const { return ofSigner(m_run.key.a()); }
    [[nodiscard]] std::optional<ZZ> b() const { return ofSigner(m_run.key.b()); }
    [[nodiscard]] std::optional<ZZ> trueSignature() const { return ofSigner(m_run.trueSignature); }
    [[nodiscard]] std::optional<ZZ> honestAnswer(std::size_t round) const;
    /// These two are empty also if the signer is honest.
    [[nodiscard]] std::optional<Lie> lie() const;
    [[nodiscard]] std::optional<ZZ> guess() const;

    [[nodiscard]] VerifiersRound verifiersRound(std::size_t round) const;

private:
    [[nodiscard]] bool follows(Viewpoint party) const;
    [[nodiscard]] std::optional<ZZ> ofSigner(const ZZ& secret) const;

    const ChaumRun& m_run;
    Viewpoint m_viewpoint;
};

} // namespace movalab
