#include "bench/experiment.h"

#include "bench/experiments/bench_keys.h"
#include "bench/experiments/bench_proofs.h"
#include "mova/protocol/conversation.h"
#include "mova/protocol/honest_prover.h"

namespace movalab::bench {
namespace {

/// Counts the bytes of a message's numbers and hashes, without any framing.
struct ContentBytes {
    static long of(const Integers& values)
    {
        long total = 0;
        for (const ZZ& value : values) {
            total += std::max(NTL::NumBytes(value), 1L);
        }
        return total;
    }

    long operator()(const mova::Request& request) const { return 32 + 32 + of(request.symbols) + 2 + 2 + 16; }
    long operator()(const mova::Announcement& /*announcement*/) const { return 1 + 16; }
    long operator()(const mova::Challenge& challenge) const { return of(challenge.u) + of(challenge.w); }
    long operator()(const mova::Commitment& /*commitment*/) const { return 32; }
    long operator()(const mova::Opening& opening) const { return of(opening.values) + 32; }
    long operator()(const mova::Refusal& /*refusal*/) const { return 1; }
    long operator()(const mova::Abort& /*abort*/) const { return 0; }

    long operator()(const mova::Coins& coins) const
    {
        long total = of(coins.r) + of(coins.lambda);
        for (const Integers& a : coins.a) {
            total += of(a);
        }
        return total;
    }
};

/// Runs whole confirmations or denials, but times only the turns of one party.
class PartyWorkload : public Workload {
public:
    PartyWorkload(const registry::KindEntry& kindEntry, mova::Claim claim, mova::Role role, CaseContext& context)
        : m_signers(benchSigners(kindEntry, context)),
          m_claim(claim),
          m_role(role),
          m_random("bench", context.seed),
          m_rounds(chosenRounds(*m_signers.front().key(), context.parameters))
    {
        const mova::SecretKey& key = *m_signers.front().key();
        counts = proofCounts(key, claim, m_rounds, context.encoded);
        for (const mova::Message& message : runOnce().sent) {
            counts.sentBytes = counts.sentBytes.value_or(0) + static_cast<double>(std::visit(ContentBytes(), message));
            if (const std::optional<double> bytes = context.encoded.of(message)) {
                counts.wireBytes = counts.wireBytes.value_or(0) + *bytes;
            }
        }
    }

    Nanoseconds time(long count) override
    {
        Nanoseconds total{};
        for (long k = 0; k < count; ++k) {
            total += runOnce().time;
        }
        return total;
    }

private:
    struct Share {
        Nanoseconds time{};
        mova::Messages sent;
    };

    Share runOnce()
    {
        const mova::Signer& signer = m_signers[m_runs++ % m_signers.size()];
        mova::Verifier verifier(signer.publicKey(), drawInquiry(signer, m_claim, m_rounds, m_random), systemRandom());
        mova::HonestProver prover(signer);
        Share share;
        Clock::time_point turnBegan = Clock::now();
        mova::converse(verifier, prover, [&](mova::Role role, const std::optional<mova::Message>& sent) {
            if (role == m_role) {
                share.time += Clock::now() - turnBegan;
                if (sent) {
                    share.sent.push_back(*sent);
                }
            }
            turnBegan = Clock::now();
        });
        if (verifier.outcome() != outcomeOfHonest(m_claim)) {
            throw std::logic_error("a timed run reached the wrong verdict");
        }
        return share;
    }

    std::vector<mova::Signer> m_signers;
    mova::Claim m_claim;
    mova::Role m_role;
    HashStream m_random;
    mova::Rounds m_rounds;
    std::size_t m_runs = 0;
};

/// The verifier's random choices for one confirmation and one denial, with the challenges that they must produce.
struct ProductExercise {
    mova::SecretKeyPtr key; // keeps alive the key that the sessions point into
    std::vector<std::pair<mova::Session, mova::Coins>> runs;
    std::vector<mova::Session::Questions> expected;

    [[nodiscard]] std::vector<mova::Session::Questions> ask(mova::Session::Products products) const
    {
        std::vector<mova::Session::Questions> questions;
        questions.reserve(runs.size());
        for (const auto& [session, coins] : runs) {
            questions.push_back(session.buildChallenge(coins, Progress::unwatched(), products));
        }
        return questions;
    }
};

std::vector<ProductExercise> makeProductPool(const registry::KindEntry& kindEntry, CaseContext& context)
{
    constexpr std::size_t exercises = 8; // each has hundreds of products, or long ones
    const std::vector<mova::Signer> signers = benchSigners(kindEntry, context);
    HashStream random("bench", context.seed);
    std::vector<ProductExercise> pool(exercises);
    for (std::size_t i = 0; i < exercises; ++i) {
        const mova::Signer& signer = signers[i % signers.size()];
        pool[i].key = signer.key();
        for (const mova::Claim claim : {mova::Claim::Confirm, mova::Claim::Deny}) {
            const mova::Inquiry inquiry =
                drawInquiry(signer, claim, chosenRounds(*signer.key(), context.parameters), random);
            const mova::Session session(signer.publicKey(), {{}, inquiry.digest, inquiry.symbols, inquiry.rounds, {}},
                                        {claim, {}});
            pool[i].runs.emplace_back(session, session.drawCoins(random, context.progress));
        }
        pool[i].expected = pool[i].ask(mova::Session::Products::OnePowerPerBase);
        std::ignore = signer.publicKey().keyTable(); // cached in the key, so built before timing starts
    }
    return pool;
}

WorkloadPtr productsWorkload(const registry::KindEntry& kindEntry, mova::Session::Products products,
                             CaseContext& context)
{
    return pooledWorkload(
        context.shared("products/" + std::string(kindEntry.id), [&] { return makeProductPool(kindEntry, context); }),
        [products](const ProductExercise& each) { return each.ask(products); });
}

} // namespace

Experiment protocolsExperiment()
{
    Experiment experiment{.id = "protocols",
                          .paperSize = 1024,
                          .keyCount = benchKeyCount,
                          .cases = {},
                          .comparisons = {},
                          .takesRounds = true,
                          .takesSignatureBits = true};
    for (const registry::KindEntry& kindEntry : registry::kinds()) {
        const std::string prefix = std::string(kindEntry.id) + "/";
        const auto add = [&](const std::string& name, std::function<WorkloadPtr(CaseContext&)> prepare) {
            experiment.cases.push_back({prefix + name, std::move(prepare), {}, kindEntry.kind->leastBits()});
        };
        const auto party = [&kindEntry](mova::Claim claim, mova::Role role) {
            return [=, &kindEntry](CaseContext& context) {
                return std::make_unique<PartyWorkload>(kindEntry, claim, role, context);
            };
        };
        add("confirm-signer", party(mova::Claim::Confirm, mova::Role::Signer));
        add("confirm-verifier", party(mova::Claim::Confirm, mova::Role::Verifier));
        add("deny-signer", party(mova::Claim::Deny, mova::Role::Signer));
        add("deny-verifier", party(mova::Claim::Deny, mova::Role::Verifier));
        add("verifier-naive",
            std::bind_front(productsWorkload, std::cref(kindEntry), mova::Session::Products::OnePowerPerBase));
        add("verifier-fast",
            std::bind_front(productsWorkload, std::cref(kindEntry), mova::Session::Products::FromTables));
        experiment.comparisons.push_back({prefix + "verifier-fast", prefix + "verifier-naive"});
    }
    experiment.comparisons.push_back({"legendre/deny-verifier", "legendre/verifier-naive"});
    return experiment;
}

} // namespace movalab::bench
