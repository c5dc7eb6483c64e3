#pragma once

#include "mova/protocol/outcome.h"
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
    /// Words to check in place of the signature of `signedDocument`.
    std::optional<QString> words{};
    /// The verdict that the panel shows, if any. A lesson cannot set it.
    std::optional<mova::Verdict> verdict{};

    static constexpr QStringView panelName = u"check";
    [[nodiscard]] static QStringList fieldNames();
    [[nodiscard]] static CheckExample fromJson(const JsonField& object);
    [[nodiscard]] QJsonObject toJson() const;
    [[nodiscard]] QJsonObject observedFields() const;
};

} // namespace movalab
