#include "mova/public_key.h"

#include "math/integer/modular.h"
#include "math/integer/primes.h"
#include "mova/key_proof.h"
#include "mova/limits.h"
#include "mova/problems.h"

namespace movalab::mova {
namespace {

void checkParameters(const PublicKeyData& data)
{
    const Kind& kind = *data.kind;
    const ZZ& n = data.domain.n;
    if (NTL::NumBits(n) > limits::modulusBits) {
        throw InputError(Problem::ModulusTooLarge, limits::modulusBits);
    }
    if (NTL::IsOdd(n) == 0) {
        throw InputError(Problem::ModulusEven);
    }
    if (n < 9 || math::isPrime(n)) {
        throw InputError(Problem::ModulusNotComposite);
    }
    if (!kind.acceptsOrder(data.domain.d)) {
        throw InputError(Problem::OrderUnfit, kind.id());
    }
    const long mostSymbols = symbolCountFor(kind, data.domain, limits::signatureBits);
    if (data.symbolCount < 1 || data.symbolCount > mostSymbols) {
        throw InputError(Problem::SymbolCountUnfit, data.symbolCount, mostSymbols);
    }
    if (std::ssize(data.keySymbols) != kind.keyPointCount()) {
        throw InputError(Problem::KeyValueCount, std::ssize(data.keySymbols), kind.keyPointCount());
    }
    if (!std::ranges::all_of(data.keySymbols, [&](const ZZ& symbol) { return kind.isSymbol(data.domain, symbol); })) {
        throw InputError(Problem::KeyValueRange);
    }
}

/// Draws numbers from the hash stream that `open` makes, and turns the first `count` units among them into points.
template <class OpenStream>
Integers hashPoints(const Kind& kind, const Domain& domain, long count, const OpenStream& open,
                    const PublicKey::UnitTest& isCoprime = {})
{
    const auto firstThatPass = [&](const auto& test) {
        HashStream stream = open();
        Integers units;
        units.reserve(count);
        while (std::ssize(units) < count) {
            if (ZZ candidate = stream.below(domain.n); test(candidate)) {
                units.push_back(std::move(candidate));
            }
        }
        return units;
    };
    // Unless n is tiny, every candidate is a unit. So take them all, and check them with one gcd.
    // Only if that fails is each one tested by itself.
    Integers points = firstThatPass([&](const ZZ& x) { return !isCoprime || isCoprime(x); });
    if (!isCoprime && !math::areUnits(points, domain.n)) {
        points = firstThatPass([&](const ZZ& x) { return math::isUnit(x, domain.n); });
    }
    for (ZZ& point : points) {
        point = kind.point(domain, point);
    }
    return points;
}

} // namespace

Integers hashKeyPoints(const Kind& kind, const Domain& domain, const KeySeed& seed)
{
    return hashPoints(kind, domain, kind.keyPointCount(),
                      [&] { return HashStream("xkey", kind.id(), domain.n, domain.d, seed); });
}

long symbolCountFor(const Kind& kind, const Domain& domain, long signatureBits)
{
    const std::optional<long> bits = kind.symbolBits(domain);
    if (!bits) {
        return 1;
    }
    // A symbol carries at most the bits that it takes to write it, so no smaller count can be enough.
    long count = (signatureBits + *bits - 1) / *bits;
    while (kind.signatureBits(domain, count) < signatureBits) {
        ++count;
    }
    return count;
}

PublicKey::PublicKey(PublicKeyData data, std::optional<GivenPoints> given)
    : m_data(std::move(data)), m_given(std::move(given))
{
    checkParameters(m_data);
    m_algebra = kind().algebra(domain());
    m_id = taggedHash<KeyId>("key", kind().id(), domain().n, domain().d, m_data.symbolCount, m_data.seed,
                             m_data.keySymbols);
    m_keyPoints = m_given ? m_given->key : hashKeyPoints(kind(), domain(), m_data.seed);
    m_keyPairs = statementPairs(m_keyPoints, m_data.keySymbols);
    kind().checkKeyPairs(domain(), m_keyPairs);
}

PublicKey PublicKey::checked(PublicKeyData data, Progress& progress)
{
    PublicKey key(std::move(data));
    checkKeyProof(key, progress);
    return key;
}

long PublicKey::signatureBits() const
{
    return kind().signatureBits(domain(), m_data.symbolCount);
}

ZZ PublicKey::signatureChoices() const
{
    return NTL::power(kind().symbolChoices(domain()), m_data.symbolCount);
}

const PairTable& PublicKey::keyTable() const
{
    std::call_once(m_keyTable->made, [this] {
        // The table grows with the number of uses. At 2048 bits it takes 0.5 MiB for dlog. An rsa key has much longer
        // exponents, and so takes 1 MiB even with fewer uses.
        const long uses = algebra().isAdditive() ? 10'000 : 1000;
        m_keyTable->table = std::make_unique<PairTable>(algebra(), m_keyPairs, uses);
    });
    return *m_keyTable->table;
}

Integers PublicKey::documentPoints(const Digest& digest, const UnitTest& isCoprime) const
{
    if (m_given) {
        return m_given->document;
    }
    return hashPoints(
        kind(), domain(), m_data.symbolCount, [&] { return HashStream("xsig", m_id, digest); }, isCoprime);
}

std::vector<Pair> PublicKey::claimedPairs(const Digest& digest, const Integers& symbols) const
{
    return statementPairs(documentPoints(digest), symbols);
}

void PublicKey::checkSymbols(const Integers& symbols) const
{
    if (std::ssize(symbols) != m_data.symbolCount) {
        throw InputError(Problem::SymbolCount, std::ssize(symbols), m_data.symbolCount);
    }
    for (long k = 0; k < m_data.symbolCount; ++k) {
        if (!kind().isSymbol(domain(), symbols[k])) {
            throw InputError(Problem::SymbolRange, k + 1);
        }
    }
}

std::vector<Pair> PublicKey::statementPairs(const Integers& points, const Integers& symbols) const
{
    std::vector<Pair> pairs;
    pairs.reserve(points.size());
    for (std::size_t k = 0; k < points.size(); ++k) {
        pairs.push_back(kind().statementPair(domain(), points[k], symbols.at(k)));
    }
    return pairs;
}

} // namespace movalab::mova
