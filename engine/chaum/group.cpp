#include "chaum/group.h"

#include "chaum/problems.h"
#include "math/integer/decimal.h"
#include "math/integer/modular.h"
#include "math/integer/primes.h"
#include "math/residue/jacobi.h"

#include <openssl/bn.h>

namespace movalab::chaum {

Group::Group(ZZ p) : m_p(std::move(p)), m_q(m_p / 2) {}

Group Group::modulo(const ZZ& p)
{
    if (NTL::NumBits(p) > mostBits) {
        throw InputError(Problem::ModulusTooLarge, mostBits);
    }
    // Modulo 5 there is only one square beside 1, so no signature could be false.
    if (p < 7 || !math::isSafePrime(p)) {
        throw InputError(Problem::ModulusNotSafe, math::toDigits(p));
    }
    return Group(p);
}

Group Group::standard(long leastBits)
{
    for (const auto makePrime : {BN_get_rfc2409_prime_768, BN_get_rfc2409_prime_1024, BN_get_rfc3526_prime_1536,
                                 BN_get_rfc3526_prime_2048, BN_get_rfc3526_prime_3072, BN_get_rfc3526_prime_4096}) {
        const std::unique_ptr<BIGNUM, void (*)(BIGNUM*)> prime(makePrime(nullptr), BN_free);
        if (!prime) {
            throw std::bad_alloc();
        }
        if (BN_num_bits(prime.get()) >= leastBits) {
            Bytes bytes(BN_num_bytes(prime.get()));
            BN_bn2bin(prime.get(), bytes.data());
            return Group(integerFrom(bytes));
        }
    }
    throw InputError(Problem::ModulusTooLarge, mostBits);
}

bool Group::contains(const ZZ& value) const
{
    return math::isBelow(value, m_p) && math::jacobiGmp(value, m_p) == 1;
}

void Group::checkGenerator(std::string_view letter, const ZZ& value) const
{
    if (value < 1 || value >= m_p) {
        throw InputError(Problem::OutOfRange, letter, math::toDigits(value), math::toDigits(m_p - 1));
    }
    if (!contains(value)) {
        throw InputError(Problem::NotASquare, letter, math::toDigits(value), math::toDigits(m_p));
    }
    if (value == 1) {
        throw InputError(Problem::IsOne, letter);
    }
}

ZZ Group::multiply(const ZZ& left, const ZZ& right) const
{
    return math::mulMod(left, right, m_p);
}

ZZ Group::power(const ZZ& element, const ZZ& exponent) const
{
    return math::powMod(element, math::reduce(exponent, m_q), m_p);
}

ZZ Group::drawNonzeroExponent(RandomSource& random) const
{
    return random.below(m_q - 1) + 1;
}

ZZ Group::messageOf(const Digest& digest) const
{
    // The units from 2 to q give each square but 1 exactly once.
    HashStream stream("chaum-message", m_p, digest);
    const ZZ root = stream.below(m_q - 1) + 2;
    return multiply(root, root);
}

} // namespace movalab::chaum
