#include "teaching/games/hand_key.h"

#include "mova/examples/hand_examples.h"
#include "registry/registry.h"

#include <numeric>
#include <set>

namespace movalab::games {

Integers QuestionCoins::exponents() const
{
    Integers a;
    for (const bool isUsed : uses) {
        a.emplace_back(isUsed ? 1 : 0);
    }
    return a;
}

const mova::Signer& handSigner()
{
    static const mova::Signer signer = [] {
        const mova::HandExample example = mova::legendreByHand();
        return registry::makeSigner(std::make_shared<const mova::SecretKey>(
            mova::SecretKey::toyWithPoints(*registry::kindNamed("legendre").kind, example.trapdoor, example.points)));
    }();
    return signer;
}

long handModulus()
{
    return NTL::to_long(handSigner().publicKey().domain().n);
}

long trueColourOf(long point)
{
    return NTL::to_long(handSigner().symbolsAt({ZZ(point)}).front());
}

long claimedColour(bool isTrue)
{
    const long colour = NTL::to_long(handSigner().sign(Digest()).symbols.front());
    return isTrue ? colour : 1 - colour;
}

std::vector<mova::Pair> handPairs(long claimed)
{
    const mova::PublicKey& key = handSigner().publicKey();
    std::vector<mova::Pair> pairs = key.keyPairs();
    pairs.push_back(key.claimedPairs(Digest(), {ZZ(claimed)}).front());
    return pairs;
}

HandQuestion questionFrom(const QuestionCoins& coins, long claimed)
{
    const mova::Pair question =
        handSigner().publicKey().algebra().combine(handPairs(claimed), ZZ(coins.r), coins.exponents());
    return {NTL::to_long(question.x), NTL::to_long(question.y)};
}

long squareOf(long r)
{
    return r * r % handModulus();
}

const std::vector<long>& offeredBlinders()
{
    static const std::vector<long> blinders = [] {
        std::vector<long> found;
        std::set<long> squares;
        for (long r = 1; r < handModulus(); ++r) {
            if (std::gcd(r, handModulus()) == 1 && squares.insert(squareOf(r)).second) {
                found.push_back(r);
            }
        }
        return found;
    }();
    return blinders;
}

} // namespace movalab::games
