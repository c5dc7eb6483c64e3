#include "bench/experiment.h"

#include "bench/experiments/bench_keys.h"
#include "bench/experiments/openssl_references.h"
#include "bench/experiments/sodium_reference.h"

namespace movalab::bench {
namespace {

struct SigningExercise {
    Digest digest;
    std::size_t key;
    Integers points;
    Integers expected;
};

/// Makes the inputs for one kind. The kind's standard algorithm supplies the expected symbols, and is itself checked
/// against the definition once for each key.
std::vector<SigningExercise> makeSigningPool(const registry::KindEntry& kindEntry, CaseContext& context)
{
    HashStream random("bench", context.seed, context.size);
    std::vector<SigningExercise> pool;
    for (const mova::SecretKeyPtr& key : benchKeys(kindEntry, context)) {
        const mova::Signer signer = registry::makeSigner(key, {}, context.progress);
        for (std::size_t i = 0; i < poolSize / benchKeyCount; ++i) {
            context.progress.check();
            const auto digest = random.draw<Digest>();
            pool.push_back({digest, pool.size() * benchKeyCount / poolSize, key->publicKey().documentPoints(digest),
                            signer.sign(digest).symbols});
        }
        const ZZ& point = pool.back().points.front();
        if (signer.hom().at(point) != kindEntry.kind->valueByDefinition(key->trapdoor(), point)) {
            throw std::logic_error("the standard algorithm departs from the definition");
        }
    }
    return pool;
}

WorkloadPtr signingWorkload(const registry::KindEntry& kindEntry, std::string_view algorithm, CaseContext& context)
{
    std::vector<mova::Signer> signers;
    for (const mova::SecretKeyPtr& key : benchKeys(kindEntry, context)) {
        signers.push_back(registry::makeSigner(key, algorithm, context.progress));
    }
    const auto pool =
        context.shared("pool/" + std::string(kindEntry.id), [&] { return makeSigningPool(kindEntry, context); });
    return pooledWorkload(pool,
                          [signers, fromPoints = context.paper](const SigningExercise& each) {
                              return fromPoints ? signers[each.key].symbolsAt(each.points)
                                                : signers[each.key].sign(each.digest).symbols;
                          },
                          {.signatureBits = signers.front().publicKey().signatureBits(),
                           .publicKeyBytes = context.encoded.of(signers.front().publicKey())});
}

PaperFigure signingFigure(const std::string& id)
{
    // For β = π, Oswald's Table 7 times 20 symbols, which are 40 bits instead of 20, so we halve its time.
    if (id == "quartic-pi/mixed") {
        constexpr double printed = 180.64;
        return {.milliseconds = printed / 2, .printedMilliseconds = printed};
    }
    const std::map<std::string, double> milliseconds{{"quartic-pisigma/mixed", 493.01},

                                                     {"legendre/ordinary", 25.22},
                                                     {"legendre/gmp", 2.32},
                                                     {"dlog/table", 9.66},
                                                     {"dlog/bsgs", 19.47},
                                                     {"dlog/rho", 74.93},
                                                     {"rsa/plain", 33.87}};
    return milliseconds.contains(id) ? PaperFigure{milliseconds.at(id)} : PaperFigure{};
}

Security againstFactoring(long bits)
{
    return {factoringSecurityBits(bits)};
}

} // namespace

Experiment signingExperiment()
{
    std::vector<Case> cases;
    for (const registry::KindEntry& kindEntry : registry::kinds()) {
        for (const registry::Algorithm& algorithm : kindEntry.algorithms) {
            const std::string id = std::string(kindEntry.id) + "/" + std::string(algorithm.id);
            cases.push_back({id,
                             [&kindEntry, &algorithm](CaseContext& context) {
                                 return signingWorkload(kindEntry, algorithm.id, context);
                             },
                             signingFigure(id), kindEntry.kind->leastBits(),
                             std::bind_front(movaSecurity, std::cref(*kindEntry.kind))});
        }
    }
    const auto curve = [](long /*bits*/) { return Security{128}; };
    cases.push_back(
        {"openssl/rsa", std::bind_front(opensslRsaWorkload, SignatureJob::Sign), {}, 512, againstFactoring});
    cases.push_back({"openssl/ecdsa-p256", std::bind_front(opensslEcdsaWorkload, SignatureJob::Sign), {}, 1, curve});
    cases.push_back({"openssl/ed25519", std::bind_front(opensslEd25519Workload, SignatureJob::Sign), {}, 1, curve});
    Experiment experiment{.id = "signing",
                          .paperSize = 1024,
                          .keyCount = benchKeyCount,
                          .cases = std::move(cases),
                          .comparisons = {{"quartic-pi/fast", "legendre/gmp", "quartic-pi/mixed"},
                                          {"quartic-pi/fast", "openssl/rsa"},
                                          {"quartic-pi/fast", "openssl/ed25519"},
                                          {"legendre/fast", "legendre/gmp"},
                                          {"legendre/gmp", "dlog/table"}},
                          .takesSignatureBits = true};
    if (std::optional<Case> peer = sodiumSigningCase()) {
        experiment.comparisons.insert(experiment.comparisons.begin() + 3, {"quartic-pi/fast", peer->id});
        experiment.cases.push_back(std::move(*peer));
    }
    return experiment;
}

} // namespace movalab::bench
