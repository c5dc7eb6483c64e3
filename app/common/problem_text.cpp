#include "common/problem_text.h"

#include "chaum/problems.h"
#include "mova/problems.h"
#include "ordinary/nice/problems.h"
#include "ordinary/pairing/problems.h"
#include "ordinary/problems.h"
#include "ordinary/xtr/problems.h"
#include "registry/problems.h"

#include <QRegularExpression>

namespace movalab {
namespace {

QString templateOf(mova::Problem problem)
{
    using enum mova::Problem;
    switch (problem) {
    case KeySize:
        return Tr::tr("A key of the kind %2 cannot have %1 bits. Choose a size from %3 to %4 bits.");
    case SignatureSize:
        return Tr::tr("A signature cannot have %1 bits. Choose from 1 to %2.");
    case ModulusTooLarge:
        return Tr::tr("The key's n is longer than the limit of %1 bits.");
    case ModulusEven:
        return Tr::tr("The key's n is even. It must be a product of two odd primes.");
    case ModulusNotComposite:
        return Tr::tr("The key's n is prime or too small. It must be a product of two odd primes.");
    case OrderUnfit:
        return Tr::tr("The key's d does not fit the kind %1. It is 2 for legendre, 4 for the quartic kinds, an odd "
                      "prime below 2^20 for dlog, and 0 for rsa.");
    case SymbolCountUnfit:
        return Tr::tr("The key's lsig is %1, but its signatures can have from 1 to %2 symbols.");
    case KeyValueCount:
        return Tr::tr("The key's ykey has %1 values, but this kind needs %2.");
    case KeyValueRange:
        return Tr::tr("A value in the key's ykey is out of range for this kind.");
    case KeyPointWeak:
        return Tr::tr("The key's point g does not generate the squares modulo n, so it fixes no signature. "
                      "Ask for a new key.");
    case KeyHidesNothing:
        return Tr::tr("The key's ykey describes a map that anyone can compute, in whole or in part, so anyone could "
                      "sign. Ask for a new key.");
    case KeyProofLength:
        return Tr::tr("The key proof has %1 rounds, but needs from %2 to %3. Ask for a fresh copy of the key.");
    case KeyProofFails:
        return Tr::tr("Equation %1 of the key proof fails. The file was changed, or its owner could both confirm and "
                      "deny a signature. Ask for a fresh copy of the key.");
    case SecretFactors:
        return Tr::tr("The secret p and q are not two different primes whose product is n. The file is damaged.");
    case SecretUnfit:
        return Tr::tr("The secret does not have the shape that the kind %1 needs. The file is damaged.");
    case SecretMismatch:
        return Tr::tr("The secret does not give the public values in ykey. The file is damaged.");
    case SignatureForOtherKey:
        return Tr::tr(
            "This signature is for another key, or its kind does not fit the key that it names. Ask for a fresh copy.");
    case SymbolCount:
        return Tr::tr("The signature has %1 symbols, but this key's signatures have %2.");
    case SymbolRange:
        return Tr::tr("Symbol %1 of the signature is out of range for this key.");
    case RoundCount:
        return Tr::tr("A proof cannot have %1 rounds. Choose from 1 to %2.");
    case DenialTooLarge:
        return Tr::tr("%1 rounds are too many: with %2 symbols, a denial can have at most %3.");
    case BatchTooLarge:
        return Tr::tr("A batch cannot have %1 items. The limit is %2.");
    case BatchRounds:
        return Tr::tr("A batch of %1 signatures with %2 symbols each would need too much memory for %3 rounds. Choose "
                      "at most %4 rounds, or confirm the files in smaller batches.");
    case NoKeyProof:
        return Tr::tr("An %1 key has no key proof: a verifier must trust its primes. Choose another kind.");
    case PrimeNotOneModFour:
        return Tr::tr("%1 is 3 modulo 4, so it has no quartic character. Take primes such as 5, 13, 17 and 29.");
    case PrimeNotSafe:
        return Tr::tr("%1 is not twice a prime of at least %2, plus 1. The smallest that fit are 11, 23, 47 and 59.");
    case NoOrderFits:
        return Tr::tr("No odd prime d divides p − 1 = %1 exactly once without dividing q − 1 = %2. Take p and q such "
                      "as 11 and 13.");
    case PrimesTooLarge:
        return Tr::tr("p and q are too large: their product n may have at most %1 bits.");
    case NotAnOddPrime:
        return Tr::tr("%1 = %2 is not an odd prime. Take primes such as 7, 11, 13 and 17.");
    case SamePrimeTwice:
        return Tr::tr("p and q must differ: anyone can take the square root of n = p².");
    case OrderFixed:
        return Tr::tr("A key of the kind %1 does not let you choose d. It is 2 for legendre and 4 for the quartic "
                      "kinds, and rsa has none. Leave d out, or choose dlog.");
    case OrderNotAnOddPrime:
        return Tr::tr("d = %1 is not an odd prime. Take one such as 3, 5 or 7.");
    case OrderTooLarge:
        return Tr::tr("d is too large for an n of %1 bits, since a large d helps to factor n. Choose an odd prime up "
                      "to %2.");
    case OrderMissesP:
        return Tr::tr("d = %1 does not divide p − 1, so no element modulo p has that order. Take a p that leaves 1 "
                      "modulo %1, or leave d out.");
    case OrderDividesPTwice:
        return Tr::tr("d = %1 divides p − 1 more than once, but it must do so exactly once. Take another p, or leave "
                      "d out.");
    case OrderDividesQ:
        return Tr::tr("d = %1 divides q − 1 too, so one key point would not fix Hom. Take another q, or leave d out.");
    case NoSmallOrderFits:
        return Tr::tr("No odd prime d up to %1 divides p − 1 exactly once without dividing q − 1, and a larger d would "
                      "help to factor n. Take p and q such as 11 and 13.");
    case PrimesSwapped:
        return Tr::tr("d must divide p − 1 and not q − 1, but with d = %1 it is the other way round. Swap p and q.");
    case NoPrimesForOrder:
        return Tr::tr("No primes for an n of %1 bits suit d = %2. Choose a longer n, or another d.");
    case NotAUnit:
        return Tr::tr("%1 is not a unit modulo %2: it must lie between 0 and %2, and share no factor with it.");
    case CoinCount:
        return Tr::tr("a has %1 entries, but needs %2: one for each pair that it mixes.");
    case CoinRange:
        return Tr::tr("%2 does not fit %1, which runs from 0 to %3.");
    case UnknownStrategy:
        return Tr::tr("“%1” is not a strategy. Choose from %2.");
    case CheatUnfit:
        return Tr::tr(
            "With the n of a key of the kind %1, one good point fixes Hom, and a bad one shows at a glance. Choose a "
            "Legendre or quartic key.");
    case AttackUnfit:
        return Tr::tr("This attack needs short symbols. An %1 signature is as long as n, and the proofs show only its "
                      "square. Choose another kind.");
    case AttackNeedsSymbols:
        return Tr::tr("This attack plays the symbols against each other, and needs a signature of at least %1. Choose "
                      "a longer one, as in Classroom.");
    }
    return {};
}

QString templateOf(ordinary::Problem problem)
{
    using enum ordinary::Problem;
    switch (problem) {
    case KeySize:
        return Tr::tr("A key of the kind %2 cannot have %1 bits. Choose a size from %3 to %4 bits.");
    case SecretUnfit:
        return Tr::tr("The secret does not have the shape that the kind %1 needs. The file is damaged.");
    case SignatureForOtherKey:
        return Tr::tr(
            "This signature is for another key, or its kind does not fit the key that it names. Ask for a fresh copy.");
    case FieldLength:
        return Tr::tr("The field “%1” must have %2 numbers.");
    case KeyFieldRange:
        return Tr::tr("The key's %1 is out of range. Ask for a fresh copy of the key.");
    case SignatureValueRange:
        return Tr::tr("The signature's %1 is out of range for this key.");
    case SecretOfOtherKey:
        return Tr::tr("The secret does not give the key's public values. The file is damaged.");
    }
    return {};
}

QString templateOf(xtr::Problem problem)
{
    using enum xtr::Problem;
    switch (problem) {
    case XtrPrimesUnfit:
        return Tr::tr(
            "The key's p and q must be primes of at most %1 bits, with p ≡ 2 modulo 3 and q > 3 dividing p² − p + 1.");
    case TraceOutsideSubgroup:
        return Tr::tr("The trace %1 does not belong to an element of order q. Ask for a fresh copy of the key.");
    case TracesNotNeighbours:
        return Tr::tr("The key's three traces are not those of consecutive powers. Ask for a fresh copy of the key.");
    }
    return {};
}

QString templateOf(nice::Problem problem)
{
    using enum nice::Problem;
    switch (problem) {
    case DiscriminantUnfit:
        return Tr::tr("The key's D must be negative, 0 or 1 modulo 4, and at most %1 bits long.");
    case FormNotReduced:
        return Tr::tr(
            "The key's %1 is not a reduced primitive form of the discriminant D. Ask for a fresh copy of the key.");
    case FormOfSmallOrder:
        return Tr::tr("The key's %1 has order 1 or 2, so anyone could sign. Ask for a new key.");
    }
    return {};
}

QString templateOf(pairing::Problem problem)
{
    using enum pairing::Problem;
    switch (problem) {
    case UnknownCurve:
        return Tr::tr("There is no curve “%1”. Choose one of %2.");
    case KeyAtInfinity:
        return Tr::tr("The key's V is the point at infinity, so anyone could sign. Ask for a new key.");
    case KeyPointRange:
        return Tr::tr("On %2, the key's V must have %1 numbers below q. Ask for a fresh copy of the key.");
    case KeyOffCurve:
        return Tr::tr("The key's V is not a point on the twist of %1. Ask for a fresh copy of the key.");
    case KeyOutsideSubgroup:
        return Tr::tr("The key's V is on the curve, but outside the subgroup of order r. Ask for a new key.");
    case HashCancelsKey:
        return Tr::tr("This document has no signature under this key: its hash h makes h + x = 0. Anyone with the "
                      "document can see that and read off x, so make a new key.");
    }
    return {};
}

QString templateOf(chaum::Problem problem)
{
    using enum chaum::Problem;
    switch (problem) {
    case ModulusTooLarge:
        return Tr::tr("p is longer than the limit of %1 bits.");
    case ModulusNotSafe:
        return Tr::tr("p = %1 will not do: p and (p − 1)/2 must both be odd primes. Try 23, 47, 59, 83, 107 or 467.");
    case OutOfRange:
        return Tr::tr("%1 = %2 is out of range. Choose a square modulo p from 2 to %3.");
    case NotASquare:
        return Tr::tr("%1 = %2 is not a square modulo %3, and the scheme uses only squares. Square any number to get "
                      "one.");
    case IsOne:
        return Tr::tr("%1 must not be 1, since every power of 1 is 1. Choose another square modulo p.");
    case SecretRange:
        return Tr::tr("The secret exponent a must be from 1 to %1.");
    case CoinNegative:
        return Tr::tr("A coin cannot be %1. Choose a number that is not negative.");
    case CoinIsZero:
        return Tr::tr("The coins e₁ and f₁ cannot be %1: a multiple of q = %2 would leave the signature out of the "
                      "question.");
    case GuessRange:
        return Tr::tr("The lying signer's guess must be from 1 to %1.");
    }
    return {};
}

QString templateOf(registry::Problem problem)
{
    using enum registry::Problem;
    switch (problem) {
    case UnknownKind:
        return Tr::tr("“%1” is not a kind of key. The kinds are %2.");
    case UnknownAlgorithm:
        return Tr::tr("“%1” is not an algorithm for %2 keys. Choose from %3.");
    case NotASmallOddPrime:
        return Tr::tr("%1 is not an odd prime below %2.");
    case EqualPrimes:
        return Tr::tr("p and q must differ: anyone can take the square root of n = p².");
    case KeyPointCount:
        return Tr::tr("There are %1 key points, but this kind needs %2.");
    case PointCount:
        return Tr::tr("There are %1 points to sign, but this key takes from 1 to %2.");
    case PointNotSquare:
        return Tr::tr("%1 is not a square modulo %2, and RSA signs only squares. Try 4, 9, 16 or 25.");
    case PointFixesNoHom:
        return Tr::tr("Several homomorphisms agree at this key point, so it fixes no signature. Take one whose value "
                      "is not 0, or for RSA one that is not 1 modulo p or q.");
    case PointsFixNoHom:
        return Tr::tr("Several homomorphisms agree at these key points, so they fix no signature. Neither the points "
                      "nor their product may be a square modulo n.");
    }
    return {};
}

/// Leaves out the middle of each very long number. It would bury the message, and it may be a user's secret prime.
QString withShortNumbers(QString detail)
{
    static const QRegularExpression longNumber(uR"(([0-9]{6})[0-9]{20,}([0-9]{6}))"_s);
    return detail.replace(longNumber, uR"(\1…\2)"_s);
}

/// The message for a problem that belongs to one of these enums, with %1, %2 and so on in place of its details.
template <class... Problems>
std::optional<QString> templateAmong(AnyEnum problem)
{
    std::optional<QString> found;
    const auto tryEnum = [&found](const auto& value) {
        if (value) {
            found = templateOf(*value);
        }
    };
    (tryEnum(problem.as<Problems>()), ...);
    return found;
}

} // namespace

QString withDetails(const QString& text, const InputError& error)
{
    // The details are substituted in one call, so that a "%2" inside a detail is not replaced in turn.
    QStringList details;
    for (const std::string& detail : error.details()) {
        details << printable(withShortNumbers(fromUtf8(detail)), 1000);
    }
    switch (details.size()) {
    case 0:
        return text;
    case 1:
        return text.arg(details[0]);
    case 2:
        return text.arg(details[0], details[1]);
    case 3:
        return text.arg(details[0], details[1], details[2]);
    default:
        return text.arg(details[0], details[1], details[2], details[3]);
    }
}

QString problemText(const InputError& error)
{
    const std::optional<QString> text =
        templateAmong<mova::Problem, ordinary::Problem, xtr::Problem, nice::Problem, pairing::Problem, chaum::Problem,
                      registry::Problem>(error.problem());
    return text ? withDetails(*text, error) : printable(fromUtf8(error.what()), 1000);
}

} // namespace movalab
