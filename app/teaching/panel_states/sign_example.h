#pragma once

#include "storage/json_field.h"

namespace movalab {

/// What a lesson asks of the Sign panel, which signs with the example key.
struct SignExample {
    QString document;
    /// Whether to sign at once, without waiting for the Sign button.
    bool signs = false;

    static constexpr QStringView panelName = u"sign";
    [[nodiscard]] static QStringList fieldNames();
    [[nodiscard]] static SignExample fromJson(const JsonField& object);
    [[nodiscard]] QJsonObject toJson() const;
};

} // namespace movalab
