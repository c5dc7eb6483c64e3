#pragma once

#include "bench/experiment.h"
#include "bench/statistics.h"
#include "storage/stored_file.h"

namespace movalab {

/// The timing of one case of an experiment at one size. Times are nanoseconds per operation.
struct Measurement {
    QString caseId;
    long size = 0;
    bench::Estimate time{};
    long sampleCount = 0; ///< 0 until the first sample arrives
    std::vector<double> rawSamples{};
    bench::Counts counts{};
    bench::PaperFigure paper{}; ///< only where the paper's conditions were repeated
    std::optional<bench::Security> security{};
    long order = 0; ///< The order d, or 0 if the experiment has none or the file does not say.

    /// The median with its interval and that interval's confidence, which depends on the number of samples.
    [[nodiscard]] bench::Estimate estimate() const;
};

/// The time of `subject` as a multiple of that of `baseline`, with an interval. Both must have samples.
[[nodiscard]] bench::Estimate timeRatio(const Measurement& subject, const Measurement& baseline);

/// The measurements of one experiment, as a results file holds them.
struct Results {
    static constexpr qsizetype mostMeasurements = 1000;

    QString experiment;
    std::vector<Measurement> measurements;
    /// Every other field of the file, such as the machine, the method and the command.
    /// These are kept as they were read.
    QJsonObject provenance;

    /// The measurement of that case at the size and the order of `beside`, or null if it has no samples.
    [[nodiscard]] const Measurement* find(const QString& caseId, const Measurement& beside) const;
    [[nodiscard]] bool hasAnySample() const;
    /// Whether the run repeated the conditions of its paper.
    [[nodiscard]] bool repeatsPaper() const;
    /// The experiment in the catalogue, or null if this version has none of that name.
    [[nodiscard]] const bench::Experiment* catalogued() const;
};

/// The content of a results file. It leaves out cases that have no sample yet.
[[nodiscard]] QJsonObject toJson(const Results& results);
[[nodiscard]] Results readResults(const StoredFile& file);

} // namespace movalab
