#include "teaching/panel_states/chaum_state.h"

namespace movalab {

QStringList ChaumState::fieldNames()
{
    return {};
}

ChaumState ChaumState::fromJson(const JsonField& object)
{
    std::ignore = object;
    return {};
}

QJsonObject ChaumState::toJson() const
{
    return {};
}

} // namespace movalab
