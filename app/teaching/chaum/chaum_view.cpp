#include "teaching/chaum/chaum_view.h"

namespace movalab {

bool ChaumView::follows(Viewpoint party) const
{
    return m_viewpoint == Viewpoint::Everyone || m_viewpoint == party;
}

std::optional<ZZ> ChaumView::ofSigner(const ZZ& secret) const
{
    return follows(Viewpoint::Signer) ? std::optional(secret) : std::nullopt;
}

bool ChaumView::hasShortNumbers() const
{
    constexpr long mostShortBits = 20;
    return NTL::NumBits(group().p()) <= mostShortBits;
}

std::optional<ZZ> ChaumView::honestAnswer(std::size_t round) const
{
    return ofSigner(m_run.key.preimageOf(question(round)));
}

std::optional<ChaumView::Lie> ChaumView::lie() const
{
    if (!m_run.setup.signerLies || !follows(Viewpoint::Signer)) {
        return std::nullopt;
    }
    return m_run.isSignatureTrue() ? Lie::DeniesTrue : Lie::ConfirmsFalse;
}

std::optional<ZZ> ChaumView::guess() const
{
    return lie() ? std::optional(m_run.setup.guess) : std::nullopt;
}

ChaumView::VerifiersRound ChaumView::verifiersRound(std::size_t round) const
{
    if (!follows(Viewpoint::Verifier)) {
        return {};
    }
    const chaum::Round& played = m_run.rounds.at(round);
    VerifiersRound known{played.coins.ofSignature, played.coins.ofKey, played.expected};
    if (const std::optional<chaum::CrossCheck>& check = m_run.crossCheck) {
        known.stripped = check->stripped.at(round);
        known.side = check->sides.at(round);
    }
    return known;
}

} // namespace movalab
