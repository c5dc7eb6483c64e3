#pragma once

#include "store/results_file.h"

namespace movalab {

struct ExportFormat {
    QString ending; ///< without its dot
    QString title;
    /// Whether `write` draws, and so needs a QApplication and its thread.
    bool draws;
    QByteArray (*write)(const Results& results);
    std::optional<Format> ownFormat{};
};

/// PNG, SVG where Qt has it, PDF, CSV and JSON. A picture is on white whatever the theme.
[[nodiscard]] const std::vector<ExportFormat>& exportFormats();
/// The format that the path's ending names, in any letter case. Throws UserError if there is none.
[[nodiscard]] const ExportFormat& exportFormatOf(const QString& path);

/// Replaces a file that is there, as writeFile() allows.
void exportResults(const Results& results, const QString& path);

} // namespace movalab
