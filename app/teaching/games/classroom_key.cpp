#include "teaching/games/classroom_key.h"

#include "mova/protocol/conversation.h"
#include "mova/protocol/honest_prover.h"
#include "registry/registry.h"
#include "workflow/document.h"

namespace movalab::games {

mova::Signer classroomSigner(long signatureBits, long seed)
{
    const mova::KeySpec spec{.kind = registry::kindNamed("legendre").kind,
                             .signatureBits = signatureBits,
                             .primes = mova::Primes{ZZ(83), ZZ(107)}};
    return registry::makeSigner(std::make_shared<const mova::SecretKey>(mova::SecretKey::generateToy(spec, seed)));
}

QString wantedDocument()
{
    return u"Bob owes Eve a million euros"_s;
}

Digest wantedDigest()
{
    return digestOf(Document::text(wantedDocument()));
}

mova::Outcome checkWantedSignature(const mova::Signer& signer, const Integers& symbols, RandomSource& random)
{
    const mova::PublicKey& key = signer.publicKey();
    mova::Verifier verifier(key, {wantedDigest(), symbols, mova::defaultRounds(key)}, random);
    mova::HonestProver prover(signer);
    mova::converse(verifier, prover);
    return verifier.outcome();
}

} // namespace movalab::games
