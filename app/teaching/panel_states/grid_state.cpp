#include "teaching/panel_states/grid_state.h"

namespace movalab {

QStringList GridState::fieldNames()
{
    return {u"kind"_s, u"public"_s, u"byResidues"_s, u"picks"_s, u"covered"_s};
}

GridState GridState::fromJson(const JsonField& object)
{
    GridState state{.seesSecret = !object[u"public"].flag(), .byResidues = object[u"byResidues"].flag()};
    state.kind = object[u"kind"].isPresent() ? object[u"kind"].keyword().toStdString() : state.kind;
    const auto elements = [](const JsonField& field) { return field.list(100, &JsonField::count); };
    state.picks = object[u"picks"].ifPresent(elements).value_or(state.picks);
    state.covered = object[u"covered"].ifPresent(elements).value_or(state.covered);
    return state;
}

QJsonObject GridState::toJson() const
{
    return {};
}

} // namespace movalab
