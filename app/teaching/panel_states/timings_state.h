#pragma once

#include "base/progress.h"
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

    /// How long a lesson measures, after the cases have been set up.
    static constexpr int seconds = 5;

    static constexpr QStringView panelName = u"timings";
    [[nodiscard]] static QStringList fieldNames();
    [[nodiscard]] static TimingsState fromJson(const JsonField& object);
    [[nodiscard]] QJsonObject toJson() const;
    void tryOut(Progress& progress) const;
};

} // namespace movalab
