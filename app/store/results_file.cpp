#include "store/results_file.h"

#include "bench/runner.h"

namespace movalab {
namespace {

Measurement measurementFrom(const JsonField& row)
{
    const JsonField raw = row[u"rawSamples"];
    Measurement measurement{
        row[u"case"].text(), row[u"size"].count(),
        Estimate{row[u"median"].positive(), row[u"low"].positive(), row[u"high"].positive()}, row[u"samples"].count(),
        raw.isPresent() ? raw.list(Plan::mostSamples, &JsonField::positive) : std::vector<double>()};
    if (measurement.time.low > measurement.time.median || measurement.time.median > measurement.time.high) {
        throw row[u"median"].mustBe(Tr::tr("between “low” and “high”"));
    }
    if (measurement.sampleCount == 0) {
        throw row[u"samples"].mustBe(Tr::tr("at least 1"));
    }
    return measurement;
}

} // namespace

QJsonObject toJson(const Results& results)
{
    QJsonArray rows;
    for (const Measurement& measurement : results.measurements) {
        if (measurement.sampleCount == 0) {
            continue;
        }
        QJsonArray raw;
        for (const double sample : measurement.rawSamples) {
            raw.append(sample);
        }
        rows.append(QJsonObject{{u"case"_s, measurement.caseId},
                                {u"size"_s, qint64{measurement.size}},
                                {u"median"_s, measurement.time.median},
                                {u"low"_s, measurement.time.low},
                                {u"high"_s, measurement.time.high},
                                {u"samples"_s, qint64{measurement.sampleCount}},
                                {u"rawSamples"_s, raw}});
    }
    QJsonObject object = results.provenance;
    const QJsonObject header = newObject(Format::Results);
    for (auto field = header.begin(); field != header.end(); ++field) {
        object[field.key()] = field.value();
    }
    object[u"experiment"] = results.experiment;
    object[u"results"] = rows;
    return object;
}

Results readResults(const StoredFile& file)
{
    return aboutFile(file.path, [&root = file.root] {
        QJsonObject provenance = root.raw().toObject();
        provenance.remove(u"results");
        return Results{root[u"experiment"].keyword(), root[u"results"].list(Results::mostMeasurements, measurementFrom),
                       provenance};
    });
}

} // namespace movalab
