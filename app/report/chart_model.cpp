#include "report/chart_model.h"

#include "workflow/timing.h"

#include <cmath>
#include <set>

namespace movalab {
namespace {

QString captionOf(const Results& results)
{
    std::set<long> counts;
    for (const Measurement& measurement : results.measurements) {
        counts.insert(measurement.sampleCount);
    }
    counts.erase(0);
    if (counts.empty()) {
        return {};
    }
    const QString samples = counts.size() == 1 ? QString::number(*counts.begin())
                                               : Tr::tr("%1 to %2").arg(*counts.begin()).arg(*counts.rbegin());
    QStringList parts{*counts.begin() < 6 ? Tr::tr("Medians of %1 samples; whiskers span them.").arg(samples)
                                          : Tr::tr("Medians of %1 samples; whiskers are 95% intervals.").arg(samples)};
    const QString cpu = results.provenance[u"machine"][u"cpu"].toString();
    const QString gmp = results.provenance[u"program"][u"gmp"].toString();
    if (!cpu.isEmpty() && !gmp.isEmpty()) {
        parts << Tr::tr("%1, GMP %2.").arg(printable(cpu, 60), printable(gmp, 12));
    }
    return parts.join(u' ');
}

} // namespace

ChartModel chartOf(const Results& results)
{
    std::set<long> sizes;
    for (const Measurement& measurement : results.measurements) {
        sizes.insert(measurement.size);
    }
    ChartModel chart{experimentTitle(results.experiment),
                     Tr::tr("time per operation (log scale; shorter is faster)"),
                     captionOf(results),
                     {}};
    if (sizes.size() == 1) {
        chart.title = Tr::tr("%1, at %2 bits").arg(chart.title, QString::number(*sizes.begin()));
    }
    QStringList groups;
    for (const Measurement& measurement : results.measurements) {
        const QString id = printable(measurement.caseId, 40);
        const QString group = id.section(u'/', 0, 0);
        if (!groups.contains(group)) {
            groups << group;
        }
        chart.bars.push_back({sizes.size() == 1 ? id : Tr::tr("%1, %2 bits").arg(id, QString::number(measurement.size)),
                              static_cast<std::size_t>(groups.indexOf(group)),
                              measurement.sampleCount > 0 ? std::optional(measurement.time) : std::nullopt});
    }
    return chart;
}

QString durationText(double nanoseconds)
{
    double value = nanoseconds;
    for (const QStringView unit : {u"ns", u"µs", u"ms"}) {
        if (value < 999.5) {
            return u"%1 %2"_s.arg(QString::number(value, 'g', 3), unit);
        }
        value /= 1000;
    }
    return u"%1 s"_s.arg(QString::number(value, 'g', value < 999.5 ? 3 : 12));
}

QList<QStringList> resultsTable(const Results& results)
{
    QList<QStringList> rows{
        {Tr::tr("case"), Tr::tr("size"), Tr::tr("median"), Tr::tr("low"), Tr::tr("high"), Tr::tr("samples")}};
    for (const Measurement& row : results.measurements) {
        if (row.sampleCount > 0) {
            rows.append({printable(row.caseId, 60), QString::number(row.size), durationText(row.time.median),
                         durationText(row.time.low), durationText(row.time.high), QString::number(row.sampleCount)});
        }
    }
    return rows;
}

} // namespace movalab
