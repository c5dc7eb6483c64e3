#include "workflow/scenario.h"

#include "schemes/schemes.h"

namespace movalab {
namespace {

PlayedScenario playByHand(const Scenario& scenario, Progress& progress)
{
    const Scheme& scheme = schemeNamed(scenario.kind);
    const HandExample& example = scheme.byHand;
    const auto key =
        std::make_shared<SecretKey>(SecretKey::toyWithPoints(*scheme.kind, example.trapdoor, example.points));
    const Integers trueSymbols = makeSigner(key).sign({}).symbols;
    const Inquiry inquiry{{},
                          scenario.alteredSymbols.value_or(trueSymbols),
                          roundsOrDefault(key->publicKey(), scenario.rounds.value_or(1))};
    HandCoins coins(inquiry.symbols == trueSymbols ? example.confirmationCoins : example.denialCoins);
    return {.run = runBothParties(key, inquiry, coins, progress), .hasDocument = false, .originalSymbols = trueSymbols};
}

PlayedScenario playWithDocument(const Scenario& scenario, const SecretKeyPtr& key, Progress& progress)
{
    const Digest digest = digestOf(scenario.document, progress);
    const Digest shownDigest = scenario.alteredDocument ? digestOf(*scenario.alteredDocument, progress) : digest;
    const Integers trueSymbols = makeSigner(key, {}, progress).sign(digest).symbols;
    const Integers originalSymbols = scenario.givenSymbols.value_or(trueSymbols);
    const Inquiry inquiry{shownDigest, scenario.alteredSymbols.value_or(originalSymbols),
                          roundsOrDefault(key->publicKey(), scenario.rounds)};
    Run run = runBothParties(key, inquiry, systemRandom(), progress);
    const bool keptByChance =
        shownDigest != digest && inquiry.symbols == trueSymbols && run.outcome == Outcome::Confirmed;
    return {.run = std::move(run), .originalSymbols = originalSymbols, .keptByChance = keptByChance};
}

} // namespace

PlayedScenario play(const Scenario& scenario, Progress& progress)
{
    if (scenario.preset == Preset::ByHand) {
        return playByHand(scenario, progress);
    }
    if (scenario.preset == Preset::Real) {
        return playWithDocument(scenario, scenario.key, progress);
    }
    constexpr long classroomSeed = 1; // the same key in every class, so that slides can quote it
    const KeySpec spec{schemeNamed(scenario.kind).kind, Scenario::classroomBits, scenario.signatureBits};
    return playWithDocument(
        scenario, std::make_shared<SecretKey>(SecretKey::generateToy(spec, classroomSeed, progress)), progress);
}

Integers falseSymbols(const PlayedScenario& played)
{
    const PublicKey& key = played.run.key->publicKey();
    Integers symbols = played.originalSymbols;
    symbols.front() = played.hasDocument ? key.kind().nextSymbol(key.domain(), symbols.front())
                                         : ZZ(schemeNamed(key.kind().id()).byHand.falseSymbol);
    return symbols;
}

} // namespace movalab
