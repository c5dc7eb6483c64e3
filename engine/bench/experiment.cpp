#include "bench/experiment.h"

#include "base/errors.h"
#include "base/lookup.h"

namespace movalab {

const std::vector<Experiment>& experiments()
{
    static const std::vector<Experiment> catalogue{signingExperiment(),  quarticExperiment(), dlogExperiment(),
                                                   gaussianExperiment(), keygenExperiment(),  protocolsExperiment()};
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

} // namespace movalab
