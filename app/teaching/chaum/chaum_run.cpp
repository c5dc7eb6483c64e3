#include "teaching/chaum/chaum_run.h"

#include "chaum/lying_provers.h"
#include "common/user_error.h"

namespace movalab {
namespace {

void checkChaumLength(const QString& name, const ZZ& value)
{
    if (NTL::NumBits(value) > ChaumSetup::mostBits) {
        throw UserError(Tr::tr("%1 is too long. This panel takes numbers of at most %2 bits.")
                            .arg(name, QString::number(ChaumSetup::mostBits)));
    }
}

void checkChaumLengths(const ChaumSetup& setup)
{
    checkChaumLength(u"p"_s, setup.p);
    checkChaumLength(u"g"_s, setup.g);
    checkChaumLength(u"a"_s, setup.a);
    checkChaumLength(u"m"_s, setup.m);
    checkChaumLength(u"s"_s, setup.s.value_or(ZZ()));
    for (std::size_t index = 0; index < setup.coins.size(); ++index) {
        checkChaumLength(chaumCoinNames().at(index), setup.coins.at(index));
    }
}

std::unique_ptr<chaum::Prover> chaumProverFor(const ChaumSetup& setup, const chaum::SecretKey& key,
                                              const chaum::SignedMessage& claimed, const ZZ& trueSignature)
{
    if (!setup.signerLies) {
        return std::make_unique<chaum::HonestProver>(key);
    }
    if (claimed.s == trueSignature) {
        return std::make_unique<chaum::TrueDenier>(key, setup.guess);
    }
    return std::make_unique<chaum::FalseConfirmer>(key, claimed, setup.guess);
}

mova::Verdict chaumVerdictOf(chaum::Outcome outcome)
{
    if (outcome == chaum::Outcome::Confirmed) {
        return mova::Verdict::Confirmed;
    }
    return outcome == chaum::Outcome::Denied ? mova::Verdict::Denied : mova::Verdict::NoProof;
}

} // namespace

bool ChaumRun::isVerifierFooled() const
{
    return verdict == (isSignatureTrue() ? mova::Verdict::Denied : mova::Verdict::Confirmed);
}

ChaumRun playChaum(const ChaumSetup& setup)
{
    checkChaumLengths(setup);
    const chaum::SecretKey key(chaum::Group::modulo(setup.p), setup.g, setup.a);
    const ZZ trueSignature = key.sign(setup.m).s;
    const chaum::SignedMessage claimed{setup.m, setup.s.value_or(trueSignature)};
    const auto& [e1, e2, f1, f2] = setup.coins;
    chaum::Verifier verifier(key.publicKey(), claimed, {chaum::Coins{e1, e2}, chaum::Coins{f1, f2}});
    const chaum::Outcome outcome = chaum::converse(verifier, *chaumProverFor(setup, key, claimed, trueSignature));
    return {setup, key, claimed, trueSignature, verifier.rounds(), verifier.crossCheck(), chaumVerdictOf(outcome)};
}

ChaumSetup withSignature(const ChaumRun& run, bool isTrue)
{
    ChaumSetup setup = run.setup;
    setup.s.reset();
    if (!isTrue) {
        // The group's order is an odd prime, so the square of a signature is neither that signature nor 1.
        setup.s = run.key.publicKey().group().multiply(run.trueSignature, run.trueSignature);
    }
    return setup;
}

ChaumSetup withNewCoins(const ChaumRun& run, RandomSource& random)
{
    const chaum::Group& group = run.key.publicKey().group();
    const chaum::Coins first = chaum::Coins::draw(group, random);
    const chaum::Coins second = chaum::Coins::draw(group, random);
    ChaumSetup setup = run.setup;
    setup.coins = {first.ofSignature, first.ofKey, second.ofSignature, second.ofKey};
    if (setup.signerLies) {
        setup.guess = group.drawNonzeroExponent(random);
    }
    return setup;
}

std::array<QString, 4> chaumCoinNames()
{
    return {u"e₁"_s, u"e₂"_s, u"f₁"_s, u"f₂"_s};
}

} // namespace movalab
