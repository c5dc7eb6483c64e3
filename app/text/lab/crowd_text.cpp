#include "text/lab/crowd_text.h"

#include "text/lab/cheat_text.h"

namespace movalab {

QString crowdHeadline(const LiarCrowd& crowd, std::size_t round)
{
    if (round == 0) {
        return Tr::tr("A hundred liars have one plan: “%1”").arg(cheatText(crowd.strategy).title);
    }
    const std::size_t before = crowd.standingAfter(round - 1);
    const std::size_t standing = crowd.standingAfter(round);
    if (standing == 0) {
        return (before == 1 ? Tr::tr("Round %1 catches the last liar") : Tr::tr("Round %1 catches all who were left"))
            .arg(round);
    }
    if (round == LiarCrowd::rounds && standing == LiarCrowd::size) {
        return Tr::tr("Every one of them passed all %1 rounds").arg(round);
    }
    if (round == LiarCrowd::rounds) {
        return Tr::plural("%n of the hundred passed all %1 rounds", "%n of the hundred passed all %1 rounds",
                          static_cast<qint64>(standing))
            .arg(round);
    }
    if (standing == before) {
        return Tr::tr("Round %1 catches nobody, which leaves %2").arg(round).arg(standing);
    }
    return Tr::tr("Round %1 catches %2 of %3, which leaves %4")
        .arg(round)
        .arg(before - standing)
        .arg(before)
        .arg(standing);
}

QString crowdExplanation(const LiarCrowd& crowd, std::size_t round)
{
    const CheatText text = cheatText(crowd.strategy);
    if (round == 0) {
        return Tr::tr("Each plays a real run against an honest verifier.") + u' ' + text.plan;
    }
    if (crowd.odds == 1) {
        return Tr::tr("Each denies a signature that he could confirm just as well.") + u' ' + text.defence;
    }
    return text.defence + u' ' +
           Tr::tr("So his chance in each round is 1 in %1, and the theory expects %2 to be left.")
               .arg(decimal(crowd.odds), expectedLiarsText(crowd, round));
}

QString liarStatus(const LiarCrowd& crowd, std::size_t liar, std::size_t round)
{
    const LiarRun& run = crowd.runs.at(liar);
    if (!run.survives(round)) {
        return Tr::tr("Liar %1 was caught in round %2").arg(liar + 1).arg(run.caughtIn().value_or(0));
    }
    return (round == LiarCrowd::rounds ? Tr::tr("Liar %1 was believed") : Tr::tr("Liar %1 is still standing"))
        .arg(liar + 1);
}

QString expectedLiarsText(const LiarCrowd& crowd, std::size_t round)
{
    const double expected = crowd.expectedAfter(round);
    return expected < 0.01 ? Tr::tr("under 0.01") : QString::number(expected, 'g', expected < 1 ? 2 : 3);
}

} // namespace movalab
