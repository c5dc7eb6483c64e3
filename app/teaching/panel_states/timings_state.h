#pragma once

#include "storage/json_field.h"

#include <QStringList>

namespace movalab {

/// The experiment that a lesson asks the Timings panel to open, with its default settings.
struct TimingsState {
    QString experiment;
    /// The ids of the cases to measure; empty for all of them.
    QStringList cases{};
    /// Whether to start at once, without waiting for the Run button.
    bool runs = false;

    static constexpr QStringView panelName = u"timings";
    [[nodiscard]] static QStringList fieldNames();
    [[nodiscard]] static TimingsState fromJson(const JsonField& object);
    [[nodiscard]] QJsonObject toJson() const;
};

} // namespace movalab
