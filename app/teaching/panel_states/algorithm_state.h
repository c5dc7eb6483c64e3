#pragma once

#include "storage/json_field.h"

#include <QStringList>

#include <optional>
#include <string>

namespace movalab {

/// What the Algorithms panel is to show: an algorithm, its inputs and the step in view.
struct AlgorithmState {
    /// The id of an Explorer.
    std::string algorithm;
    /// Values for the first inputs. Any further inputs get the explorer's examples.
    QStringList inputs{};
    /// Without a frame, the algorithm opens on its first step that computes something.
    std::optional<std::size_t> frame{};

    static constexpr QStringView panelName = u"algorithms";
    [[nodiscard]] static QStringList fieldNames();
    [[nodiscard]] static AlgorithmState fromJson(const JsonField& object);
    [[nodiscard]] QJsonObject toJson() const;
};

} // namespace movalab
