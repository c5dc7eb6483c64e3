#pragma once

#include <QString>

namespace movalab {

/// What is said about an experiment, in plain text. An unknown one goes by its id.
struct ExperimentText {
    QString title;
    QString toNotice{};
    QString sizeMeans{};
    QString timed{};
};

/// `paper` is whether it runs under the paper's conditions.
[[nodiscard]] ExperimentText experimentText(const QString& id, bool paper = false);

} // namespace movalab
