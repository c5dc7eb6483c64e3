#include "chaum/lying_provers.h"
#include "teaching/homework/exercises/exercises.h"
#include "teaching/homework/exercises/paper_key.h"

#include <array>

namespace movalab::homework {
namespace {

/// A run of Chaum's scheme that came to its cross-check, as the verifier saw it.
struct Disavowal {
    chaum::PublicKey key;
    chaum::SignedMessage claimed;
    std::vector<chaum::Round> rounds;
    chaum::CrossCheck crossCheck;
};

/// The letters of one round.
struct ChaumLetters {
    QString coin;
    QString question;
    QString expected;
    QString answer;
};

const ChaumLetters& chaumLettersOf(std::size_t round)
{
    static const std::array<ChaumLetters, 2> letters{
        {{u"e"_s, u"c"_s, u"w"_s, u"d"_s}, {u"f"_s, u"C"_s, u"W"_s, u"D"_s}}};
    return letters.at(round);
}

/// Plays runs until one has two wrong answers, from an honest signer or from one who is caught denying the truth.
Disavowal drawDisavowal(RandomSource& random)
{
    constexpr std::array safePrimes{47, 59, 83, 107};
    const chaum::Group group = chaum::Group::modulo(ZZ(drawOneOf(safePrimes, random)));
    const auto element = [&] { return group.power(ZZ(4), group.drawNonzeroExponent(random)); };
    const auto coin = [&] { return drawBetween(2, 5, random); };
    const bool isLying = random.below(ZZ(2)) == 0;
    for (;;) {
        const chaum::SecretKey key = chaum::SecretKey::generate(group, element(), random);
        chaum::SignedMessage claimed = key.sign(element());
        claimed.s = isLying ? claimed.s : element();
        const std::array<chaum::Coins, 2> coins{{{coin(), coin()}, {coin(), coin()}}};
        chaum::Verifier verifier(key.publicKey(), claimed, coins);
        chaum::HonestProver honest(key);
        chaum::TrueDenier liar(key, group.drawNonzeroExponent(random));
        const chaum::Outcome outcome = isLying ? converse(verifier, liar) : converse(verifier, honest);
        const std::optional<chaum::CrossCheck>& crossCheck = verifier.crossCheck();
        const bool takesWork = key.a() != 1 && coins[0].ofSignature != coins[1].ofSignature;
        if (crossCheck && takesWork && (outcome == chaum::Outcome::Denied) != isLying) {
            return {key.publicKey(), claimed, verifier.rounds(), *crossCheck};
        }
    }
}

/// A blank for a product of two powers, the first to one coin of the round and the second to the other.
Blank twoPowersBlank(const Disavowal& run, const chaum::Coins& coins, const QString& letter, const QString& step,
                     const std::array<ZZ, 2>& bases, const ZZ& product)
{
    const ZZ& p = run.key.group().p();
    const QString powers = filled(u"%1^{%2} \\cdot %3^{%4}"_s, bases[0], coins.ofSignature, bases[1], coins.ofKey);
    return {u'$' + letter + u'$',
            step,
            {letter, product, {}, p},
            Tr::tr("Work out each of the two powers modulo $p$, and multiply them."),
            congruenceLatex({letter, powers, decimal(product)}, p)};
}

Part chaumQuestionPart(const Disavowal& run, std::size_t index)
{
    const chaum::Round& round = run.rounds.at(index);
    const auto& [coin, question, expected, answer] = chaumLettersOf(index);
    return {index == 0 ? Tr::tr("The first question") : Tr::tr("The second question"),
            {filled(Tr::tr("Your coins are $%1_1 = %2$ and $%1_2 = %3$. Find your question $%4$, and the answer $%5$ "
                           "that you expect if the signature is true."),
                    coin, round.coins.ofSignature, round.coins.ofKey, question, expected),
             filled(u"$%2 \\equiv s^{%1_1} \\cdot y^{%1_2} \\qquad %3 \\equiv m^{%1_1} \\cdot g^{%1_2}$"_s, coin,
                    question, expected)},
            {twoPowersBlank(run, round.coins, question, Tr::tr("the question"), {run.claimed.s, run.key.y()},
                            round.question),
             twoPowersBlank(run, round.coins, expected, Tr::tr("the expected answer"), {run.claimed.m, run.key.g()},
                            round.expected)}};
}

Part crossCheckPart(const Disavowal& run)
{
    const chaum::Group& group = run.key.group();
    const ZZ inverse = group.power(run.key.g(), ZZ(-1));
    const auto answerOf = [&run](std::size_t round) { return run.rounds.at(round).answer.value_or(ZZ()); };
    Part part{Tr::tr("The cross-check"),
              {filled(Tr::tr("He answers $d = %1$ and $D = %2$, and says that the signature is false. Take the powers "
                             "of $g$ out of his answers, with $g^{-1} \\equiv %3$. Raise each result to the other "
                             "round's first coin:"),
                      answerOf(0), answerOf(1), inverse),
               u"$t_1 \\equiv d \\cdot g^{-e_2} \\qquad t_2 \\equiv D \\cdot g^{-f_2} \\qquad L \\equiv t_1^{f_1} "
               "\\qquad R \\equiv t_2^{e_1}$"_s,
               Tr::tr("As your verdict, write 1 if he has proved the signature false, and 0 if he has not.")}};
    for (std::size_t round = 0; round < 2; ++round) {
        const ZZ& stripped = run.crossCheck.stripped.at(round);
        const QString letter = filled(u"t_%1"_s, round + 1);
        const QString product = filled(u"%1 \\cdot %2^{%3}"_s, answerOf(round), inverse, run.rounds[round].coins.ofKey);
        part.blanks.append({u'$' + letter + u'$',
                            Tr::tr("answer %1 without g").arg(round + 1),
                            {filled(u"t%1"_s, round + 1), stripped, {}, group.p()},
                            Tr::tr("Raise the inverse of $g$ to the round's second coin, and multiply by his answer."),
                            congruenceLatex({letter, product, decimal(stripped)}, group.p())});
    }
    for (std::size_t round = 0; round < 2; ++round) {
        const QString letter = round == 0 ? u"L"_s : u"R"_s;
        const ZZ& exponent = run.rounds[1 - round].coins.ofSignature;
        const ZZ& side = run.crossCheck.sides.at(round);
        const QString raised = filled(u"%1^{%2}"_s, run.crossCheck.stripped.at(round), exponent);
        part.blanks.append(
            {u'$' + letter + u'$',
             round == 0 ? Tr::tr("the left side") : Tr::tr("the right side"),
             {letter, side, filled(u"(t%2 mod %4>1)*(%1=pow(t%2,%3,%4))"_s, letter, round + 1, exponent, group.p()),
              group.p()},
             Tr::tr("Use the first coin of the other round as the exponent."),
             congruenceLatex({letter, raised, decimal(side)}, group.p())});
    }
    const bool agree = run.crossCheck.sides[0] == run.crossCheck.sides[1];
    part.blanks.append(
        {Tr::tr("verdict"),
         Tr::tr("the verdict"),
         {u"verdict"_s, ZZ(agree ? 1 : 0), u"verdict=(L=R)"_s},
         Tr::tr("An honest signer's two answers come from one and the same message."),
         agree ? Tr::tr("The two sides agree, so the signature is denied: 1.")
               : Tr::tr("The two sides differ, so he has not answered honestly, and nothing is proved: 0.")});
    return part;
}

} // namespace

Worksheet drawChaumExercise(const registry::KindEntry& /*kindEntry*/, RandomSource& random)
{
    const Disavowal run = drawDisavowal(random);
    return {
        .setting = {Tr::tr("In Chaum and van Antwerpen's scheme, the public key is $y = g^a$ for a secret $a$, and "
                           "the true signature of $m$ is $m^a$. You are the verifier, and hold $s$ as the signature "
                           "of $m$. Work modulo the prime $p$."),
                    filled(u"$p = %1 \\quad g = %2 \\quad y = %3 \\quad m = %4 \\quad s = %5$"_s, run.key.group().p(),
                           run.key.g(), run.key.y(), run.claimed.m, run.claimed.s)},
        .parts = {chaumQuestionPart(run, 0), chaumQuestionPart(run, 1), crossCheckPart(run)}};
}

} // namespace movalab::homework
