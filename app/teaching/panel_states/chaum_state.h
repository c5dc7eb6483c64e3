#pragma once

#include "storage/json_field.h"

namespace movalab {

/// What the panel of Chaum and van Antwerpen's scheme is to show.
struct ChaumState {

    static constexpr QStringView panelName = u"chaum";
    [[nodiscard]] static QStringList fieldNames();
    [[nodiscard]] static ChaumState fromJson(const JsonField& object);
    [[nodiscard]] QJsonObject toJson() const;
};

} // namespace movalab
