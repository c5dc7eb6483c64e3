#include "mova/cheating/strategies.h"

#include "base/errors.h"
#include "base/lookup.h"
#include "mova/cheating/lying_provers.h"
#include "mova/protocol/conversation.h"

namespace movalab {
namespace {

/// The errors cancel when the first symbol's coin is a multiple of its error's order.
Lie withFirstSymbol(const Signer& signer, const Digest& digest, const std::function<ZZ(const ZZ&)>& change)
{
    const PublicKey& key = signer.publicKey();
    Integers symbols = signer.sign(digest).symbols;
    const ZZ truth = key.claimedPairs(digest, symbols).front().y;
    symbols.front() = change(symbols.front());
    const ZZ error = key.algebra().difference(key.claimedPairs(digest, symbols).front().y, truth);
    return {signer, symbols, key.kind().orderOf(signer.key()->trapdoor(), error)};
}

Lie subtlestFalseSignature(const Signer& signer, const Digest& digest)
{
    return withFirstSymbol(signer, digest, [&signer](const ZZ& symbol) {
        return signer.publicKey().kind().subtlestLie(signer.key()->trapdoor(), symbol);
    });
}

Lie anyFalseSignature(const Signer& signer, const Digest& digest)
{
    const PublicKey& key = signer.publicKey();
    return withFirstSymbol(signer, digest,
                           [&key](const ZZ& symbol) { return key.kind().nextSymbol(key.domain(), symbol); });
}

Lie signatureToDisown(const Signer& signer, const Digest& digest)
{
    return {signer, signer.sign(digest).symbols, signer.publicKey().algebra().lambdaBound()};
}

Lie signatureToVouchFor(const Signer& signer, const Digest& digest)
{
    const PublicKey& key = signer.publicKey();
    // Where values multiply, the key's own value generates them all.
    const ZZ choices = key.algebra().isAdditive()
                           ? key.kind().symbolChoices(key.domain())
                           : key.kind().orderOf(signer.key()->trapdoor(), key.keyPairs().front().y);
    return {signer, signer.sign(digest).symbols, choices};
}

Lie signatureWithTwoFaces(const Signer& signer, const Digest& digest)
{
    const TwoFaces faces = twoFacesOf(signer);
    return {faces.second, faces.first.sign(digest).symbols, ZZ(1), faces.first};
}

std::unique_ptr<Prover> impostorFor(const Signer& signer, Progress& progress, StepLog* log)
{
    return std::make_unique<Impostor>(signer.publicKey(), progress, log);
}

} // namespace

const std::vector<Strategy>& strategies()
{
    using Means = Strategy::Means;
    static const std::vector<Strategy> table{
        // For RSA the subtlest lie differs from the true signature modulo one prime only.
        {"confirm-false", Means::SecretKey, subtlestFalseSignature, makeProver<AlwaysConfirms>, true},
        {"confirm-clumsy", Means::SecretKey, anyFalseSignature, makeProver<AlwaysConfirms>},
        {"deny-true", Means::SecretKey, signatureToDisown, makeProver<AlwaysDenies>},
        {"no-key", Means::PublicKeyOnly, signatureToVouchFor, impostorFor},
        {"invalid-key", Means::TwoHomomorphisms, signatureWithTwoFaces, makeProver<HonestProver>, true},
    };
    return table;
}

const Strategy& strategyNamed(std::string_view id)
{
    const Strategy* strategy = findById(strategies(), id);
    if (!strategy) {
        throw InputError(Problem::UnknownStrategy, id, listIds(strategies()));
    }
    return *strategy;
}

bool getsAwayWith(const Strategy& strategy, const Lie& lie, const Digest& digest, long rounds,
                  RandomSource& verifierCoins, Progress& progress)
{
    const auto verdictWith = [&](Prover& prover) {
        Verifier verifier(lie.signer.publicKey(), {digest, lie.symbols, {rounds, rounds}}, verifierCoins, progress);
        converse(verifier, prover);
        return verdictOf(verifier.outcome());
    };
    const Verdict verdict = verdictWith(*strategy.prover(lie.signer, progress, nullptr));
    if (!lie.otherFace) {
        return verdict != Verdict::NoProof;
    }
    HonestProver otherFace(*lie.otherFace, progress);
    return verdict == Verdict::Denied && verdictWith(otherFace) == Verdict::Confirmed;
}

} // namespace movalab
