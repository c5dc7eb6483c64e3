#include "bench/experiment.h"

#include "bench/experiments/bench_keys.h"
#include "bench/experiments/openssl_references.h"
#include "chaum/prover.h"
#include "mova/protocol/conversation.h"
#include "mova/protocol/honest_prover.h"
#include "ordinary/xtr/xtr_group.h"

namespace movalab::bench {
namespace {

using PrepareJob = std::function<WorkloadPtr(SignatureJob, CaseContext&)>;

/// Times a MOVA kind. Verifying means a whole confirmation, with the work of both parties and no network.
WorkloadPtr undeniableWorkload(const registry::KindEntry& kindEntry, SignatureJob job, CaseContext& context)
{
    const auto signer = context.shared(std::string(kindEntry.id), [&] {
        return registry::makeSigner(
            std::make_shared<mova::SecretKey>(mova::SecretKey::generateToy(
                {kindEntry.kind, context.size, context.parameters.signatureBits}, context.seed, context.progress)),
            {}, context.progress);
    });
    const auto isConfirmed = [signer](const Digest& digest, const Integers& symbols) {
        mova::Verifier verifier(signer->publicKey(), {digest, symbols, mova::defaultRounds(signer->publicKey())},
                                systemRandom());
        mova::HonestProver prover(*signer);
        mova::converse(verifier, prover);
        return verifier.outcome() == mova::Outcome::Confirmed;
    };
    return signatureWorkload(
        job,
        {.signatureBits = signer->publicKey().signatureBits(),
         .publicKeyBytes = context.encoded.of(signer->publicKey())},
        [signer](const Digest& digest) { return signer->sign(digest).symbols; }, isConfirmed);
}

/// Times Chaum and van Antwerpen's scheme on the same terms as MOVA: verifying is a whole confirmation, the verifier
/// has tables for the key, and a lying signer has one chance in 2^20.
WorkloadPtr chaumWorkload(SignatureJob job, CaseContext& context)
{
    const auto secret = context.shared("chaum", [&] {
        HashStream random("bench-schemes", context.seed, context.size);
        return chaum::SecretKey::generate(chaum::Group::standard(context.size), ZZ(2), random);
    });
    const auto key = context.shared("chaum/tables", [&] { return secret->publicKey().withTables(); });
    const auto isConfirmed = [secret, key, odds = NTL::power2_ZZ(20)](const Digest& digest, const ZZ& s) {
        const auto drawCoins = [&] { return chaum::Coins::drawForOdds(key->group(), odds, systemRandom()); };
        chaum::Verifier verifier(*key, {key->group().messageOf(digest), s}, {drawCoins(), drawCoins()});
        chaum::HonestProver prover(*secret);
        return chaum::converse(verifier, prover) == chaum::Outcome::Confirmed;
    };
    return signatureWorkload(
        job, {.signatureBits = NTL::NumBits(key->group().p())},
        [secret](const Digest& digest) { return secret->sign(digest).s; }, isConfirmed);
}

PrepareJob ordinaryJobs(const std::string& name, const ordinary::Scheme& scheme,
                        std::function<ordinary::KeySpec(long)> specAt)
{
    return [name, &scheme, specAt = std::move(specAt)](SignatureJob job, CaseContext& context) {
        HashStream random("bench-schemes", context.seed, context.size);
        return ordinaryWorkload(
            *context.shared(
                name, [&] { return ordinary::Key::generate(scheme, specAt(context.size), random, context.progress); }),
            job, context.encoded);
    };
}

/// The length of XTR's p at which an element of F_(p⁶) has about `size` bits, up to the longest p allowed.
long xtrBitsFor(long size)
{
    return std::min((size + 5) / 6, xtr::Group::mostBits);
}

} // namespace

Experiment schemesExperiment()
{
    std::vector<Case> cases;
    const auto add = [&cases](const std::string& name, const PrepareJob& prepare,
                              const std::function<Security(long)>& security) {
        for (const auto& [ending, job] : {std::pair("/sign", SignatureJob::Sign), {"/verify", SignatureJob::Verify}}) {
            cases.push_back({name + ending, std::bind_front(prepare, job), {}, 512, security});
        }
    };
    for (const registry::KindEntry& kindEntry : registry::kinds()) {
        add(std::string(kindEntry.id), std::bind_front(undeniableWorkload, std::cref(kindEntry)),
            std::bind_front(movaSecurity, std::cref(*kindEntry.kind)));
    }
    // NIST rates a logarithm modulo a prime as it rates the factoring of a modulus of the same length.
    add("chaum", chaumWorkload, [](long size) {
        return Security{.bits = factoringSecurityBits(NTL::NumBits(chaum::Group::standard(size).p())),
                        .needsSigner = true};
    });
    for (const pairing::PairingCurve& curve : pairing::pairingCurves()) {
        const std::string name = "zss-" + std::string(curve.id);
        if (curve.securityBits > 0) {
            add(name,
                ordinaryJobs(name, *registry::ordinarySchemeNamed("zss"),
                             [&curve](long /*size*/) { return ordinary::KeySpec{.curve = std::string(curve.id)}; }),
                [&curve](long /*size*/) { return Security{curve.securityBits}; });
        }
    }
    add("xtr",
        ordinaryJobs("xtr", *registry::ordinarySchemeNamed("xtr"),
                     [](long size) { return ordinary::KeySpec{xtrBitsFor(size)}; }),
        [](long size) {
            return Security{xtr::Group::securityBits(xtrBitsFor(size), xtr::Group::orderBitsFor(xtrBitsFor(size)))};
        });
    add("nice",
        ordinaryJobs("nice", *registry::ordinarySchemeNamed("nice"), [](long size) { return ordinary::KeySpec{size}; }),
        [](long /*size*/) { return Security{.isBroken = true}; });
    add("openssl-rsa", opensslRsaWorkload, [](long size) { return Security{factoringSecurityBits(size)}; });
    add("openssl-ecdsa-p256", opensslEcdsaWorkload, [](long /*size*/) { return Security{128}; });
    add("openssl-ed25519", opensslEd25519Workload, [](long /*size*/) { return Security{128}; });
    return {.id = "schemes",
            .paperSize = 2048,
            .keyCount = 1,
            .cases = std::move(cases),
            .comparisons = {},
            .hasPaperMode = false,
            .figure = FigureKind::SizeAgainstTime,
            .takesSignatureBits = true};
}

} // namespace movalab::bench
