#include "text/lab/election_text.h"

#include "bench/workload.h"
#include "text/formula/builders.h"
#include "text/results/results_text.h"

namespace movalab {

QString countingName(CountingMethod method)
{
    switch (method) {
    case CountingMethod::OneByOne:
        return Tr::tr("one by one");
    case CountingMethod::Rescheduled:
        return Tr::tr("batch, rescheduled");
    case CountingMethod::Buckets:
        return Tr::tr("batch, buckets");
    case CountingMethod::Search:
        break;
    }
    return Tr::tr("find the bad ones");
}

QString countSummary(const CountResult& count)
{
    QString found = count.allHold ? Tr::tr("all good") : Tr::tr("fails");
    if (!count.bad.places.empty()) {
        found = Tr::plural("%n bad", "%n bad", std::ssize(count.bad.places));
    }
    return u"%1, %2"_s.arg(durationText(bench::Nanoseconds(count.time).count()), found);
}

QString electionFinding(const std::vector<CountResult>& counts, std::size_t ballots)
{
    const auto gain = [&counts](CountingMethod method) {
        return ratioText(counts.front().time / std::ranges::find(counts, method, &CountResult::method)->time);
    };
    //: %1 and %2 are factors such as "3.5×".
    const QString speeds = Tr::tr("The rescheduled batch was %1 as fast as one by one, and the buckets %2.")
                               .arg(gain(CountingMethod::Rescheduled), gain(CountingMethod::Buckets));
    const CountResult& last = counts.back();
    if (last.allHold) {
        return Tr::plural("All %n ballots are valid.", "The ballot is valid.", static_cast<qint64>(ballots)) + u' ' +
               speeds;
    }
    constexpr qsizetype mostNamed = 8;
    QStringList numbers;
    for (const std::size_t place : last.bad.places) {
        numbers << QString::number(place + 1);
    }
    const QString first = numbers.mid(0, mostNamed).join(u", ");
    const QString named = numbers.size() > mostNamed ? Tr::tr("%1 and others").arg(first) : first;
    //: %2 is the count of all ballots, and %3 lists the numbers of the bad ones.
    return Tr::plural("The batch fails. Halving it took %1 checks to find the %n bad among %2: number %3.",
                      "The batch fails. Halving it took %1 checks to find the %n bad among %2: number %3.",
                      numbers.size())
               .arg(QString::number(last.bad.checks), QString::number(ballots), named) +
           u' ' + speeds;
}

Formula weightedError(const LenientTrials& found, std::size_t ballot)
{
    using namespace formula;
    if (found.verifyClaim.at(ballot)) {
        return muted(number(0));
    }
    const Formula shift = letter(u"T"_s);
    const bool isOdd = NTL::IsOdd(found.weights.at(ballot)) != 0;
    //: "odd" and "even" stand for a weight in a product.
    return equation(
        {product({words(isOdd ? Tr::tr("odd") : Tr::tr("even")), shift}), result(isOdd ? shift : number(0))});
}

QString lenientFinding(const LenientTrials& found)
{
    QString counts =
        Tr::tr("Under fresh weights each time, the lenient test passed %1 of %3 times, and the strict one %2.")
            .arg(found.lenientPasses)
            .arg(found.strictPasses)
            .arg(LenientTrials::trials);
    if (found.lenientPasses == found.strictPasses) {
        return counts;
    }
    return counts + u' ' + Tr::tr("The picture shows weights that let the bad batch through.");
}

} // namespace movalab
