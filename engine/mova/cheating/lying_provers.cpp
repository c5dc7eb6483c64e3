#include "mova/cheating/lying_provers.h"

#include "arith/modular.h"
#include "base/errors.h"
#include "mova/kinds/residue_kind.h"

namespace movalab {
namespace {

/// The least unit from 2 on that passes the test.
template <class Test>
ZZ leastUnitWith(const ZZ& n, const Test& test)
{
    for (ZZ x(2); x < n; ++x) {
        if (isUnit(x, n) && test(x)) {
            return x;
        }
    }
    throw std::logic_error("no such unit");
}

} // namespace

Claim AlwaysConfirms::decide(const std::vector<Pair>& claimed)
{
    std::ignore = HonestProver::decide(claimed);
    return Claim::Confirm;
}

Claim AlwaysDenies::decide(const std::vector<Pair>& claimed)
{
    std::ignore = HonestProver::decide(claimed);
    return Claim::Deny;
}

Integers AlwaysDenies::answer(const Session& session, const Challenge& challenge)
{
    reporter().learn(Quantity::Answers, evaluate(challenge.u));
    Integers guesses(session.rounds());
    reporter().learn(Quantity::SolvedLambda, guesses);
    return guesses;
}

Integers Impostor::answer(const Session& /*session*/, const Challenge& challenge)
{
    Integers guesses;
    for (const ZZ& u : challenge.u) {
        guesses.push_back(key().kind().statementPair(key().domain(), u, key().data().keySymbols.front()).y);
    }
    reporter().learn(Quantity::Answers, guesses);
    return guesses;
}

TwoFaces twoFacesOf(const Signer& signer)
{
    const ZZ n = signer.publicKey().domain().n;
    const ZZ d = signer.publicKey().domain().d;
    if (d == 0 || NTL::IsOdd(d)) {
        throw InputError(Problem::CheatUnfit, signer.publicKey().kind().id());
    }
    // J vanishes at both key points. The second is no square, so that Ykey passes the checks on import.
    const ZZ& p = signer.key()->trapdoor().secret.p;
    const ZZ hidden = leastUnitWith(
        n, [&](const ZZ& x) { return jacobiBit(x, n) == 0 && jacobiBit(x, p) == 1 && signer.hom().at(x) != 0; });
    const ZZ disputed = leastUnitWith(n, [&n](const ZZ& x) { return jacobiBit(x, n) == 1; });
    const Signer first =
        signer.withKey(std::make_shared<SecretKey>(signer.key()->withPoints({{ZZ(4), hidden}, {disputed}})));
    const auto shifted = [first, n, d](const ZZ& x) {
        return reduce(first.hom().at(x) + jacobiBit(x, n) * (d / 2), d);
    };
    return {first, Signer(first.key(), pointwise(shifted))};
}

} // namespace movalab
