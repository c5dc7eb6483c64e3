#include "chaum/lying_provers.h"

#include "chaum/problems.h"
#include "math/integer/decimal.h"
#include "math/integer/modular.h"

namespace movalab::chaum {
namespace {

ZZ raisedToGuess(const Group& group, const ZZ& base, const ZZ& guess)
{
    if (guess < 1 || guess >= group.q()) {
        throw InputError(Problem::GuessRange, math::toDigits(group.q() - 1));
    }
    return group.power(base, guess);
}

/// The quotient of m and the message that s really signs.
ZZ errorOf(const SecretKey& key, const SignedMessage& claimed)
{
    key.publicKey().check(claimed);
    return math::divMod(claimed.m, key.preimageOf(claimed.s), key.publicKey().group().p());
}

} // namespace

FalseConfirmer::FalseConfirmer(const SecretKey& key, const SignedMessage& claimed, const ZZ& guess)
    : Prover(key), m_factor(raisedToGuess(key.publicKey().group(), errorOf(key, claimed), guess))
{
}

ZZ FalseConfirmer::answer(const ZZ& question, std::size_t /*round*/) const
{
    return key().publicKey().group().multiply(key().preimageOf(question), m_factor);
}

TrueDenier::TrueDenier(const SecretKey& key, const ZZ& guess)
    : Prover(key), m_factors{key.publicKey().g(), raisedToGuess(key.publicKey().group(), key.publicKey().g(), guess)}
{
}

ZZ TrueDenier::answer(const ZZ& question, std::size_t round) const
{
    return key().publicKey().group().multiply(key().preimageOf(question), m_factors.at(round));
}

} // namespace movalab::chaum
