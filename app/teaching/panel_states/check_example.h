#pragma once

#include "storage/json_field.h"

namespace movalab {

/// What a lesson asks of the Check panel, which checks a signature of the example key.
struct CheckExample {
    /// The text that the signature was made for.
    QString signedDocument;
    /// The text that it is checked against.
    QString document;
    bool signerIsAway = false;
    /// Whether to check at once, without waiting for the Check button.
    bool checks = false;

    static constexpr QStringView panelName = u"check";
    [[nodiscard]] static QStringList fieldNames();
    [[nodiscard]] static CheckExample fromJson(const JsonField& object);
    [[nodiscard]] QJsonObject toJson() const;
};

} // namespace movalab
