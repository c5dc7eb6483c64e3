#include "workflow/timing/results_file.h"

#include "base/lookup.h"
#include "bench/plan.h"

namespace movalab {
namespace {

/// The optional figures of a row, by their names in the file.
template <class Row>
auto figuresOf(Row& row)
{
    return std::array{std::pair(u"iterations", &row.counts.iterations),
                      std::pair(u"memoryBytes", &row.counts.memoryBytes),
                      std::pair(u"sentBytes", &row.counts.sentBytes),
                      std::pair(u"paperMilliseconds", &row.paper.milliseconds),
                      std::pair(u"paperIterations", &row.paper.iterations),
                      std::pair(u"signatureBits", &row.counts.signatureBits),
                      std::pair(u"wireBytes", &row.counts.wireBytes),
                      std::pair(u"publicKeyBytes", &row.counts.publicKeyBytes),
                      std::pair(u"rounds", &row.counts.rounds),
                      std::pair(u"errorBits", &row.counts.errorBits),
                      std::pair(u"paperPrintedMilliseconds", &row.paper.printedMilliseconds),
                      std::pair(u"paperPrintedIterations", &row.paper.printedIterations)};
}

bench::PlotPoint curvePointFrom(const JsonField& point)
{
    return {point[u"x"].positive(), point[u"y"].positive()};
}

QJsonObject securityJson(const bench::Security& security)
{
    QJsonObject object{{u"bits"_s, qint64{security.bits}}, {u"online"_s, security.online}};
    // These flags are written only when true, since a file without them does not say either way.
    if (security.needsSigner) {
        object[u"needsSigner"] = true;
    }
    if (security.isBroken) {
        object[u"broken"] = true;
    }
    if (security.offlineBits > 0) {
        object[u"offlineBits"] = qint64{security.offlineBits};
    }
    return object;
}

long countOrZero(const JsonField& field)
{
    return field.isPresent() ? field.count() : 0;
}

Measurement measurementFrom(const JsonField& row)
{
    const JsonField raw = row[u"rawSamples"];
    Measurement measurement{row[u"case"].text(), row[u"size"].count(),
                            bench::Estimate{row[u"median"].positive(), row[u"low"].positive(), row[u"high"].positive()},
                            row[u"samples"].count(),
                            raw.isPresent() ? raw.list(bench::Plan::mostSamples, &JsonField::positive)
                                            : std::vector<double>()};
    if (measurement.time.low > measurement.time.median || measurement.time.median > measurement.time.high) {
        throw row[u"median"].mustBe(Tr::tr("between “low” and “high”"));
    }
    if (measurement.sampleCount == 0) {
        throw row[u"samples"].mustBe(Tr::tr("at least 1"));
    }
    for (const auto& [name, figure] : figuresOf(measurement)) {
        if (const JsonField field = row[name]; field.isPresent() && field.raw() != 0) {
            *figure = field.positive();
        }
    }
    if (const JsonField curve = row[u"curve"]; curve.isPresent()) {
        measurement.counts.curve = curve.list(1000, curvePointFrom);
    }
    if (const JsonField security = row[u"security"]; security.isPresent()) {
        measurement.security = {security[u"bits"].count(), security[u"online"].raw().toBool(),
                                security[u"needsSigner"].raw().toBool(), security[u"broken"].raw().toBool(),
                                countOrZero(security[u"offlineBits"])};
    }
    measurement.order = countOrZero(row[u"d"]);
    return measurement;
}

/// A file may hold one of our adjusted figures without the number that the paper printed. The catalogue has both.
void addPrintedFigures(Results& results)
{
    const bench::Experiment* experiment = results.catalogued();
    for (Measurement& row : results.measurements) {
        if (const bench::Case* known = experiment ? findById(experiment->cases, row.caseId.toStdString()) : nullptr) {
            const bench::PaperFigure figure = experiment->paperFigure(*known, row.size);
            if (figure.milliseconds == row.paper.milliseconds && figure.iterations == row.paper.iterations) {
                row.paper = figure;
            }
        }
    }
}

} // namespace

bench::Estimate Measurement::estimate() const
{
    return {time.median, time.low, time.high, bench::medianConfidence(static_cast<std::size_t>(sampleCount))};
}

bench::Estimate timeRatio(const Measurement& subject, const Measurement& baseline)
{
    if (&subject == &baseline) {
        return {1, 1, 1, 0};
    }
    const auto hasAllSamples = [](const Measurement& row) { return std::ssize(row.rawSamples) == row.sampleCount; };
    return hasAllSamples(subject) && hasAllSamples(baseline)
               ? bench::estimateRatio(subject.rawSamples, baseline.rawSamples)
               : bench::ratioOf(subject.estimate(), baseline.estimate());
}

const Measurement* Results::find(const QString& caseId, const Measurement& beside) const
{
    const auto found = std::ranges::find_if(measurements, [&](const Measurement& row) {
        return row.size == beside.size && row.order == beside.order && row.sampleCount > 0 && row.caseId == caseId;
    });
    return found == measurements.end() ? nullptr : &*found;
}

bool Results::hasAnySample() const
{
    return std::ranges::any_of(measurements, [](const Measurement& row) { return row.sampleCount > 0; });
}

bool Results::repeatsPaper() const
{
    return provenance[u"command"].toString().contains(u" --paper");
}

const bench::Experiment* Results::catalogued() const
{
    return findById(bench::experiments(), experiment.toStdString());
}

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
        QJsonObject row{{u"case"_s, measurement.caseId},
                        {u"size"_s, qint64{measurement.size}},
                        {u"median"_s, measurement.time.median},
                        {u"low"_s, measurement.time.low},
                        {u"high"_s, measurement.time.high},
                        {u"samples"_s, qint64{measurement.sampleCount}},
                        {u"confidence"_s, measurement.estimate().confidence},
                        {u"rawSamples"_s, raw}};
        if (measurement.order > 0) {
            row[u"d"] = qint64{measurement.order};
        }
        for (const auto& [name, figure] : figuresOf(measurement)) {
            if (figure->value_or(0) > 0) {
                row[QStringView(name)] = figure->value_or(0);
            }
        }
        QJsonArray curve;
        for (const auto& [x, y] : measurement.counts.curve) {
            curve.append(QJsonObject{{u"x"_s, x}, {u"y"_s, y}});
        }
        if (!curve.isEmpty()) {
            row[u"curve"] = curve;
        }
        if (const std::optional<bench::Security>& security = measurement.security) {
            row[u"security"] = securityJson(*security);
        }
        rows.append(row);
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
        Results results{root[u"experiment"].keyword(),
                        root[u"results"].list(Results::mostMeasurements, measurementFrom), provenance};
        addPrintedFigures(results);
        return results;
    });
}

} // namespace movalab
