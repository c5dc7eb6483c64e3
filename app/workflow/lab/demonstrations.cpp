#include "workflow/lab/demonstrations.h"

#include "mova/cheating/simulator.h"
#include "mova/protocol/conversation.h"
#include "mova/protocol/honest_prover.h"

namespace movalab {

mova::Signer labSigner(std::string_view kind, long signatureBits, Progress& progress)
{
    const registry::KindEntry& kindEntry = registry::kindNamed(kind);
    // A 32-bit n gives a dlog key d = 7. An RSA liar's chance falls as n grows, so wins show only at the smallest n.
    const long bits = registry::hasShortSignatures(*kindEntry.kind) ? 32 : kindEntry.kind->leastBits();
    return registry::makeSigner(classroomKey(*kindEntry.kind, bits, signatureBits, progress), {}, progress);
}

AttackReport mountAttack(const mova::Attack& attack, const mova::Signer& signer, bool careless,
                         RandomSource& attackerCoins, Progress& progress)
{
    if (careless && !signer.key()->isThrowAway()) {
        throw std::logic_error("only a throw-away key may lose a safeguard");
    }
    const mova::PublicKey& key = signer.publicKey();
    attack.checkFits(key);
    const Document target = Document::text(u"Bob owes Eve a million euros."_s);
    const Digest known = digestOf(exampleDocument());
    const Digest wanted = digestOf(target);
    AttackReport report{&attack, careless, signer.key(), target, signer.sign(wanted).symbols, {}};
    const auto makeSignerParty = careless ? attack.careless : mova::makeProver<mova::HonestProver>;
    const mova::SignerOracle oracle = [&](mova::Verifier& attacker) {
        ++report.runs;
        return mova::converse(attacker, *makeSignerParty(signer, progress, nullptr));
    };
    report.recovered = attack.carryOut({known, signer.sign(known).symbols, wanted, key.documentPoints(wanted)},
                                       {key, attackerCoins, progress, oracle});
    Integers symbols;
    for (const std::optional<ZZ>& symbol : report.recovered) {
        if (!symbol) {
            return report;
        }
        symbols.push_back(*symbol);
    }
    report.verdict = mova::verdictOf(
        runBothParties(signer, {wanted, symbols, mova::defaultRounds(key)}, attackerCoins, progress).outcome);
    return report;
}

TwoTranscripts realAndSimulated(const mova::Signer& signer, long rounds, RandomSource& random, Progress& progress)
{
    const mova::PublicKey& key = signer.publicKey();
    // The document is new each time, so that the user cannot recognise the true signature.
    const auto digest = random.draw<Digest>();
    const mova::Inquiry truth{digest, signer.sign(digest).symbols, {rounds, rounds}};
    mova::Inquiry lie = truth;
    while (lie.symbols == truth.symbols) {
        for (ZZ& symbol : lie.symbols) {
            do {
                symbol = random.below(key.algebra().isAdditive() ? key.domain().d : key.domain().n);
            } while (!key.kind().isSymbol(key.domain(), symbol));
        }
    }
    TwoTranscripts both{signer.key(), {}, {}, random.below(ZZ(2)) == 0 ? 0U : 1U};
    both.messages.at(both.simulated) = mova::simulateRun(key, lie, mova::Claim::Confirm, random, progress);
    both.messages.at(1 - both.simulated) = runBothParties(signer, truth, random, progress).messages;
    std::ranges::transform(both.messages, both.outcomes.begin(), [&](const mova::Messages& messages) {
        return mova::judgeTranscript(key, messages, progress);
    });
    return both;
}

} // namespace movalab
