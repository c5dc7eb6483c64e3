#include "teaching/panel_states/algorithm_state.h"

namespace movalab {

QStringList AlgorithmState::fieldNames()
{
    return {u"algorithm"_s, u"inputs"_s, u"step"_s};
}

AlgorithmState AlgorithmState::fromJson(const JsonField& object)
{
    AlgorithmState state{object[u"algorithm"].keyword().toStdString()};
    if (const JsonField inputs = object[u"inputs"]; inputs.isPresent()) {
        std::ranges::move(inputs.list(8, &JsonField::text), std::back_inserter(state.inputs));
    }
    if (const JsonField step = object[u"step"]; step.isPresent()) {
        state.frame = std::max(step.count(), 1L) - 1;
    }
    return state;
}

QJsonObject AlgorithmState::toJson() const
{
    return {};
}

} // namespace movalab
