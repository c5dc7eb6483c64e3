#include "teaching/homework/exercises/exercises.h"
#include "teaching/homework/exercises/mova_steps.h"

#include <array>

namespace movalab::homework {
namespace {

constexpr long transcriptRounds = 3;

/// The checks that a reader of a transcript makes in each round, by the numbers that the sheet gives them.
enum class TranscriptCheck { Question = 1, Envelope = 2, Answer = 3, Prediction = 4 };

/// What a transcript holds of one round.
struct WrittenRound {
    Question coins;
    /// The question u, and in a denial the prediction w that is sent with it.
    mova::Pair sent;
    ZZ opened;
    ZZ salt;
    ZZ commitment;
};

WrittenRound drawHonestRound(const PaperKey& key, const mova::Pair& claim, bool isDenial, RandomSource& random)
{
    Question coins = key.drawKeyCoins(random);
    const ZZ copies = isDenial ? random.below(key.algebra().lambdaBound()) : drawBetween(0, key.mostCopies(), random);
    coins.factors << (isDenial ? disputedFactor(claim, copies) : claimedFactor(coins, claim, copies));
    const mova::Pair sent = key.build(coins);
    const ZZ opened = isDenial ? copies : sent.y;
    const ZZ salt = drawPaperSalt(random);
    return {coins, sent, opened, salt, paperCommitment(opened, salt)};
}

/// Changes the round so that it fails this check and no other.
void spoil(WrittenRound& round, TranscriptCheck check, const PaperKey& key, RandomSource& random)
{
    switch (check) {
    case TranscriptCheck::Question:
        for (const ZZ honest = round.sent.x; round.sent.x == honest;) {
            round.sent.x = random.unit(key.n());
        }
        break;
    case TranscriptCheck::Envelope:
        for (const ZZ honest = round.commitment; round.commitment == honest;) {
            round.commitment = paperCommitment(round.opened, drawPaperSalt(random));
        }
        break;
    case TranscriptCheck::Answer:
        round.opened = key.falsified(round.sent, random).y;
        round.commitment = paperCommitment(round.opened, round.salt);
        break;
    case TranscriptCheck::Prediction:
        round.sent.y = key.falsified(round.sent, random).y;
        break;
    }
}

/// The number that the failed check should have found, with the line that works it out.
std::pair<ZZ, QString> correctionOf(const WrittenRound& round, TranscriptCheck check, const PaperKey& key)
{
    const mova::Pair built = key.build(round.coins);
    const ZZ sealed = paperCommitment(round.opened, round.salt);
    if (check == TranscriptCheck::Question) {
        return {built.x, congruenceLatex({u"u"_s, productInNumbers(key, round.coins), decimal(built.x)}, key.n())};
    }
    if (check == TranscriptCheck::Envelope) {
        return {sealed,
                commitmentLatex({u"\\mathrm{com}"_s}, decimal(round.opened), decimal(round.salt), {decimal(sealed)})};
    }
    return {built.y, key.colourCongruence({u"w"_s, sumInNumbers(key, round.coins), decimal(built.y)})};
}

QString roundLine(const WrittenRound& round, long number, const PaperKey& key, bool isDenial)
{
    const QString prediction = isDenial ? filled(u" \\quad w = %1"_s, round.sent.y) : QString();
    return filled(u"$\\text{%1} \\quad u = %2%3 \\quad \\mathrm{com} = %4 \\quad %5 \\quad v = %6 \\quad \\rho = %7$"_s,
                  Tr::tr("Round %1:").arg(number), round.sent.x, prediction, round.commitment,
                  coinsLatex(key, round.coins), round.opened, round.salt);
}

Part faultyTranscriptPart(PaperKey& key, bool isDenial, RandomSource& random)
{
    const mova::Pair truth = key.drawTruePair(random);
    const mova::Pair claim = isDenial ? key.falsified(truth, random) : truth;
    const long faultyRound = NTL::to_long(drawBetween(1, transcriptRounds, random));
    // A denial's answer is never spoilt, since the right one could be copied from the coins beside it.
    const std::array faults{TranscriptCheck::Question, TranscriptCheck::Envelope,
                            isDenial ? TranscriptCheck::Prediction : TranscriptCheck::Answer};
    const TranscriptCheck check = drawOneOf(faults, random);
    const auto checkNumber = static_cast<long>(check);

    QStringList rounds;
    std::pair<ZZ, QString> correction;
    Question anyCoins;
    std::set<ZZ> asked;
    for (long number = 1; number <= transcriptRounds; ++number) {
        WrittenRound round;
        // Two rounds with the same question could be compared without any work.
        do {
            round = drawHonestRound(key, claim, isDenial, random);
        } while (!asked.insert(round.sent.x).second);
        if (number == faultyRound) {
            spoil(round, check, key, random);
            correction = correctionOf(round, check, key);
        }
        rounds << roundLine(round, number, key, isDenial);
        anyCoins = round.coins;
    }
    const QString lead =
        isDenial
            ? Tr::tr("He denies the claim $z = %1$ for $x = %2$. She now sends $w$ too, and the $v$ that he opens "
                     "is his guess at her coin. So check 3 is $v = \\lambda$, and check 4 is that $w$ fits her coins.")
            : Tr::tr("He confirms the claim $z = %1$ for $x = %2$. Check 3 is $v = w$.");
    return {
        isDenial ? Tr::tr("A denial") : Tr::tr("A confirmation"),
        QStringList{filled(lead, claim.y, claim.x), questionRule(key, anyCoins), Tr::tr("This is the transcript:")} +
            rounds,
        {{Tr::tr("round"),
          Tr::tr("the faulty round"),
          {u"round"_s, ZZ(faultyRound)},
          Tr::tr("Work out each round from its coins, and compare with what is written."),
          filled(Tr::tr("The fault is in round %1."), faultyRound)},
         {Tr::tr("check", "the blank for the number of a check"),
          Tr::tr("the failed check"),
          {u"check"_s, ZZ(checkNumber)},
          Tr::tr("Give the number of the check that this round fails."),
          filled(Tr::tr("That round fails check %1."), checkNumber)},
         {Tr::tr("right number"),
          Tr::tr("the right number"),
          {u"right"_s, correction.first},
          Tr::tr("Give the number that you worked out, in place of the one that is written."),
          correction.second}}};
}

} // namespace

Worksheet drawTranscriptExercise(const registry::KindEntry& kindEntry, RandomSource& random)
{
    PaperKey key = PaperKey::draw(kindEntry, random);
    return {.setting = key.publicLines()
                       << Tr::tr("A transcript lists each round: her question $u$, his envelope com, her coins, and "
                                 "the answer $v$ and salt $\\rho$ that he opens. Check 1 is that $u$ fits her coins. "
                                 "Check 2 is that the envelope fits, by this stand-in for a hash:")
                       << commitmentLatex({u"\\mathrm{com}"_s}, u"v"_s, u"\\rho"_s)
                       << Tr::tr("In each transcript below, one round fails one check. Name the round and the check, "
                                 "and give the number that should have stood there: $u$ for check 1, com for check 2, "
                                 "$v$ for check 3, or $w$ for check 4."),
            .parts = {faultyTranscriptPart(key, false, random), faultyTranscriptPart(key, true, random)}};
}

} // namespace movalab::homework
