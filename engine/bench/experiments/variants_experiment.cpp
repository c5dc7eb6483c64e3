#include "bench/experiment.h"

#include "bench/experiments/bench_keys.h"
#include "bench/experiments/bench_proofs.h"
#include "mova/conversion.h"
#include "mova/protocol/conversation.h"
#include "mova/variants/batch_confirm.h"
#include "mova/variants/designated.h"
#include "mova/variants/two_move.h"

namespace movalab::bench {
namespace {

/// The number of documents that a case cycles through. Every run draws new coins as well.
constexpr std::size_t documentCount = 16;
constexpr std::size_t signaturesInBatch = 100;

struct ProofExercise {
    mova::Signer signer;
    mova::Inquiry inquiry;
    mova::Outcome expected;
};

using PlayProof = std::function<mova::Outcome(const mova::Signer&, const mova::Inquiry&)>;

/// Times `play` on signatures for which the signer makes this claim. Its time holds the work of both parties.
WorkloadPtr proofWorkload(const registry::KindEntry& kindEntry, mova::Claim claim,
                          mova::Rounds (*usualRounds)(const mova::PublicKey&), const PlayProof& play,
                          CaseContext& context)
{
    const std::vector<mova::Signer> signers = benchSigners(kindEntry, context);
    const mova::SecretKey& key = *signers.front().key();
    const mova::Rounds rounds = chosenRounds(key, context.parameters, usualRounds(key.publicKey()));
    HashStream random("bench", context.seed);
    const auto pool = std::make_shared<std::vector<ProofExercise>>();
    for (std::size_t i = 0; i < documentCount; ++i) {
        const mova::Signer& signer = signers[i % signers.size()];
        pool->push_back({signer, drawInquiry(signer, claim, rounds, random), outcomeOfHonest(claim)});
        std::ignore = signer.publicKey().keyTable(); // cached in the key, so built before timing starts
    }
    return pooledWorkload<ProofExercise>(
        pool, [play](const ProofExercise& each) { return play(each.signer, each.inquiry); },
        proofCounts(key, claim, rounds, context.encoded));
}

WorkloadPtr fourMoveWorkload(const registry::KindEntry& kindEntry, mova::Claim claim, CaseContext& context)
{
    const auto play = [&progress = context.progress](const mova::Signer& signer, const mova::Inquiry& inquiry) {
        mova::Verifier verifier(signer.publicKey(), inquiry, systemRandom(), progress);
        mova::HonestProver prover(signer, progress);
        mova::converse(verifier, prover);
        return verifier.outcome();
    };
    return proofWorkload(kindEntry, claim, mova::defaultRounds, play, context);
}

WorkloadPtr twoMoveWorkload(const registry::KindEntry& kindEntry, mova::Claim claim, CaseContext& context)
{
    const auto verifierKey = context.shared("seed-encryption", [&context] {
        HashStream random("bench-two-move", context.seed);
        return mova::SeedEncryptionKey::generate(context.size, random, context.progress);
    });
    const auto play = [verifierKey, claim, &progress = context.progress](const mova::Signer& signer,
                                                                         const mova::Inquiry& inquiry) {
        const ZZ& modulus = verifierKey->modulus;
        const mova::TwoMoveVerifier verifier(signer.publicKey(), inquiry, claim, modulus, systemRandom(), progress);
        return verifier.judge(mova::answerInOneMove(signer, verifier.firstMove(), modulus, progress));
    };
    return proofWorkload(kindEntry, claim, mova::twoMoveRounds, play, context);
}

WorkloadPtr designatedWorkload(const registry::KindEntry& kindEntry, mova::Claim claim, CaseContext& context)
{
    HashStream random("bench-designated", context.seed);
    const auto play = [h = mova::Designation::generate(random).h,
                       &progress = context.progress](const mova::Signer& signer, const mova::Inquiry& inquiry) {
        mova::HonestDesignatedProver prover(signer, systemRandom(), progress);
        return mova::runDesignatedVerifier(h, signer.publicKey(), inquiry, prover, systemRandom(), progress).outcome;
    };
    return proofWorkload(kindEntry, claim, mova::defaultRounds, play, context);
}

WorkloadPtr batchConfirmationWorkload(const registry::KindEntry& kindEntry, CaseContext& context)
{
    const mova::Signer signer = benchSigners(kindEntry, context).front();
    const mova::Rounds rounds = chosenRounds(*signer.key(), context.parameters);
    HashStream random("bench", context.seed);
    mova::BatchItems batch(signaturesInBatch);
    for (auto& [digest, symbols] : batch) {
        digest = random.draw<Digest>();
        symbols = signer.sign(digest).symbols;
    }
    return workloadOf(
        [signer, batch, rounds, &progress = context.progress](std::size_t /*i*/) {
            const mova::BatchRun run = mova::confirmBatch(signer, batch, rounds.confirm, systemRandom(), progress);
            return run.listed.empty() && run.outcome == mova::Outcome::Confirmed;
        },
        [](std::size_t /*i*/, bool isConfirmed) { return isConfirmed; },
        proofCounts(*signer.key(), mova::Claim::Confirm, rounds, context.encoded));
}

WorkloadPtr conversionWorkload(const registry::KindEntry& kindEntry, SignatureJob job, CaseContext& context)
{
    const mova::Signer signer = benchSigners(kindEntry, context).front();
    return signatureWorkload(
        job,
        {.signatureBits = signer.publicKey().signatureBits(), .publicKeyBytes = context.encoded.of(signer.publicKey())},
        [signer](const Digest& digest) { return mova::convert(signer, digest); },
        [signer](const Digest& digest, const mova::Signature& converted) {
            return mova::verifyConversion(signer.publicKey(), digest, converted);
        });
}

} // namespace

Experiment variantsExperiment()
{
    Experiment experiment{.id = "variants",
                          .paperSize = 2048,
                          .keyCount = benchKeyCount,
                          .cases = {},
                          .comparisons = {},
                          .hasPaperMode = false,
                          .takesRounds = true,
                          .takesSignatureBits = true};
    for (const registry::KindEntry& kindEntry : registry::kinds()) {
        const std::string prefix = std::string(kindEntry.id) + "/";
        const auto add = [&](const std::string& name, const auto& workload, auto... choices) {
            experiment.cases.push_back({prefix + name, std::bind_front(workload, std::cref(kindEntry), choices...)});
        };
        add("confirm", fourMoveWorkload, mova::Claim::Confirm);
        add("deny", fourMoveWorkload, mova::Claim::Deny);
        add("two-move-confirm", twoMoveWorkload, mova::Claim::Confirm);
        add("two-move-deny", twoMoveWorkload, mova::Claim::Deny);
        add("designated-confirm", designatedWorkload, mova::Claim::Confirm);
        add("designated-deny", designatedWorkload, mova::Claim::Deny);
        add("batch", batchConfirmationWorkload);
        add("convert", conversionWorkload, SignatureJob::Sign);
        add("verify-converted", conversionWorkload, SignatureJob::Verify);
        experiment.comparisons.push_back({prefix + "batch", prefix + "confirm"});
    }
    return experiment;
}

} // namespace movalab::bench
