#include "bench/experiments/bench_proofs.h"

#include "mova/soundness.h"

namespace movalab::bench {
namespace {

/// The odds against a lying signer in one round. A bound always exists, since the key's primes are known.
ZZ oddsOfRound(const mova::SecretKey& key, mova::Claim claim)
{
    return mova::roundBound(key.publicKey(), &key, claim).value_or(mova::RoundBound{ZZ(1)}).odds;
}

} // namespace

mova::Rounds chosenRounds(const mova::SecretKey& key, const Parameters& parameters, std::optional<mova::Rounds> usual)
{
    if (parameters.rounds) {
        return {*parameters.rounds, *parameters.rounds};
    }
    if (const std::optional<long> bits = parameters.errorBits) {
        return {mova::roundsFor(oddsOfRound(key, mova::Claim::Confirm), *bits),
                mova::roundsFor(oddsOfRound(key, mova::Claim::Deny), *bits)};
    }
    return usual.value_or(mova::defaultRounds(key.publicKey()));
}

mova::Inquiry drawInquiry(const mova::Signer& signer, mova::Claim claim, mova::Rounds rounds, RandomSource& random)
{
    const mova::PublicKey& key = signer.publicKey();
    const auto digest = random.draw<Digest>();
    Integers symbols = signer.sign(digest).symbols;
    if (claim == mova::Claim::Deny) {
        symbols.back() = key.kind().nextSymbol(key.domain(), symbols.back());
    }
    return {digest, std::move(symbols), rounds};
}

Counts proofCounts(const mova::SecretKey& key, mova::Claim claim, mova::Rounds rounds, const EncodedSizes& encoded)
{
    // The error's exponent is rounded down, so that the stated bound holds.
    return {.signatureBits = key.publicKey().signatureBits(),
            .publicKeyBytes = encoded.of(key.publicKey()),
            .rounds = rounds.of(claim),
            .errorBits = NTL::NumBits(NTL::power(oddsOfRound(key, claim), rounds.of(claim))) - 1};
}

} // namespace movalab::bench
