#include "teaching/homework/exercises/exercises.h"
#include "teaching/homework/exercises/paper_key.h"

#include <array>

namespace movalab::homework {
namespace {

/// Draws a number such as 70000, with one digit before its zeros.
ZZ drawRoundNumber(long leastZeros, long mostZeros, RandomSource& random)
{
    const ZZ digit = drawBetween(1, 9, random);
    return digit * NTL::power(ZZ(10), NTL::to_long(drawBetween(leastZeros, mostZeros, random)));
}

/// The least exponent at which the base reaches the target.
long leastExponent(const ZZ& base, const ZZ& target)
{
    long exponent = 0;
    for (ZZ reached(1); reached < target; reached *= base) {
        ++exponent;
    }
    return exponent;
}

QString leastExponentCondition(const QString& name, const QString& base, const QString& target)
{
    return u"(%2>1)*(%3>%2)*(%2^%1>=%3)*(%2^(%1-1)<%3)"_s.arg(name, base, target);
}

QString leastExponentWorking(const ZZ& base, long exponent)
{
    return filled(Tr::tr("The power $%1^{%2} = %3$ is too small, and $%1^{%4} = %5$ is enough."), base, exponent - 1,
                  NTL::power(base, exponent - 1), exponent, NTL::power(base, exponent));
}

Part roundsPart(RandomSource& random)
{
    constexpr std::array<std::pair<long, long>, 8> coloursAndLeastFactors{
        {{2, 2}, {4, 2}, {3, 3}, {9, 3}, {15, 3}, {25, 5}, {35, 5}, {49, 7}}};
    const auto [d, factor] = drawOneOf(coloursAndLeastFactors, random);
    const ZZ odds = drawRoundNumber(3, 7, random);
    const long rounds = leastExponent(ZZ(factor), odds);
    return {
        Tr::tr("Rounds against a lying signer"),
        {filled(Tr::tr("A key has $d = %1$ colours, and its signer wants to confirm a false signature. Its colour is "
                       "off by an error $\\delta$, which he may choose. A question holds a random number $a$ of copies "
                       "of the point, and he passes the round if $a \\cdot \\delta$ is a multiple of $d$. With the "
                       "best error, that happens once in $k$ rounds. A court wants his chance of passing all rounds to "
                       "be at most one in %2. Find $k$, and the fewest rounds that will do."),
                d, odds)},
        {{u"$k$"_s,
          Tr::tr("the odds of one round"),
          {u"k"_s, ZZ(factor)},
          Tr::tr("Try the divisors of $d$ as the error. Which one reaches a multiple of $d$ with the fewest copies?"),
          filled(Tr::tr("The error %1 passes once in $k = %2$ rounds. That is the least prime factor of %3."),
                 d / factor, factor, d)},
         {Tr::tr("rounds"),
          Tr::tr("the rounds"),
          {u"rounds"_s, ZZ(rounds), leastExponentCondition(u"rounds"_s, u"k"_s, decimal(odds))},
          Tr::tr("Each round divides his chance by $k$."),
          leastExponentWorking(ZZ(factor), rounds)}}};
}

Part budgetPart(RandomSource& random)
{
    const long bits = NTL::to_long(drawBetween(17, 28, random));
    const ZZ signatures = NTL::power2_ZZ(bits);
    const ZZ odds = drawRoundNumber(2, 3, random);
    return {Tr::tr("A budget against a forger"),
            {filled(Tr::tr("Signatures have %1 bits. A forger guesses one after another, and asks the signer about "
                           "each. His budget is the number of requests that he answers. Her chance of a hit within it "
                           "must be at most one in %2. How many different signatures are there, and what is the "
                           "largest budget that he may set?"),
                    bits, odds)},
            {{Tr::tr("signatures"),
              Tr::tr("the number of signatures"),
              {u"signatures"_s, signatures},
              Tr::tr("Each bit doubles their number."),
              filled(u"$2^{%1} = %2$"_s, bits, signatures)},
             {Tr::tr("budget"),
              Tr::tr("the budget"),
              {u"budget"_s, signatures / odds, filled(u"(signatures>%1)*(budget=signatures/%1)"_s, odds)},
              Tr::tr("Her chance is the budget divided by the number of signatures. Round down."),
              filled(Tr::tr("Divide %1 by %2 and round down, which gives %3."), signatures, odds, signatures / odds)}}};
}

Part lengthPart(RandomSource& random)
{
    const ZZ budget = drawRoundNumber(1, 3, random);
    const ZZ odds = drawRoundNumber(3, 5, random);
    const long bits = leastExponent(ZZ(2), budget * odds);
    return {Tr::tr("The length for a budget"),
            {filled(Tr::tr("A shop must answer %1 requests under one key. If a forger spends them all on guesses, her "
                           "chance of a hit must be at most one in %2. How many different signatures must there be at "
                           "least, and how many bits does that take?"),
                    budget, odds)},
            {{Tr::tr("signatures"),
              Tr::tr("the signatures needed"),
              {u"needed"_s, budget * odds},
              Tr::tr("Her chance is the budget divided by the number of signatures."),
              filled(u"$%1 \\cdot %2 = %3$"_s, budget, odds, budget * odds)},
             {Tr::tr("bits"),
              Tr::tr("the bits"),
              {u"bits"_s, ZZ(bits), leastExponentCondition(u"bits"_s, u"2"_s, u"needed"_s)},
              Tr::tr("Find the first power of 2 that reaches that number."),
              leastExponentWorking(ZZ(2), bits)}}};
}

} // namespace

Worksheet drawRiskExercise(const registry::KindEntry& /*kindEntry*/, RandomSource& random)
{
    return {.setting = {Tr::tr("A short signature leaves a cheater a small chance, which the honest party sets. Assume "
                               "that the key is valid, and that a cheater can do no better than to guess.")},
            .parts = {roundsPart(random), budgetPart(random), lengthPart(random)}};
}

} // namespace movalab::homework
