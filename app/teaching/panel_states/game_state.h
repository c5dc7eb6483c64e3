#pragma once

#include "storage/json_field.h"

namespace movalab {

/// What the Games panel is to show.
struct GameState {

    static constexpr QStringView panelName = u"game";
    [[nodiscard]] static QStringList fieldNames();
    [[nodiscard]] static GameState fromJson(const JsonField& object);
    [[nodiscard]] QJsonObject toJson() const;
};

} // namespace movalab
