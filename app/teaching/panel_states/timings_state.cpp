#include "teaching/panel_states/timings_state.h"

namespace movalab {

QStringList TimingsState::fieldNames()
{
    return {u"experiment"_s, u"cases"_s, u"run"_s};
}

TimingsState TimingsState::fromJson(const JsonField& object)
{
    TimingsState state{.experiment = object[u"experiment"].keyword(), .runs = object[u"run"].flag()};
    if (const JsonField cases = object[u"cases"]; cases.isPresent()) {
        std::ranges::move(cases.list(100, &JsonField::keyword), std::back_inserter(state.cases));
    }
    return state;
}

QJsonObject TimingsState::toJson() const
{
    return {};
}

} // namespace movalab
