#pragma once

#include "report/presentation.h"

class QImage;

namespace movalab {

struct ExportFormat {
    QString ending; ///< without its dot
    QString title;
    /// Whether `write` draws, and so needs a QApplication and its thread.
    bool draws;
    /// Throws UserError if a figure's labels do not fit its width.
    QByteArray (*write)(const Presentation& presentation);
    std::optional<Format> ownFormat{};
};

/// PNG, SVG where Qt has it, PDF, CSV, LaTeX, and the main run as JSON. A picture is on white whatever the theme.
[[nodiscard]] const std::vector<ExportFormat>& exportFormats();
/// The format that the path's ending names, in any letter case. Throws UserError if there is none.
[[nodiscard]] const ExportFormat& exportFormatOf(const QString& path);

/// What a PNG export holds.
[[nodiscard]] QImage imageOf(const Presentation& presentation);

/// Replaces a file that is there, as writeFile() allows.
void exportResults(const Presentation& presentation, const QString& path);

} // namespace movalab
