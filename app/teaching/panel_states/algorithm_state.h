#pragma once

#include "base/progress.h"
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
    /// Without a frame, the algorithm opens on its first step that computes something. A frame past the end
    /// stands for the last one.
    std::optional<std::size_t> frame{};

    static constexpr QStringView panelName = u"algorithms";
    [[nodiscard]] static QStringList fieldNames();
    [[nodiscard]] static AlgorithmState fromJson(const JsonField& object);
    [[nodiscard]] QJsonObject toJson() const;
    /// What the run comes to, whichever of its steps is in view. Every fact is null while an input does not fit.
    [[nodiscard]] QJsonObject observedFields() const;
    void tryOut(Progress& progress) const;
};

} // namespace movalab
