#include "bench/signing.h"

#include "schemes/schemes.h"

#include <stdexcept>

namespace movalab {
namespace {

// The time of a symbol depends a little on the key. Each further key costs dlog/table 64 MiB.
constexpr long signingKeyCount = 2;

class SigningWorkload : public Workload {
public:
    SigningWorkload(std::vector<Signer> signers, long seed) : m_signers(std::move(signers)), m_digests("bench", seed) {}

    void prepare(long count) override
    {
        m_tasks.clear();
        while (std::ssize(m_tasks) < count) {
            m_tasks.push_back({&m_signers[m_turn++ % m_signers.size()], m_digests.draw<Digest>(), {}});
        }
    }

    void run() override
    {
        for (Task& task : m_tasks) {
            task.symbols = task.signer->sign(task.digest).symbols;
        }
    }

    // One symbol of each sample is held against the definition; all of them would take longer than the timing.
    void verify() override
    {
        const Task& task = m_tasks.back();
        const PublicKey& key = task.signer->publicKey();
        const std::size_t k = m_verified++ % task.symbols.size();
        const ZZ value =
            key.kind().valueByDefinition(task.signer->key()->trapdoor(), key.documentPoints(task.digest)[k]);
        if (task.symbols[k] != key.kind().symbolOf(key.domain(), value)) {
            throw std::logic_error("a timed algorithm gave a wrong symbol");
        }
    }

private:
    struct Task {
        const Signer* signer;
        Digest digest;
        Integers symbols;
    };

    std::vector<Signer> m_signers;
    HashStream m_digests;
    std::vector<Task> m_tasks;
    std::size_t m_turn = 0;
    std::size_t m_verified = 0;
};

class SigningFixture : public Fixture {
public:
    SigningFixture(long bits, long seed) : m_bits(bits), m_seed(seed) {}

    std::unique_ptr<Workload> workload(const std::string& caseId, Progress& progress) override
    {
        const std::size_t slash = caseId.find('/');
        const Kind* kind = schemeNamed(caseId.substr(0, slash)).kind;
        std::vector<SecretKeyPtr>& keys = m_keys[kind];
        std::vector<Signer> signers;
        for (long index = 0; index < signingKeyCount; ++index) {
            if (std::ssize(keys) == index) {
                const long keySeed = m_seed * signingKeyCount + index;
                keys.push_back(std::make_shared<SecretKey>(SecretKey::generateToy({kind, m_bits}, keySeed, progress)));
            }
            signers.push_back(makeSigner(keys[index], caseId.substr(slash + 1), progress));
        }
        return std::make_unique<SigningWorkload>(std::move(signers), m_seed);
    }

private:
    long m_bits;
    long m_seed;
    std::map<const Kind*, std::vector<SecretKeyPtr>> m_keys;
};

} // namespace

Experiment signingExperiment()
{
    std::vector<Case> cases;
    for (const Scheme& scheme : schemes()) {
        for (const Algorithm& algorithm : scheme.algorithms) {
            cases.push_back({std::string(scheme.id) + "/" + std::string(algorithm.id),
                             [kind = scheme.kind](long bits) { KeySpec{kind, bits}.check(); }});
        }
    }
    return {.id = "signing",
            .cases = std::move(cases),
            .defaultSize = 1024,
            .keyCount = signingKeyCount,
            .setUp = [](long bits, long seed) { return std::make_unique<SigningFixture>(bits, seed); }};
}

} // namespace movalab
