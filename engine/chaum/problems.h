#pragma once

#include "base/errors.h"

namespace movalab::chaum {

/// What can be wrong with the numbers of Chaum and van Antwerpen's scheme.
enum class Problem {
    ModulusTooLarge,
    ModulusNotSafe,
    OutOfRange,
    NotASquare,
    IsOne,
    SecretRange,
    CoinNegative,
    CoinIsZero,
    GuessRange,
};

/// A short description for a developer. Each {} stands for the next detail of the InputError.
[[nodiscard]] constexpr std::string_view describe(Problem problem)
{
    switch (problem) {
    case Problem::ModulusTooLarge:
        return "p has more than {} bits";
    case Problem::ModulusNotSafe:
        return "{} is not a safe prime above 5";
    case Problem::OutOfRange:
        return "{} = {} is not between 1 and {}";
    case Problem::NotASquare:
        return "{} = {} is not a square modulo {}";
    case Problem::IsOne:
        return "{} is 1";
    case Problem::SecretRange:
        return "the secret exponent is not between 1 and {}";
    case Problem::CoinNegative:
        return "the coin {} is negative";
    case Problem::CoinIsZero:
        return "the signature's coin {} is a multiple of {}";
    case Problem::GuessRange:
        return "the guess is not between 1 and {}";
    }
    return {};
}

} // namespace movalab::chaum
