#include "workflow/timing/timing.h"

#include "storage/key_file.h"
#include "storage/wire_line.h"
#include "workflow/timing/disturbance.h"
#include "workflow/timing/experiment_text.h"
#include "workflow/timing/machine.h"
#include "workflow/timing/plan_errors.h"

#include <QDateTime>

#include <cmath>

namespace movalab {
namespace {

bench::EncodedSizes sizesInOurFormats()
{
    const auto fileBytes = [](const QJsonObject& content) { return static_cast<double>(serialize(content).size()); };
    return {.message = [](const mova::Message& message) { return static_cast<double>(encodeLine(message).size()); },
            .movaKey = [=](const mova::PublicKey& key) { return fileBytes(toJson(key)); },
            .ordinaryKey = [=](const ordinary::Key& key) { return fileBytes(toJson(Key(key), Format::PublicKey)); }};
}

QStringList parameterOptions(const bench::Plan& plan)
{
    QStringList orders;
    for (const long order : plan.orders) {
        orders << QString::number(order);
    }
    const auto& [rounds, errorBits, signatureBits] = plan.parameters;
    QStringList options{orders.isEmpty() ? QString() : u"--d "_s + orders.join(u','),
                        rounds ? u"--rounds %1"_s.arg(*rounds) : QString(),
                        errorBits ? u"--error-bits %1"_s.arg(*errorBits) : QString(),
                        signatureBits == bench::Parameters::usualSignatureBits
                            ? QString()
                            : u"--signature-bits %1"_s.arg(signatureBits)};
    options.removeAll(QString());
    return options;
}

QJsonArray leftOutJson(const bench::Plan& plan)
{
    QJsonArray list;
    for (const bench::Row& row : bench::rowsTooLarge(plan)) {
        list.append(QJsonObject{{u"case"_s, fromUtf8(row.measured->id)},
                                {u"size"_s, qint64{row.size}},
                                {u"d"_s, qint64{row.order}},
                                {u"memoryBytes"_s, row.memoryNeeded()}});
    }
    return list;
}

QString commandFor(const bench::Plan& plan, const std::vector<bench::Row>& rows)
{
    QStringList sizes;
    QStringList cases;
    for (const bench::Row& row : rows) {
        sizes << QString::number(row.size);
        cases << fromUtf8(row.measured->id);
    }
    sizes.removeDuplicates();
    cases.removeDuplicates();
    QStringList words{u"movalab-cli bench"_s, fromUtf8(plan.experiment->id), u"--size"_s, sizes.join(u',')};
    if (plan.paper) {
        words << u"--paper"_s;
    }
    if (!plan.cases.empty()) {
        words << u"--case"_s << cases.join(u',');
    }
    words << parameterOptions(plan)
          << (plan.samples ? u"--samples %1"_s.arg(*plan.samples) : u"--seconds %1"_s.arg(plan.seconds));
    words << u"--seed %1"_s.arg(plan.seed);
    return words.join(u' ');
}

} // namespace

Timing::Timing(bench::Plan plan) : m_plan(std::move(plan))
{
    m_plan.encoded = sizesInOurFormats();
    m_plan.memoryLimit = physicalMemoryBytes() / 2;
    const std::vector<bench::Row> rows = checkedRows(m_plan);
    if (std::ssize(rows) > Results::mostMeasurements) {
        throw UserError(Tr::tr("Cases times sizes may be at most %1. Choose fewer.").arg(Results::mostMeasurements));
    }
    m_results.experiment = fromUtf8(m_plan.experiment->id);
    for (const bench::Row& row : rows) {
        m_results.measurements.push_back({.caseId = fromUtf8(row.measured->id),
                                          .size = row.size,
                                          .paper = bench::paperFigureOf(m_plan, row),
                                          .security = bench::securityOf(m_plan, row),
                                          .order = row.order});
    }
    const ExperimentText text = experimentText(m_results.experiment, m_plan.paper);
    m_results.provenance = {
        {u"machine"_s, describeMachine()},
        {u"program"_s, describeProgram()},
        {u"date"_s, QDateTime::currentDateTimeUtc().toString(Qt::ISODate)},
        {u"unit"_s, u"nanoseconds per operation"_s},
        {u"timed"_s, fromUtf8(text.timed)},
        {u"sizeMeans"_s, fromUtf8(text.sizeMeans)},
        {u"interval"_s, u"Confidence interval of the median, from order statistics. Each row gives its "
                        "confidence, which is 95% from six samples on."_s},
        {u"seed"_s, qint64{m_plan.seed}},
        {u"keys"_s, qint64{m_plan.experiment->keyCount}},
        {u"command"_s, commandFor(m_plan, rows)},
    };
    if (const QJsonArray leftOut = leftOutJson(m_plan); !leftOut.isEmpty()) {
        m_results.provenance[u"leftOut"] = leftOut;
    }
}

void Timing::measure(Progress& progress)
{
    const ProcessorShare share;
    const auto record = [this, &share](std::size_t row, double nanoseconds, const bench::Counts& counts) {
        const std::scoped_lock lock(m_mutex);
        Measurement& measurement = m_results.measurements[row];
        measurement.rawSamples.push_back(std::max(std::round(nanoseconds * 10), 1.0) / 10);
        measurement.counts = counts;
        share.recordIn(m_results);
    };
    bench::runPlan(m_plan, record, progress);
}

Results Timing::snapshot() const
{
    std::unique_lock lock(m_mutex);
    Results results = m_results;
    lock.unlock();
    for (Measurement& measurement : results.measurements) {
        measurement.sampleCount = static_cast<long>(measurement.rawSamples.size());
        if (measurement.sampleCount > 0) {
            measurement.time = bench::estimateMedian(measurement.rawSamples);
        }
    }
    return results;
}

} // namespace movalab
