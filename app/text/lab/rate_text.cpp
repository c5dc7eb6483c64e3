#include "text/lab/rate_text.h"

#include "storage/words.h"
#include "text/key_text.h"
#include "text/lab/cheat_text.h"

namespace movalab {
namespace {

QString axisId(const Rates& rates)
{
    return rates.axis == Rates::Axis::Rounds ? u"rounds"_s : u"guesses"_s;
}

QString strategyId(const Rates& rates)
{
    return rates.strategy.empty() ? u"guess"_s : fromUtf8(rates.strategy);
}

double shareOf(const bench::Tally& tally)
{
    return static_cast<double>(tally.successes) / static_cast<double>(std::max(tally.runs, 1L));
}

/// What a point without a win does and does not show; empty if there is no such point.
QString noWinText(const Rates& rates)
{
    for (const Rates::Point& point : rates.points) {
        if (const bench::Tally& tally = point.tally; tally.runs > 0 && tally.successes == 0) {
            const auto [low, high] = bench::chanceInterval(tally);
            //: %1 is the number of runs, and %2 a percentage.
            return u' ' + Tr::tr("No win in %1 means a chance below about %2, not of 0.")
                              .arg(QString::number(tally.runs), chanceText(high));
        }
    }
    return {};
}

QString firstForgeryText(const Rates& rates)
{
    if (!rates.firstForgery) {
        return Tr::tr("The signer refused each of them once his budget was spent.");
    }
    const auto& [guesses, symbols] = *rates.firstForgery;
    return Tr::tr("One of them hit on “%1” at guess %2.")
        .arg(toWords(rates.key->publicKey(), symbols).value_or(QString()), QString::number(guesses));
}

} // namespace

QString chanceText(double chance)
{
    return chance > 0 && chance < 1e-6 ? QString::number(chance, 'e', 1)
                                       : Tr::tr("%1%").arg(QString::number(100 * chance, 'g', 3));
}

QString ratesTitle(const Rates& rates)
{
    return rates.axis == Rates::Axis::Rounds
               ? cheatText(rates.strategy).title
               : Tr::plural("Guess a %n-bit signature online", "Guess a %n-bit signature online",
                            rates.key->publicKey().signatureBits());
}

QString ratesAxisLabel(const Rates& rates)
{
    return rates.axis == Rates::Axis::Rounds ? Tr::tr("rounds") : Tr::tr("guesses answered");
}

QString ratesTheory(const Rates& rates)
{
    const QString odds = NTL::NumBits(rates.odds) <= 30
                             ? decimal(rates.odds)
                             : Tr::tr("about 2^%1").arg(qRound(NTL::log(rates.odds) / std::numbers::ln2));
    if (rates.axis == Rates::Axis::Guesses) {
        return Tr::tr("theory: 1 in %1 for each guess").arg(odds);
    }
    if (rates.tries > 1) {
        return Tr::tr("theory: %1 tries at 1 in %2 for each round").arg(QString::number(rates.tries), odds);
    }
    return rates.odds == 1 ? Tr::tr("theory: always") : Tr::tr("theory: 1 in %1 for each round").arg(odds);
}

QString ratesMethod(const Rates& rates)
{
    const long count = rates.points.back().tally.runs;
    const QString runs = rates.axis == Rates::Axis::Rounds
                             ? Tr::plural("%n real runs for each point, against an honest verifier.",
                                          "%n real run for each point, against an honest verifier.", count)
                             : Tr::plural("%n forgers sent real requests; each point counts the same forgers.",
                                          "%n forger sent real requests; each point counts the same forger.", count);
    const QString seed = rates.seed ? u' ' + Tr::tr("Seed %1.").arg(*rates.seed) : QString();
    return (count == 0 ? Tr::tr("No runs yet.") : runs) + u' ' +
           Tr::tr("Key: %1. Whiskers show where the true chance may lie (95%, Wilson).")
               .arg(keyDescription(Key(rates.key))) +
           noWinText(rates) + seed;
}

QString ratesFinding(const Rates& rates)
{
    const Rates::Point& last = rates.points.back();
    if (last.tally.runs == 0) {
        return {};
    }
    const auto wins = QString::number(last.tally.successes);
    const auto runs = QString::number(last.tally.runs);
    const double mean = last.theory * static_cast<double>(last.tally.runs);
    const QString expected = QString::number(mean, mean < 1 ? 'g' : 'f', mean < 1 ? 2 : 1);
    if (rates.axis == Rates::Axis::Guesses) {
        return Tr::plural("%1 of %2 forgers succeeded within %n guesses; theory expects %3.",
                          "%1 of %2 forgers succeeded within %n guess; theory expects %3.", last.x)
                   .arg(wins, runs, expected) +
               u' ' + firstForgeryText(rates);
    }
    const auto covered = std::ranges::count_if(rates.points, [](const Rates::Point& point) {
        const auto [low, high] = bench::chanceInterval(point.tally);
        return low <= point.theory && point.theory <= high;
    });
    const QString outcome = Tr::plural("At the last point he won %1 of %n runs; theory expects %2.",
                                       "At the last point he won %1 of %n run; theory expects %2.", last.tally.runs)
                                .arg(wins, expected);
    return rates.points.size() == 1
               ? outcome
               : outcome + u' ' +
                     Tr::tr("The theory lies within %1 of the %2 intervals; about one in twenty should miss.")
                         .arg(covered)
                         .arg(rates.points.size());
}

QList<QStringList> ratesTable(const Rates& rates)
{
    QList<QStringList> rows{{ratesAxisLabel(rates), Tr::tr("runs"), Tr::tr("wins"), Tr::tr("measured"),
                             Tr::tr("95% interval"), Tr::tr("theory")}};
    for (const auto& [x, theory, tally] : rates.points) {
        const auto [low, high] = bench::chanceInterval(tally);
        rows.append({QString::number(x), QString::number(tally.runs), QString::number(tally.successes),
                     chanceText(shareOf(tally)), Tr::tr("%1 to %2").arg(chanceText(low), chanceText(high)),
                     chanceText(theory)});
    }
    return rows;
}

QByteArray ratesCsv(const Rates& rates)
{
    QString text = u"strategy,kind,%1,runs,successes,measured,low,high,theory\n"_s.arg(axisId(rates));
    for (const auto& [x, theory, tally] : rates.points) {
        const auto [low, high] = bench::chanceInterval(tally);
        QStringList cells{strategyId(rates), fromUtf8(rates.key->publicKey().kind().id()), QString::number(x),
                          QString::number(tally.runs), QString::number(tally.successes)};
        for (const double chance : {shareOf(tally), low, high, theory}) {
            cells << QString::number(chance, 'g', 8);
        }
        text += cells.join(u',') + u'\n';
    }
    return text.toUtf8();
}

QJsonObject toJson(const Rates& rates)
{
    QJsonArray points;
    for (const auto& [x, theory, tally] : rates.points) {
        const auto [low, high] = bench::chanceInterval(tally);
        points.append(QJsonObject{{axisId(rates), qint64{x}},
                                  {u"runs"_s, qint64{tally.runs}},
                                  {u"successes"_s, qint64{tally.successes}},
                                  {u"low"_s, low},
                                  {u"high"_s, high},
                                  {u"theory"_s, theory}});
    }
    QJsonObject object = points.last().toObject();
    object[u"strategy"] = strategyId(rates);
    object[u"kind"] = fromUtf8(rates.key->publicKey().kind().id());
    object[u"seed"] = rates.seed ? QJsonValue(qint64{*rates.seed}) : QJsonValue();
    object[u"points"] = points;
    return object;
}

} // namespace movalab
