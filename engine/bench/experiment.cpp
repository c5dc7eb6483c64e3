#include "bench/experiment.h"

#include "base/lookup.h"
#include "bench/problems.h"

namespace movalab::bench {

PaperFigure Experiment::paperFigure(const Case& measured, long size) const
{
    if (const auto found = measured.paperBySize.find(size); found != measured.paperBySize.end()) {
        return found->second;
    }
    return size == paperSize ? measured.paper : PaperFigure();
}

const std::vector<Experiment>& experiments()
{
    static const std::vector<Experiment> catalogue{signingExperiment(),  quarticExperiment(),  dlogExperiment(),
                                                   gaussianExperiment(), keygenExperiment(),   protocolsExperiment(),
                                                   variantsExperiment(), xtrExperiment(),      niceExperiment(),
                                                   pairingExperiment(),  multiexpExperiment(), schemesExperiment()};
    return catalogue;
}

const Experiment& experimentNamed(std::string_view id)
{
    const Experiment* experiment = findById(experiments(), id);
    if (!experiment) {
        throw InputError(Problem::UnknownExperiment, id, listIds(experiments()));
    }
    return *experiment;
}

} // namespace movalab::bench
