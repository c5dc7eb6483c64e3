#include "mova/protocol/session.h"

#include "math/integer/modular.h"
#include "mova/limits.h"
#include "mova/problems.h"
#include "mova/protocol/challenge_builder.h"
#include "mova/protocol/tuned/lane_questions.h"

namespace movalab::mova {
namespace {

bool allBelow(const Integers& values, std::size_t count, const ZZ& bound)
{
    return values.size() == count &&
           std::ranges::all_of(values, [&](const ZZ& value) { return math::isBelow(value, bound); });
}

bool allUnits(const Integers& values, std::size_t count, const ZZ& n)
{
    return values.size() == count && math::areUnits(values, n);
}

} // namespace

Rounds defaultRounds(const PublicKey& key)
{
    const Algebra& algebra = key.algebra();
    // One RSA confirmation round is enough at any serious size, so the format fixes one round for every RSA key.
    return {algebra.isAdditive() ? roundsFor(algebra.confirmationOdds(), liveSecurityBits) : 1,
            roundsFor(algebra.lambdaBound(), liveSecurityBits)};
}

long mostRounds(const PublicKey& key)
{
    return std::min(limits::rounds, limits::denialQuestions / key.data().symbolCount);
}

void checkRequest(const PublicKey& key, const Request& request)
{
    if (request.keyId != key.id()) {
        throw InputError(Problem::SignatureForOtherKey);
    }
    key.checkSymbols(request.symbols);
    for (const long rounds : {request.rounds.confirm, request.rounds.deny}) {
        if (rounds < 1 || rounds > limits::rounds) {
            throw InputError(Problem::RoundCount, rounds, limits::rounds);
        }
    }
    if (request.rounds.deny > mostRounds(key)) {
        throw InputError(Problem::DenialTooLarge, request.rounds.deny, key.data().symbolCount, mostRounds(key));
    }
}

Session::Session(const PublicKey& key, const Request& request, const Announcement& announcement)
    : Session(key, request, announcement.claim, announcement.nonce, key.claimedPairs(request.digest, request.symbols))
{
}

Session::Session(const PublicKey& key, const Request& request, Claim claim, const std::optional<Nonce>& signersNonce,
                 std::vector<Pair> claimed)
    : m_key(&key), m_claim(claim), m_rounds(request.rounds.of(m_claim)), m_claimed(std::move(claimed))
{
    Fields pairs;
    for (const Pair& pair : m_claimed) {
        pairs.add(Fields::of(pair.x, pair.y));
    }
    const std::string nonceBytes =
        signersNonce ? std::string(signersNonce->bytes.begin(), signersNonce->bytes.end()) : std::string();
    m_context = taggedHash("ctx", std::string_view(m_claim == Claim::Confirm ? "confirm" : "deny"), key.id(), pairs,
                           request.rounds.of(m_claim), request.nonce, std::string_view(nonceBytes));
}

std::size_t Session::questionsPerRound() const
{
    return m_claim == Claim::Confirm ? 1 : m_claimed.size();
}

std::size_t Session::coinsPerQuestion() const
{
    return m_key->keyPairs().size() + (m_claim == Claim::Confirm ? m_claimed.size() : 0);
}

Coins Session::drawCoins(RandomSource& random, const Progress& progress, Units units) const
{
    const ZZ& n = algebra().modulus();
    Coins coins;
    coins.r.reserve(algebra().isAdditive() ? questionCount() : 0);
    coins.a.reserve(questionCount());
    for (std::size_t index = 0; index < questionCount(); ++index) {
        progress.check();
        if (m_claim == Claim::Deny && index % questionsPerRound() == 0) {
            coins.lambda.push_back(random.below(algebra().lambdaBound()));
        }
        if (algebra().isAdditive()) {
            coins.r.push_back(units == Units::AtOnce ? random.below(n) : random.unit(n));
        }
        for (ZZ& a : coins.a.emplace_back(coinsPerQuestion())) {
            a = random.below(algebra().exponentBound());
        }
    }
    // A single gcd shows that every r is a unit. Only with a tiny n is it likely that some must be drawn again.
    if (!math::areUnits(coins.r, n)) {
        for (ZZ& r : coins.r) {
            r = math::isUnit(r, n) ? r : random.unit(n);
        }
    }
    return coins;
}

std::vector<Pair> Session::basesOf(std::size_t index) const
{
    std::vector<Pair> bases = m_key->keyPairs();
    if (m_claim == Claim::Confirm) {
        bases.insert(bases.end(), m_claimed.begin(), m_claimed.end());
    } else {
        // The claimed point must enter u, as x^λ. If λ affected only w,
        // the signer could read it off and deny a true signature.
        bases.push_back(m_claimed[index % questionsPerRound()]);
    }
    return bases;
}

Integers Session::exponentsOf(std::size_t index, const Coins& coins) const
{
    Integers exponents = coins.a[index];
    if (m_claim == Claim::Deny) {
        exponents.push_back(coins.lambda[index / questionsPerRound()]);
    }
    return exponents;
}

Session::Questions Session::buildChallenge(const Coins& coins, Progress& progress, Products products) const
{
    auto [u, w] = products == Products::FromTables && hasTinyExponents(*m_key)
                      ? questionsInLanes(*m_key, m_claimed, m_claim, coins,
                                         *math::makeMontgomeryLanes(algebra().modulus()), progress)
                      : questionsOneByOne(coins, progress, products);
    if (m_claim == Claim::Confirm) {
        return {{std::move(u), {}}, std::move(w)};
    }
    return {{std::move(u), std::move(w)}, coins.lambda};
}

Challenge Session::questionsOneByOne(const Coins& coins, Progress& progress, Products products) const
{
    std::optional<ChallengeBuilder> challengeBuilder;
    if (products == Products::FromTables) {
        challengeBuilder.emplace(*m_key, m_claimed, m_claim);
    }
    Integers u;
    Integers w;
    for (std::size_t index = 0; index < questionCount(); ++index) {
        progress.report(index, questionCount());
        const ZZ r = algebra().isAdditive() ? coins.r[index] : ZZ(1);
        const Integers exponents = exponentsOf(index, coins);
        Pair question = challengeBuilder ? challengeBuilder->make(r, exponents, index % questionsPerRound())
                                         : algebra().combine(basesOf(index), r, exponents);
        u.push_back(std::move(question.x));
        w.push_back(std::move(question.y));
    }
    return {std::move(u), std::move(w)};
}

bool Session::isWellFormed(const Challenge& challenge) const
{
    return allUnits(challenge.u, questionCount(), algebra().modulus()) &&
           challenge.w.size() == (m_claim == Claim::Deny ? questionCount() : 0) &&
           std::ranges::all_of(challenge.w, [this](const ZZ& w) { return algebra().isValue(w); });
}

bool Session::isWellFormed(const Coins& coins) const
{
    const auto exponentsFit = [this](const Integers& a) {
        return allBelow(a, coinsPerQuestion(), algebra().exponentBound());
    };
    // λ must be below ℓ, the least prime factor of d. If λ = 2 were allowed for d = 4, the opening would show the
    // parity of a symbol's error δ.
    return allUnits(coins.r, algebra().isAdditive() ? questionCount() : 0, algebra().modulus()) &&
           coins.a.size() == questionCount() && std::ranges::all_of(coins.a, exponentsFit) &&
           allBelow(coins.lambda, m_claim == Claim::Deny ? m_rounds : 0, algebra().lambdaBound());
}

CommitmentHash Session::commitmentTo(const Opening& opening) const
{
    return taggedHash<CommitmentHash>("com", m_context, opening.values, opening.rho);
}

Outcome Session::judge(const Commitment& commitment, const Opening& opening, const Integers& answer) const
{
    if (!allBelow(opening.values, m_rounds, std::max(algebra().modulus(), algebra().exponentBound()))) {
        return Outcome::Malformed;
    }
    if (commitmentTo(opening) != commitment.com) {
        return Outcome::CommitmentMismatch;
    }
    if (opening.values != answer) {
        return Outcome::WrongAnswer;
    }
    return m_claim == Claim::Confirm ? Outcome::Confirmed : Outcome::Denied;
}

} // namespace movalab::mova
