#include "teaching/panel_states/game_state.h"

namespace movalab {

QStringList GameState::fieldNames()
{
    return {};
}

GameState GameState::fromJson(const JsonField& object)
{
    std::ignore = object;
    return {};
}

QJsonObject GameState::toJson() const
{
    return {};
}

} // namespace movalab
